#include "quantized_matrix.hpp"

namespace autoaam {

namespace {

constexpr float max_level = 32766;  // leaves a margin of 1 for the correction of an even row
constexpr int level_step = 1 << 16;

// In this order of comparisons, NaN becomes `max_level`.
int round_to_level(float value) {
  const float level = std::max(-max_level - 1, std::min(max_level, value));
  return static_cast<int>(level + std::copysign(0.5F, level));
}

}  // namespace

QuantizedMatrix::QuantizedMatrix(MatrixView matrix)
    : row_count_(matrix.rows),
      column_count_(matrix.columns),
      stride_((matrix.columns / kernels::max_simd_width + 1) * kernels::max_simd_width),
      scales_(Eigen::VectorXf::Zero(matrix.rows + matrix.rows % 2)),
      words_(scales_.size() / 2 * stride_) {
  // An odd row is written first. Its bits are then a fraction in the even row's value, whose
  // rounding corrects for them.
  for (int row = row_count_ - 1; row >= 0; --row) {
    const std::span<const float> values = matrix.row(row);
    const float scale = view_dense(values).cwiseAbs().maxCoeff() / max_level + 1e-30F;
    scales_[row] = scale / level_step;
    std::int32_t* words = &words_[row / 2 * stride_];
    for (int i = 0; i < column_count_; ++i) {
      const int level =
          round_to_level(values[i] / scale - static_cast<float>(words[i]) / level_step);
      words[i] += row % 2 == 0 ? level * level_step : level & (level_step - 1);
    }
  }
}

kernels::RowPairs QuantizedMatrix::view_pairs() const {
  return {words_.data(), stride_, static_cast<int>(scales_.size() / 2), column_count_};
}

Eigen::VectorXf QuantizedMatrix::dot_rows(const float* vector) const {
  Eigen::VectorXf sums(scales_.size());
  kernels::get_table().dot_quantized_rows(vector, view_pairs(), sums.data());
  return sums.cwiseProduct(scales_).head(row_count_);
}

void QuantizedMatrix::combine_rows(const Eigen::VectorXf& coefficients, const float* offset,
                                   float* out) const {
  Eigen::VectorXf scaled = scales_;
  scaled.head(row_count_).array() *= coefficients.array();
  kernels::get_table().combine_quantized_rows(scaled.data(), view_pairs(), offset, out);
}

}  // namespace autoaam
