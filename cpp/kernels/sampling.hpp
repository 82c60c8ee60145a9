// Positions of warped pixels, and interpolation at them.
#pragma once

#include <cmath>

#include "window_sampling.hpp"

namespace autoaam::kernels {

inline void compute_span_positions(const Span* spans, int count, const Affine* maps, float* xs,
                                   float* ys) {
  const float steps[lanes] = {0, 1, 2, 3, 4, 5, 6, 7};
  const Lanes ramp = load(steps);
  for (const Span* span = spans; span < spans + count; ++span) {
    const Affine map = maps[span->triangle];
    const int length = span->end - span->begin;
    const auto y = static_cast<float>(span->y);
    const float x_start = map.xy * y + map.x0;
    const float y_start = map.yy * y + map.y0;
    Lanes x = ramp + static_cast<float>(span->begin);
    for (int i = 0; i < length; i += lanes, x += lanes) {
      store(xs + i, map.xx * x + x_start);
      store(ys + i, map.yx * x + y_start);
    }
    xs += length;
    ys += length;
  }
}

// Positions along one axis, split into pixel indices and fractions.
struct SplitPositions {
  static constexpr int chunk = 128;
  alignas(SimdVector) std::int32_t index[chunk];
  alignas(SimdVector) float fraction[chunk];

  // Clamps to an axis of `size` pixels. Not-a-number
  // fails the first test, so it too is safe to read at.
  EIGEN_ALWAYS_INLINE SplitPositions(const float* positions, int count, int size) {
    const auto last = static_cast<float>(size - 1);
    for (int i = 0; i < count; ++i) {
      const float above = positions[i] > 0 ? positions[i] : 0;
      const float inside = above < last ? above : last;
      index[i] = static_cast<int>(inside);
      fraction[i] = inside - static_cast<float>(index[i]);
    }
  }
};

#ifdef __AVX2__
// Interpolates along x in one row for eight positions. Loading neighbours in pairs is faster than
// the gather instructions.
inline __m256 interpolate_row(const float* row, const std::int32_t* indices, __m256 fraction) {
  const auto load_pairs = [&](int i) {
    const __m128i low = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(row + indices[i]));
    return _mm_loadh_pi(_mm_castsi128_ps(low),
                        reinterpret_cast<const __m64*>(row + indices[i + 1]));
  };
  const __m256 first = _mm256_set_m128(load_pairs(4), load_pairs(0));
  const __m256 second = _mm256_set_m128(load_pairs(6), load_pairs(2));
  const __m256 left = _mm256_shuffle_ps(first, second, 0x88);
  return _mm256_fmadd_ps(fraction, _mm256_shuffle_ps(first, second, 0xDD) - left, left);
}
#endif

// For bilinear interpolation at a chunk of positions: the upper left pixel, and the fractions.
struct LinearTaps {
  static constexpr int chunk = 256;
  alignas(SimdVector) std::int32_t indices[chunk + simd_width];
  alignas(SimdVector) float x_fractions[chunk + simd_width];
  alignas(SimdVector) float y_fractions[chunk + simd_width];

  // Sets a vector of entries from `first`. Positions are clamped as in SplitPositions.
  EIGEN_ALWAYS_INLINE void set_positions(int first, Planes image, SimdVector xs, SimdVector ys) {
    const auto split_axis = [](SimdVector positions, int size, float* fractions) {
      const SimdVector zero{};
      const SimdVector last = static_cast<float>(size - 1) - zero;
      const SimdVector above = positions > zero ? positions : zero;
      const SimdVector inside = above < last ? above : last;
      const Words pixels = __builtin_convertvector(inside, Words);
      const Words max_index = Words{} + (size - 2);
      const Words index = pixels < max_index ? pixels : max_index;
      store_vector(fractions, inside - __builtin_convertvector(index, SimdVector));
      return index;
    };
    const Words offsets = split_axis(xs, image.width, x_fractions + first) +
                          split_axis(ys, image.height, y_fractions + first) * image.width;
    std::memcpy(indices + first, &offsets, sizeof offsets);
  }

