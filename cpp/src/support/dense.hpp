// Eigen views of the library's containers, for the small solves. Long loops go to the kernels.
#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <functional>

#include "autoaam/matrix.hpp"
#include "kernels.hpp"

namespace autoaam {

template <class Scalar>
using Rows = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Map<const Rows<float>> view_dense(MatrixView matrix) {
  return {matrix.data, matrix.rows, matrix.columns};
}

inline Eigen::Map<const Eigen::VectorXf> view_dense(std::span<const float> values) {
  return {values.data(), static_cast<Eigen::Index>(values.size())};
}

inline MatrixView view(const Rows<float>& matrix) {
  return {matrix.data(), static_cast<int>(matrix.rows()), static_cast<int>(matrix.cols())};
}

inline Matrix copy_matrix(MatrixView matrix) {
  Matrix result(matrix.rows, matrix.columns);
  std::copy_n(matrix.data, result.values.size(), result.values.begin());
  return result;
}

// out = a b, on this thread.
inline void multiply_into(MatrixView a, MatrixView b, float* out) {
  kernels::get_table().multiply(a.data, b.data, b.columns, a.rows, a.columns, b.columns, out,
                                b.columns);
}

// out = a b^T, on this thread.
inline void dot_rows(MatrixView a, MatrixView b, float* out) {
  kernels::get_table().multiply_transposed(a.data, b.data, a.columns, a.rows, a.columns, b.rows,
                                           out);
}

using Part = Eigen::Ref<Rows<float>>;

// A wide matrix that is never materialised: a few columns are computed at a time, and used while
// they are in the cache. fill(first, part) writes the columns from `first` into `part`, which has
// its size.
struct LazyMatrix {
  int rows, columns;
  std::function<void(int first, Part part)> fill;
};

LazyMatrix make_lazy_matrix(MatrixView matrix);

// out = a b. `threads` = 0 uses every core; the result is the same for any.
void multiply(MatrixView a, const LazyMatrix& b, std::span<float> out, int threads);

// Dot products of all pairs of rows, with the columns weighted unless `weights` is empty.
Eigen::MatrixXd compute_gram(const LazyMatrix& matrix, std::span<const float> weights, int threads);

using kernels::round_up_to_lanes;

}  // namespace autoaam
