// Warping whole photographs, and accumulating them in linear RGB.
#pragma once

#include "sampling.hpp"

namespace autoaam::kernels {

using Array4 = Eigen::Array4f;

// The sRGB curve (IEC 61966-2-1) and its inverse, from 0 to 1. Their powers are Chebyshev
// interpolants, highest term first, which are good to a tenth of a 16-bit level.
constexpr int curve_terms = 8;
constexpr float decoding[curve_terms] = {0.126163557F, -0.68137598F, 1.60328448F,
                                         -2.17220211F, 1.91071463F,  -1.23956561F,
                                         1.42451906F,  0.0284622647F};  // s^0.8, from 0.3 to 1
constexpr float encoding[curve_terms] = {
    -0.0682260469F, 0.360013455F, -0.835819781F, 1.14860582F, -1.12209868F,
    1.45067465F,    0.125425965F, -0.0585755743F};  // 1.055 q^(5/3) - 0.055, from 0.236 to 1

EIGEN_ALWAYS_INLINE float evaluate_polynomial(const float* coefficients, float x) {
  float sum = coefficients[0];
  for (int k = 1; k < curve_terms; ++k) sum = sum * x + coefficients[k];
  return sum;
}

// In this order of comparisons, not-a-number becomes 0.
EIGEN_ALWAYS_INLINE float clip_to_unit(float value) {
  const float positive = value > 0 ? value : 0;
  return positive < 1 ? positive : 1;
}

EIGEN_ALWAYS_INLINE float convert_to_linear(float value) {
  const float base = (value + 0.055F) * (1 / 1.055F);
  const float curved = base * base * evaluate_polynomial(decoding, std::sqrt(base));
  return value <= 0.04045F ? value * (1 / 12.92F) : curved;
}

EIGEN_ALWAYS_INLINE float convert_to_srgb(float linear) {
  const float curved = evaluate_polynomial(encoding, std::sqrt(std::sqrt(linear)));
  return linear <= 0.0031308F ? linear * 12.92F : curved;
}

// Positions along one axis, and the Catmull-Rom weights of the pixels at -1 to 2 from each.
struct CubicWeights : SplitPositions {
  alignas(32) float weight[4][chunk];

