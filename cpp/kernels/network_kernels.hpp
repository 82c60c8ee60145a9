// The per-pixel loops of the landmark network, compiled once per instruction set as in kernels.hpp.
#pragma once

#include "kernels.hpp"

namespace autoaam::kernels {

// Row-major pixels of `depth` consecutive floats. `depth` is a multiple of `max_simd_width`.
struct FeatureMap {
  float* data;
  int width, height, depth;

  [[nodiscard]] int get_pixel_count() const { return width * height; }
  [[nodiscard]] float* get_pixel(int x, int y) const {
    return data + (static_cast<std::ptrdiff_t>(y) * width + x) * depth;
  }
};

// Element (i, k) is data[i * row_stride + k * column_stride], which also expresses a transpose.
struct StridedMatrix {
  const float* data;
  std::ptrdiff_t row_stride, column_stride;
};

// 3x3 convolutions use Winograd's F(4x4, 3x3) (Lavin and Gray, CVPR 2016): 36 matrix products over
// tiles of 4x4 output pixels, which is a quarter of the direct method's multiplications.
constexpr int filter_area = 9;
constexpr int winograd_area = 36;
constexpr int tiles_per_chunk = 36;  // their transforms stay in the second-level cache
constexpr int max_feature_depth = 128;

// The distance between the 36 transformed matrices of `count` floats. The padding keeps them out of
// each other's cache sets.
constexpr std::ptrdiff_t get_winograd_stride(int count) { return count + max_simd_width; }

constexpr std::size_t convolution_scratch_size =
    winograd_area * (2 * get_winograd_stride(tiles_per_chunk * max_feature_depth) +
                     get_winograd_stride(max_feature_depth * max_feature_depth));

// The activation is leaky_relu(z) - activation_offset, which has mean 0 for a standard normal z.
constexpr float leaky_slope = 0.1F;
constexpr float activation_offset = 0.36F;
constexpr float variance_epsilon = 1e-2F;
constexpr float max_logit = 30;

struct NetworkTable {
  // out = a b, or out += a b. `b` and `out` are packed, and `columns` is a multiple of
  // `max_simd_width`.
  void (*multiply)(StridedMatrix a, const float* b, int rows, int depth, int columns,
                   bool accumulate, float* out);

  // From 9 matrices of `count` floats to 36, at get_winograd_stride(count).
  void (*transform_filters)(const float* filters, int count, float* out);
  // With zero padding. `filters` are transformed, as [36][input depth][output depth].
  void (*convolve)(FeatureMap input, const float* filters, float* scratch, FeatureMap output);
  // Adds to `input_gradient`, and writes `filter_gradient` as [9][input depth][output depth].
  // `transposed_filters` are transformed, as [36][output depth][input depth].
  void (*backpropagate_convolution)(FeatureMap input, FeatureMap output_gradient,
                                    const float* transposed_filters, float* scratch,
                                    float* input_gradient, float* filter_gradient);

  // In place: adds `bias`, normalises each pixel over its channels, and applies the activation.
  void (*activate)(FeatureMap values, const float* bias, float* inverse_deviations);
  // Turns `gradient` of the activations into that of the values before `activate`.
  void (*backpropagate_activation)(FeatureMap activations, const float* inverse_deviations,
                                   float* gradient, float* bias_gradient);

  // fine += gain U coarse, and coarse += gain U^T fine, where U is bilinear upsampling by 2.
  void (*add_upsampled)(FeatureMap coarse, float gain, FeatureMap fine);
  void (*add_downsampled)(FeatureMap fine, float gain, FeatureMap coarse);

  // In place: exp(value + bias), divided by 1 plus its channel's sum. That is a spatial softmax
  // with one more outcome, "absent", whose logit is 0. Writes that outcome's probabilities.
  void (*apply_softmax)(FeatureMap logits, const float* bias, float* absent_probabilities);
};

// The table of the instruction set that active() selects.
const NetworkTable& get_network_table();

}  // namespace autoaam::kernels

extern "C" {
AUTOAAM_VISIBLE const autoaam::kernels::NetworkTable* autoaam_kernels_baseline_network();
AUTOAAM_VISIBLE const autoaam::kernels::NetworkTable* autoaam_kernels_avx2_network();
AUTOAAM_VISIBLE const autoaam::kernels::NetworkTable* autoaam_kernels_avx512_network();
}
