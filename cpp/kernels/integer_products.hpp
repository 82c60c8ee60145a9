// Response maps in 16-bit integers, where one instruction multiplies and adds twice as many values.
// Rows have lengths near 1, so a response is accurate to about 1e-4.
#pragma once

#include <cmath>

#include "products.hpp"

namespace autoaam::kernels {

#ifdef __AVX2__

constexpr int max_pair_count = 64;     // in a row; longer ones are multiplied as floats
constexpr int max_filter_count = 192;  // that are converted at a time
constexpr float descriptor_scale = 8192;
constexpr float filter_scale = 16384;  // for the longest filter

using Pairs [[gnu::vector_size(sizeof(SimdVector))]] = std::uint32_t;

// Sums of the products of neighbouring 16-bit values; and floats, rounded and saturated to those.
// The latter are out of order, but in the same way in both factors.
#ifdef __AVX512F__
EIGEN_ALWAYS_INLINE Pairs multiply_add_pairs(Pairs a, Pairs b) {
  return Pairs(_mm512_madd_epi16(__m512i(a), __m512i(b)));
}
EIGEN_ALWAYS_INLINE Pairs pack_int16(SimdVector a, SimdVector b) {
  return Pairs(_mm512_packs_epi32(_mm512_cvtps_epi32(a), _mm512_cvtps_epi32(b)));
}
#else
EIGEN_ALWAYS_INLINE Pairs multiply_add_pairs(Pairs a, Pairs b) {
  return Pairs(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}
EIGEN_ALWAYS_INLINE Pairs pack_int16(SimdVector a, SimdVector b) {
  return Pairs(_mm256_packs_epi32(_mm256_cvtps_epi32(a), _mm256_cvtps_epi32(b)));
}
#endif

// Each pair is stored as one float, so that they can be transposed like them.
inline void quantize_rows(const float* from, std::ptrdiff_t pairs, float scale, float* to) {
  for (std::ptrdiff_t i = 0; i < pairs; i += simd_width)
    store_vector(to + i, pack_int16(scale * load_vector(from + 2 * i),
                                    scale * load_vector(from + 2 * i + simd_width)));
}

[[gnu::noinline]] inline void multiply_pairs(const float* a, const float* panel, int pairs,
                                             float scale, Strided<float> out) {
  Pairs sums[block_rows][panel_vectors] = {};
  for (int k = 0; k < pairs; ++k, panel += panel_width) {
#pragma GCC unroll 6
    for (int i = 0; i < block_rows; ++i) {
      const Pairs pair = Pairs{} + load_vector<std::uint32_t>(a + i * pairs + k);
#pragma GCC unroll 4
      for (int v = 0; v < panel_vectors; ++v)
        sums[i][v] += multiply_add_pairs(pair, load_vector<Pairs>(panel + v * simd_width));
    }
  }
#pragma GCC unroll 6
  for (int i = 0; i < block_rows; ++i) {
#pragma GCC unroll 4
    for (int v = 0; v < panel_vectors; ++v)
      store_vector(out.row(i) + v * simd_width,
                   scale * __builtin_convertvector(Words(sums[i][v]), SimdVector));
  }
}

// The last block of rows and of columns overlaps the one before.
inline void compute_integer_responses(const float* filters, int count, const float* descriptors,
                                      int cells, int depth, float* out) {
  const int pairs = depth / 2;
  const float max_norm =
      Eigen::Map<const Eigen::MatrixXf>(filters, depth, count).colwise().norm().maxCoeff();
  const float scale = filter_scale / (max_norm + 1e-20F);
  alignas(SimdVector) float quantized_filters[max_filter_count * max_pair_count];
  alignas(SimdVector) float rows[panel_width * max_pair_count];
  alignas(SimdVector) float panel[panel_width * max_pair_count];
  for (int next = 0; next < count; next += max_filter_count) {
    const std::ptrdiff_t first = select_min(next, count - block_rows);
    const int height = select_min(max_filter_count, count - static_cast<int>(first));
    quantize_rows(filters + first * depth, std::ptrdiff_t{height} * pairs, scale,
                  quantized_filters);
    for (int column = 0; column < cells; column += panel_width) {
      const std::ptrdiff_t left = select_min(column, cells - panel_width);
      quantize_rows(descriptors + left * depth, std::ptrdiff_t{panel_width} * pairs,
                    descriptor_scale, rows);
      transpose_panel({rows, pairs}, pairs, panel_width, panel);
      for (int row = 0; row < height; row += block_rows) {
        const std::ptrdiff_t top = select_min(row, height - block_rows);
        multiply_pairs(quantized_filters + top * pairs, panel, pairs,
                       1 / (scale * descriptor_scale), {out + (first + top) * cells + left, cells});
      }
    }
  }
}

#endif

inline void compute_responses(const float* filters, int count, const float* descriptors, int cells,
                              int depth, float* out) {
#ifdef __AVX2__
  if (count >= block_rows && cells >= panel_width && depth % (2 * simd_width) == 0 &&
      depth <= 2 * max_pair_count) {
    compute_integer_responses(filters, count, descriptors, cells, depth, out);
    return;
  }
#endif
  multiply_transposed(filters, descriptors, depth, count, depth, cells, out);
}

}  // namespace autoaam::kernels