  EIGEN_ALWAYS_INLINE CubicWeights(const float* positions, int count, int size)
      : SplitPositions(positions, count, size) {
    for (int i = 0; i < count; ++i) {
      const float t = fraction[i];
      weight[0][i] = ((1 - 0.5F * t) * t - 0.5F) * t;
      weight[1][i] = (1.5F * t - 2.5F) * t * t + 1;
      weight[2][i] = ((2 - 1.5F * t) * t + 0.5F) * t;
      weight[3][i] = (0.5F * t - 0.5F) * t * t;
    }
  }
};

// The 4 x 4 pixels from (left, top), with the image's border replicated.
inline void copy_border_patch(Pixels image, int left, int top, float* patch) {
  for (int j = 0; j < 4; ++j) {
    const std::ptrdiff_t row = clamp_index(top + j, image.height);
    for (int k = 0; k < 4; ++k) {
      const float* pixel =
          image.data + (row * image.width + clamp_index(left + k, image.width)) * image.channels;
      for (int c = 0; c < image.channels; ++c) *patch++ = pixel[c];
    }
  }
}

// A colour is handled as four floats, so this writes one float past the last.
template <int channels>
[[gnu::flatten]] void sample_cubic(Pixels image, const float* xs, const float* ys, int count,
                                   float* out) {
  const CubicWeights x(xs, count, image.width);
  const CubicWeights y(ys, count, image.height);
  const std::ptrdiff_t row_length = static_cast<std::ptrdiff_t>(image.width) * channels;
  float patch[16 * channels + 1] = {};
  for (int i = 0; i < count; ++i) {
    const int left = x.index[i] - 1;
    const int top = y.index[i] - 1;
    const float* first = patch;
    std::ptrdiff_t stride = 4 * channels;
    if ((left | top | (image.width - 5 - left) | (image.height - 4 - top)) >= 0) [[likely]] {
      first = image.data + top * row_length + left * channels;
      stride = row_length;
      __builtin_prefetch(first + (top + 4 < image.height ? 4 * stride : 0));  // for the next row
    } else {
      copy_border_patch(image, left, top, patch);
    }
    const auto filter_column = [&](int offset) -> Array4 {
      const auto row = [&](int j) {
        return y.weight[j][i] * Eigen::Map<const Array4>(first + j * stride + offset);
      };
      return row(0) + row(1) + row(2) + row(3);
    };
    const auto get_column_weight = [&](int k) { return x.weight[k][i]; };
    if constexpr (channels == 1) {
      out[i] = (filter_column(0) * Array4(get_column_weight(0), get_column_weight(1),
                                          get_column_weight(2), get_column_weight(3)))
                   .sum();
    } else {
      Eigen::Map<Array4>(out + 3 * i) =
          get_column_weight(0) * filter_column(0) + get_column_weight(1) * filter_column(3) +
          get_column_weight(2) * filter_column(6) + get_column_weight(3) * filter_column(9);
    }
  }
}

inline void interpolate_lattice_row(const float* upper, const float* lower, float fraction,
                                    int step, int count, float* out) {
  const float steps[lanes] = {0, 1, 2, 3, 4, 5, 6, 7};
  const auto interpolate_node = [&](int k) { return upper[k] + fraction * (lower[k] - upper[k]); };
  for (int k = 0; k * step < count; ++k) {
    const float start = interpolate_node(k);
    const float slope = (interpolate_node(k + 1) - start) / static_cast<float>(step);
    Lanes x = load(steps);
    for (int i = 0; i < step; i += lanes, x += lanes) store(out + k * step + i, start + slope * x);
  }
}

template <int channels>
void add_weighted(const float* values, const float* weights, int count, float* __restrict out) {
  for (int i = 0; i < count; ++i) {
    for (int c = 0; c < channels; ++c)
      out[channels * i + c] += weights[i] * values[channels * i + c];
  }
}

// Interpolation comes before the curve, since a cubic's undershoot in linear RGB shows as dark
// halos.
inline void accumulate_linear_rgb(Pixels image, const float* xs, const float* ys,
                                  const float* weights, int count, float white, float* out) {
  alignas(32) float sampled[3 * SplitPositions::chunk + 1];
  for (int start = 0; start < count; start += SplitPositions::chunk) {
    const int length = Eigen::numext::mini(count - start, SplitPositions::chunk);
    const auto sample = image.channels == 1 ? sample_cubic<1> : sample_cubic<3>;
    sample(image, xs + start, ys + start, length, sampled);
    if (white > 0) {
      const float scale = 1 / white;
      for (int i = 0; i < length * image.channels; ++i)
        sampled[i] = convert_to_linear(clip_to_unit(sampled[i] * scale));
    }
    const auto add = image.channels == 1 ? add_weighted<1> : add_weighted<3>;
    add(sampled, weights + start, length, out + start * image.channels);
  }
}

template <class Level>
void encode_levels(const float* linear, int count, float white, Level* out) {
  constexpr int chunk = 512;
  alignas(32) float levels[chunk];
  for (int start = 0; start < count; start += chunk) {
    const int length = Eigen::numext::mini(count - start, chunk);
    for (int i = 0; i < length; ++i) levels[i] = clip_to_unit(linear[start + i]);
    for (int i = 0; i < length; ++i) levels[i] = convert_to_srgb(levels[i]) * white + 0.5F;
    for (int i = 0; i < length; ++i) out[start + i] = static_cast<Level>(levels[i]);
  }
}

inline void encode_srgb(const float* linear, int count, PixelType type, void* out) {
  if (type == PixelType::uint8) {
    encode_levels(linear, count, 255, static_cast<std::uint8_t*>(out));
  } else {
    encode_levels(linear, count, 65535, static_cast<std::uint16_t*>(out));
  }
}

}  // namespace autoaam::kernels