  // Writes `count` values of each plane, `stride` floats apart.
  EIGEN_ALWAYS_INLINE void interpolate(Planes image, int count, float* out,
                                       std::ptrdiff_t stride) const {
    const int width = image.width;
    for (int c = 0; c < image.count; ++c, out += stride) {
      const float* pixels = get_plane(image, c).data();
      int i = 0;
#ifdef __AVX2__
      for (; i + lanes <= count; i += lanes) {
        const __m256 fraction = _mm256_loadu_ps(x_fractions + i);
        const __m256 upper = interpolate_row(pixels, indices + i, fraction);
        const __m256 lower = interpolate_row(pixels + width, indices + i, fraction);
        _mm256_storeu_ps(out + i,
                         _mm256_fmadd_ps(_mm256_loadu_ps(y_fractions + i), lower - upper, upper));
      }
#endif
      for (; i < count; ++i) {
        const float* corner = pixels + indices[i];
        const float upper = corner[0] + x_fractions[i] * (corner[1] - corner[0]);
        const float lower = corner[width] + x_fractions[i] * (corner[width + 1] - corner[width]);
        out[i] = upper + y_fractions[i] * (lower - upper);
      }
    }
  }
};

[[gnu::flatten]] inline void sample_by_pairs(Planes image, const float* xs, const float* ys,
                                             int count, float* out, std::ptrdiff_t stride) {
  LinearTaps taps;
  for (int start = 0; start < count; start += LinearTaps::chunk) {
    const int length = select_min(count - start, LinearTaps::chunk);
    int i = 0;
    for (; i + simd_width <= length; i += simd_width)
      taps.set_positions(i, image, load_vector(xs + start + i), load_vector(ys + start + i));
    for (; i < length; ++i)
      taps.set_positions(i, image, xs[start + i] - SimdVector{}, ys[start + i] - SimdVector{});
    taps.interpolate(image, length, out + start, stride);
  }
}

// The positions of a chunk never leave the L1 cache.
[[gnu::flatten]] inline void sample_member_residuals(Planes image, MemberWarp warp,
                                                     const float* target, float* out) {
  const std::ptrdiff_t count = warp.first[warp.triangle_count];
  LinearTaps taps;
  for (int start = 0, t = 0; start < count; start += LinearTaps::chunk) {
    const int end = select_min(start + LinearTaps::chunk, static_cast<int>(count));
    for (int first = start; first < end;) {
      while (warp.first[t + 1] <= first) ++t;
      const Affine map = warp.maps[t];
      const int stop = select_min(warp.first[t + 1], end);
      for (int i = first; i < stop; i += simd_width) {
        const SimdVector x = load_vector(warp.xs + i);
        const SimdVector y = load_vector(warp.ys + i);
        taps.set_positions(i - start, image, map.xx * x + (map.xy * y + map.x0),
                           map.yx * x + (map.yy * y + map.y0));
      }
      first = stop;
    }
    taps.interpolate(image, end - start, out + start, count);
    for (std::ptrdiff_t offset = start; offset < image.count * count; offset += count)
      Values(out + offset, end - start) -= ConstValues(target + offset, end - start);
  }
}

inline void sample_linear(Planes image, const float* xs, const float* ys, int count, float* out) {
  int done = 0;
#ifdef __AVX512F__
  if (image.width >= window_width && image.height >= window_height) {
    if (image.count == 1) done = sample_by_windows<1>(image, xs, ys, count, out);
    if (image.count == 3) done = sample_by_windows<3>(image, xs, ys, count, out);
  }
#endif
  sample_by_pairs(image, xs + done, ys + done, count - done, out + done, count);
}

// Keys' six-point cubic (IEEE Trans. ASSP 29(6), 1981), which blurs much less than the four-point
// one. Row p holds 12 times the coefficient of t^p for the pixels at -2 to 3.
constexpr int taps = 6;
constexpr float keys[4][lanes] = {
    {0, 0, 12, 0, 0, 0}, {1, -8, 0, 8, -1, 0}, {-2, 15, -28, 20, -6, 1}, {1, -7, 16, -16, 7, -1}};

