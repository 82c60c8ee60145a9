// A matrix in 16-bit fixed point, for the matrix-vector products of an iteration.
#pragma once

#include "dense.hpp"
#include "scratch.hpp"

namespace autoaam {

// Each value is within 2^-16 of the largest magnitude in its row.
class QuantizedMatrix {
 public:
  QuantizedMatrix() = default;
  explicit QuantizedMatrix(MatrixView matrix);

  [[nodiscard]] bool empty() const { return row_count_ == 0; }

  // Returns the dot product of each row with `vector`.
  [[nodiscard]] Eigen::VectorXf dot_rows(const float* vector) const;

  // out = offset + the sum of the rows, weighted by `coefficients`.
  void combine_rows(const Eigen::VectorXf& coefficients, const float* offset, float* out) const;

 private:
  [[nodiscard]] kernels::RowPairs view_pairs() const;

  int row_count_ = 0;
  int column_count_ = 0;
  std::ptrdiff_t stride_ = 0;
  Eigen::VectorXf scales_;  // from a word to a value, for each row; padded to an even count
  std::vector<std::int32_t, LineAllocator<std::int32_t>> words_;
};

}  // namespace autoaam
