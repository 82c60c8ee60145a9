// Bilinear sampling without gathers. Neighbours in a frame mostly fall on a few rows of the image,
// so a window of those is loaded and permuted, which AVX-512 can do across two registers.
#pragma once

#include <bit>

#include "simd.hpp"

namespace autoaam::kernels {

// An image has mostly been evicted from the cache when it is next sampled, so rows are prefetched.
constexpr int prefetch_distance = 3;

#ifdef __AVX512F__
constexpr int window_width = 2 * simd_width;
constexpr int window_height = 4;
// Single loads are faster once a third of the vectors need another window. The first few are free.
constexpr int positions_per_window = 3 * simd_width;
constexpr int free_windows = 16;

// As SplitPositions, for one vector.
struct SimdSplit {
  Words index;
  SimdVector fraction;

  EIGEN_ALWAYS_INLINE SimdSplit(const float* positions, int size) {
    const SimdVector inside = _mm512_min_ps(_mm512_max_ps(load_vector(positions), SimdVector{}),
                                            _mm512_set1_ps(static_cast<float>(size - 1)));
    index = __builtin_convertvector(inside, Words);
    index = index < size - 2 ? index : size - 2;
    fraction = inside - __builtin_convertvector(index, SimdVector);
  }
};

EIGEN_ALWAYS_INLINE __mmask16 test_below(Words values, int limit) {
  return _mm512_cmplt_epu32_mask(std::bit_cast<__m512i>(values), _mm512_set1_epi32(limit));
}

// Returns the number of positions sampled. It stops where they cross the rows too steeply.
template <int channels>
[[gnu::flatten]] int sample_by_windows(Planes image, const float* xs, const float* ys, int count,
                                       float* out) {
  constexpr int left_margin = 2;  // pixels of a window before its first position
  const std::ptrdiff_t width = image.width;
  const std::ptrdiff_t stride = count;
  int done = 0;
  int extra_window_count = 0;
  for (; done + simd_width <= count; done += simd_width) {
    const SimdSplit x(xs + done, image.width);
    const SimdSplit y(ys + done, image.height);
    SimdVector sums[channels] = {};
    __mmask16 pending = 0xFFFF;
    const auto sample_window = [&](int first) {
      const int left = clamp_index(x.index[first] - left_margin, image.width - window_width + 1);
      const int row_span = clamp_index(y.index[first] - y.index[simd_width - 1], window_height - 1);
      const int top = clamp_index(y.index[first] - row_span, image.height - window_height + 1);
      const Words columns = x.index - left;
      const Words rows = y.index - top;
      const __mmask16 covered =
          pending & test_below(columns, window_width - 1) & test_below(rows, window_height - 1);
      const SimdVector row_position = __builtin_convertvector(rows, SimdVector) + y.fraction;
      const auto prefetch_offset =
          select_min(top + window_height + prefetch_distance, image.height - 1) * width;
      for (int c = 0; c < channels; ++c) {
        const float* pixels = image.data + c * get_area(image) + left;
        __builtin_prefetch(pixels + prefetch_offset + simd_width / 2);
#pragma GCC unroll 4
        for (int k = 0; k < window_height; ++k) {
          const float* row = pixels + (top + k) * width;
          const auto permute_row = [&](Words indices) -> SimdVector {
            return _mm512_permutex2var_ps(load_vector(row), std::bit_cast<__m512i>(indices),
                                          load_vector(row + simd_width));
          };
          const SimdVector left_value = permute_row(columns);
          const SimdVector weight = _mm512_maskz_max_ps(
              covered, 1 - _mm512_abs_ps(row_position - static_cast<float>(k)), SimdVector{});
          sums[c] += weight * (left_value + x.fraction * (permute_row(columns + 1) - left_value));
        }
      }
      pending &= ~covered;
    };
    sample_window(0);
    while (pending != 0) {
      if (++extra_window_count > free_windows + done / positions_per_window) return done;
      sample_window(std::countr_zero(pending));
    }
    for (int c = 0; c < channels; ++c) store_vector(out + c * stride + done, sums[c]);
  }
  return done;
}
#endif

}  // namespace autoaam::kernels