// The taps x taps pixels from (left, top), with the image's border replicated.
inline void copy_border_patch(const float* pixels, Planes image, int left, int top, float* patch) {
  for (int j = 0; j < taps; ++j) {
    const float* row = pixels + clamp_index(top + j, image.height) * image.width;
    for (int k = 0; k < taps; ++k) patch[j * lanes + k] = row[clamp_index(left + k, image.width)];
  }
}

// The channels share a position's weights.
template <int channels>
[[gnu::flatten]] void sample_sharp_planes(Planes image, const float* xs, const float* ys, int count,
                                          float* out) {
  constexpr int chunk = SplitPositions::chunk;
  const std::ptrdiff_t width = image.width;
  float patch[taps * lanes] = {};
  float weights_y[taps][chunk];
  alignas(SimdVector) float terms[channels][chunk * lanes];
  for (int start = 0; start < count; start += chunk) {
    const int length = select_min(count - start, chunk);
    const SplitPositions x(xs + start, length, image.width);
    const SplitPositions y(ys + start, length, image.height);
    for (int i = 0; i < length; ++i) {
      const float t = y.fraction[i];
      for (int j = 0; j < taps; ++j)
        weights_y[j][i] =
            (((keys[3][j] * t + keys[2][j]) * t + keys[1][j]) * t + keys[0][j]) * (1.F / 144);
    }
    for (std::ptrdiff_t i = 0; i < length; ++i) {
      const float t = x.fraction[i];
      const Lanes weights_x =
          ((load(keys[3]) * t + load(keys[2])) * t + load(keys[1])) * t + load(keys[0]);
      float row_weights[taps];
      for (int j = 0; j < taps; ++j) row_weights[j] = weights_y[j][i];
      const auto filter_patch = [&](int c, const float* first, std::ptrdiff_t stride) {
        Lanes sum = row_weights[0] * load(first);
#pragma GCC unroll 6
        for (int j = 1; j < taps; ++j) sum += row_weights[j] * load(first + j * stride);
        store(terms[c] + i * lanes, sum * weights_x);
      };
      const int left = x.index[i] - 2;
      const int top = y.index[i] - 2;
      if ((left | top | (image.width - lanes - left) | (image.height - taps - top)) >= 0)
          [[likely]] {
        const std::ptrdiff_t prefetch_row =
            select_min(top + taps + prefetch_distance, image.height - 1);
#pragma GCC unroll 3
        for (int c = 0; c < channels; ++c) {
          const float* column = image.data + c * get_area(image) + left;
          __builtin_prefetch(column + prefetch_row * width);
          filter_patch(c, column + top * width, width);
        }
      } else {
        for (int c = 0; c < channels; ++c) {
          copy_border_patch(image.data + c * get_area(image), image, left, top, patch);
          filter_patch(c, patch, lanes);
        }
      }
    }
    for (std::ptrdiff_t c = 0; c < channels; ++c) {
      float* __restrict to = out + c * count + start;
      for (std::ptrdiff_t i = 0; i < length; ++i) {
        const float* term = terms[c] + i * lanes;
        to[i] = ((term[0] + term[1]) + (term[2] + term[3])) +
                ((term[4] + term[5]) + (term[6] + term[7]));
      }
    }
  }
}

inline void sample_sharp(Planes image, const float* xs, const float* ys, int count, float* out) {
  if (image.count == 3) {
    sample_sharp_planes<3>(image, xs, ys, count, out);
    return;
  }
  for (std::ptrdiff_t c = 0; c < image.count; ++c) {
    sample_sharp_planes<1>(
        {get_plane(image, static_cast<int>(c)).data(), image.width, image.height, 1}, xs, ys, count,
        out + c * count);
  }
}

inline void mask_outside(int width, int height, const float* xs, const float* ys, const float* mask,
                         int count, float* out) {
  const float half_width = 0.5F * static_cast<float>(width);
  const float half_height = 0.5F * static_cast<float>(height);
  for (int i = 0; i < count; ++i) {
    const float beyond_x = std::fabs(xs[i] + 0.5F - half_width) - half_width;
    const float beyond_y = std::fabs(ys[i] + 0.5F - half_height) - half_height;
    const float value = mask[i];
    out[i] = (beyond_x > beyond_y ? beyond_x : beyond_y) <= 0 ? value : 0.F;
  }
}

}  // namespace autoaam::kernels
