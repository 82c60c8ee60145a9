#include "dense.hpp"

#include <utility>

#include "check.hpp"
#include "parallel.hpp"

namespace autoaam {

namespace {

// Work is split by columns into blocks of a fixed size, so sums do not depend on the thread count.
constexpr int block_size = 1024;
constexpr int max_task_count = 16;

int count_tasks(const LazyMatrix& matrix) {
  return std::min(max_task_count, 1 + (matrix.columns - 1) / block_size);
}

// Calls visit(task, first column, part) for each block; in order within a task.
template <class Visit>
void visit_blocks(const LazyMatrix& matrix, int threads, const Visit& visit) {
  parallel_for(count_tasks(matrix), threads, [&](std::size_t task) {
    Rows<float> part;
    for (auto next = task * block_size; std::cmp_less(next, matrix.columns);
         next += max_task_count * block_size) {
      const int first = static_cast<int>(next);
      part.resize(matrix.rows, std::min(block_size, matrix.columns - first));
      matrix.fill(first, part);
      visit(task, first, part);
    }
  });
}

}  // namespace

LazyMatrix make_lazy_matrix(MatrixView matrix) {
  return {matrix.rows, matrix.columns, [matrix](int first, Part part) {
            part = view_dense(matrix).middleCols(first, part.cols());
          }};
}

void multiply(MatrixView a, const LazyMatrix& b, std::span<float> out, int threads) {
  if (out.empty()) return;
  visit_blocks(b, threads, [&](std::size_t, int first, const Rows<float>& part) {
    kernels::get_table().multiply(a.data, part.data(), part.cols(), a.rows, a.columns,
                                  static_cast<int>(part.cols()), out.data() + first, b.columns);
  });
}

Eigen::MatrixXd compute_gram(const LazyMatrix& matrix, std::span<const float> weights,
                             int threads) {
  if (!weights.empty()) require_size("weights", weights.size(), matrix.columns);
  const int rows = matrix.rows;
  std::vector<Eigen::MatrixXd> sums(count_tasks(matrix), Eigen::MatrixXd::Zero(rows, rows));
  visit_blocks(matrix, threads, [&](std::size_t task, int first, Rows<float>& part) {
    if (!weights.empty()) {
      part.array().rowwise() *=
          view_dense(weights.subspan(first, part.cols())).array().sqrt().transpose().eval();
    }
    Eigen::MatrixXf product = Eigen::MatrixXf::Zero(rows, rows);
    kernels::get_table().add_gram(part.data(), rows, static_cast<int>(part.cols()), product.data());
    sums[task] += product.cast<double>();
  });
  for (std::size_t task = 1; task < sums.size(); ++task) sums[0] += sums[task];
  return sums[0].selfadjointView<Eigen::Lower>();
}

}  // namespace autoaam
