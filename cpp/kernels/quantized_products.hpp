// Products of a vector and a 16-bit matrix. They are limited by memory bandwidth, so half the
// bytes take about half the time.
#pragma once

#include "simd.hpp"

namespace autoaam::kernels {

using UnsignedWords [[gnu::vector_size(sizeof(SimdVector))]] = std::uint32_t;

// Returns the values of the even and the odd row in `words`. Vector is SimdVector or float.
template <class Vector>
EIGEN_ALWAYS_INLINE std::array<Vector, 2> unpack_rows(const std::int32_t* words) {
  if constexpr (std::is_same_v<Vector, float>) {
    return {static_cast<float>(*words), static_cast<float>(*words << 16)};
  } else {
    Words values;
    std::memcpy(&values, words, sizeof values);
    return {__builtin_convertvector(values, Vector),
            __builtin_convertvector(Words(UnsignedWords(values) << 16), Vector)};
  }
}

template <int pair_count>
[[gnu::noinline]] void dot_row_pairs(const float* vector, RowPairs matrix, float* out) {
  SimdVector sums[pair_count][2] = {};
  int column = 0;
  for (; column + simd_width <= matrix.columns; column += simd_width) {
    const SimdVector values = load_vector(vector + column);
#pragma GCC unroll 4
    for (int pair = 0; pair < pair_count; ++pair) {
      const auto [even, odd] =
          unpack_rows<SimdVector>(matrix.words + pair * matrix.stride + column);
      sums[pair][0] += values * even;
      sums[pair][1] += values * odd;
    }
  }
#pragma GCC unroll 4
  for (int pair = 0; pair < pair_count; ++pair) {
    out[2 * pair] = sum_lanes(sums[pair][0]);
    out[2 * pair + 1] = sum_lanes(sums[pair][1]);
  }
  for (; column < matrix.columns; ++column) {
    for (int pair = 0; pair < pair_count; ++pair) {
      const auto [even, odd] = unpack_rows<float>(matrix.words + pair * matrix.stride + column);
      out[2 * pair] += vector[column] * even;
      out[2 * pair + 1] += vector[column] * odd;
    }
  }
}

inline void dot_quantized_rows(const float* vector, RowPairs matrix, float* out) {
  for (int remaining = matrix.pair_count; remaining > 0;) {
    const int count = remaining >= 4 ? 4 : select_min(remaining, 2);
    (count == 4   ? dot_row_pairs<4>
     : count == 2 ? dot_row_pairs<2>
                  : dot_row_pairs<1>)(vector, matrix, out);
    matrix.words += count * matrix.stride;
    out += 2 * count;
    remaining -= count;
  }
}

// Sums blocks of `count` vectors from `column`, and returns the first column that is left.
template <class Vector, int count>
EIGEN_ALWAYS_INLINE int combine_row_pairs(const float* coefficients, RowPairs matrix,
                                          const float* offset, int column, float* out) {
  constexpr int width = std::is_same_v<Vector, float> ? 1 : simd_width;
  for (; column + count * width <= matrix.columns; column += count * width) {
    Vector sums[count][2] = {};
    const std::int32_t* words = matrix.words + column;
    for (int pair = 0; pair < matrix.pair_count; ++pair, words += matrix.stride) {
#pragma GCC unroll 4
      for (int v = 0; v < count; ++v) {
        const auto [even, odd] = unpack_rows<Vector>(words + v * width);
        sums[v][0] += coefficients[2 * pair] * even;
        sums[v][1] += coefficients[2 * pair + 1] * odd;
      }
    }
#pragma GCC unroll 4
    for (int v = 0; v < count; ++v) {
      const int first = column + v * width;
      store_vector(out + first, load_vector<Vector>(offset + first) + (sums[v][0] + sums[v][1]));
    }
  }
  return column;
}

inline void combine_quantized_rows(const float* coefficients, RowPairs matrix, const float* offset,
                                   float* out) {
  const int column = combine_row_pairs<SimdVector, 4>(coefficients, matrix, offset, 0, out);
  combine_row_pairs<float, 1>(coefficients, matrix, offset, column, out);
}

}  // namespace autoaam::kernels
