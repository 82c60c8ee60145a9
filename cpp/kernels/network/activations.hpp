// Layer normalisation, the activation, resampling and the spatial softmax.
#pragma once

#include <cmath>

#include "network_kernels.hpp"
#include "simd.hpp"

namespace autoaam::kernels {

inline void activate(FeatureMap values, const float* bias, float* inverse_deviations) {
  const float weight = 1.F / static_cast<float>(values.depth);
  float* pixel = values.data;
  for (int i = 0; i < values.get_pixel_count(); ++i, pixel += values.depth) {
    SimdVector sum = {};
    SimdVector square_sum = {};
    for (int c = 0; c < values.depth; c += simd_width) {
      const SimdVector value = load_vector(pixel + c) + load_vector(bias + c);
      sum += value;
      square_sum += value * value;
    }
    const float mean = weight * sum_lanes(sum);
    const float variance = std::abs(weight * sum_lanes(square_sum) - mean * mean);
    const float gain = inverse_deviations[i] = 1 / std::sqrt(variance + variance_epsilon);
    for (int c = 0; c < values.depth; c += simd_width) {
      const SimdVector z = gain * (load_vector(pixel + c) + load_vector(bias + c) - mean);
      store_vector(pixel + c, (z > 0 ? z : leaky_slope * z) - activation_offset);
    }
  }
}

inline void backpropagate_activation(FeatureMap activations, const float* inverse_deviations,
                                     float* gradient, float* bias_gradient) {
  const int depth = activations.depth;
  const float weight = 1.F / static_cast<float>(depth);
  Values(bias_gradient, depth).setZero();
  const float* pixel = activations.data;
  for (int i = 0; i < activations.get_pixel_count(); ++i, pixel += depth, gradient += depth) {
    SimdVector normalised[max_feature_depth / simd_width];  // the activation is invertible
    SimdVector sum = {};
    SimdVector product_sum = {};
    for (int c = 0; c < depth; c += simd_width) {
      const SimdVector y = load_vector(pixel + c) + activation_offset;
      const SimdVector z = normalised[c / simd_width] = y > 0 ? y : (1 / leaky_slope) * y;
      const SimdVector value =
          y > 0 ? load_vector(gradient + c) : leaky_slope * load_vector(gradient + c);
      store_vector(gradient + c, value);
      sum += value;
      product_sum += value * z;
    }
    const float mean = weight * sum_lanes(sum);
    const float projection = weight * sum_lanes(product_sum);
    for (int c = 0; c < depth; c += simd_width) {
      const SimdVector value = inverse_deviations[i] * (load_vector(gradient + c) - mean -
                                                        projection * normalised[c / simd_width]);
      store_vector(gradient + c, value);
      store_vector(bias_gradient + c, load_vector(bias_gradient + c) + value);
    }
  }
}

// Calls visit(fine pixel, coarse pixels) with the 4 neighbours in the order of bilinear_weights.
constexpr float bilinear_weights[4] = {9.F / 16, 3.F / 16, 3.F / 16, 1.F / 16};

template <class Visit>
EIGEN_ALWAYS_INLINE void visit_neighbours(FeatureMap fine, FeatureMap coarse, const Visit& visit) {
  for (int y = 0; y < fine.height; ++y) {
    const int other_y = clamp_index(y / 2 + y % 2 * 2 - 1, coarse.height);
    for (int x = 0; x < fine.width; ++x) {
      const int other_x = clamp_index(x / 2 + x % 2 * 2 - 1, coarse.width);
      float* const neighbours[4] = {
          coarse.get_pixel(x / 2, y / 2), coarse.get_pixel(other_x, y / 2),
          coarse.get_pixel(x / 2, other_y), coarse.get_pixel(other_x, other_y)};
      visit(fine.get_pixel(x, y), neighbours);
    }
  }
}

inline void add_upsampled(FeatureMap coarse, float gain, FeatureMap fine) {
  visit_neighbours(fine, coarse, [&](float* pixel, float* const* neighbours) {
    for (int c = 0; c < fine.depth; c += simd_width) {
      SimdVector sum = load_vector(pixel + c);
      for (int k = 0; k < 4; ++k)
        sum += gain * bilinear_weights[k] * load_vector(neighbours[k] + c);
      store_vector(pixel + c, sum);
    }
  });
}

inline void add_downsampled(FeatureMap fine, float gain, FeatureMap coarse) {
  visit_neighbours(fine, coarse, [&](const float* pixel, float* const* neighbours) {
    for (int c = 0; c < fine.depth; c += simd_width) {
      const SimdVector value = gain * load_vector(pixel + c);
      for (int k = 0; k < 4; ++k)
        store_vector(neighbours[k] + c,
                     load_vector(neighbours[k] + c) + bilinear_weights[k] * value);
    }
  });
}

inline void apply_softmax(FeatureMap logits, const float* bias, float* absent_probabilities) {
  using Block = Eigen::Array<float, max_simd_width, 1>;
  const auto visit_blocks = [&](const auto& visit) {
    float* pixel = logits.data;
    for (int i = 0; i < logits.get_pixel_count(); ++i, pixel += logits.depth) {
      for (int c = 0; c < logits.depth; c += max_simd_width)
        visit(Eigen::Map<Block>(pixel + c), Eigen::Map<Block>(absent_probabilities + c), c);
    }
  };
  Values sums(absent_probabilities, logits.depth);
  sums.setOnes();
  visit_blocks([&](auto values, auto sum, int c) {
    values = (values + Eigen::Map<const Block>(bias + c)).max(-max_logit).min(max_logit).exp();
    sum += values;
  });
  sums = 1 / sums;
  visit_blocks([](auto values, const auto& inverse_sum, int /*c*/) { values *= inverse_sum; });
}

}  // namespace autoaam::kernels
