// The widest vector of the instruction set, for loops whose data has no fixed vector width.
#pragma once

#include <array>
#include <cstring>

#include "lanes.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace autoaam::kernels {

constexpr int simd_width = Eigen::internal::packet_traits<float>::size < 4
                               ? 4
                               : Eigen::internal::packet_traits<float>::size;
static_assert(simd_width <= max_simd_width);

using SimdVector [[gnu::vector_size(simd_width * sizeof(float))]] = float;
using Words [[gnu::vector_size(sizeof(SimdVector))]] = std::int32_t;
using Quad [[gnu::vector_size(4 * sizeof(float))]] = float;

// Vector is one of the two above, or float.
template <class Vector = SimdVector>
EIGEN_ALWAYS_INLINE Vector load_vector(const float* from) {
  Vector value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class Vector>
EIGEN_ALWAYS_INLINE void store_vector(float* to, Vector value) {
  std::memcpy(to, &value, sizeof value);
}

EIGEN_ALWAYS_INLINE float sum_lanes(SimdVector value) {
  Eigen::Array<float, simd_width, 1> values;
  store_vector(values.data(), value);
  return values.sum();
}

// Calls step(i, zero) from `first` to `end`, a multiple of 4 further on. The type of the zero says
// how many floats to take.
template <class Step>
EIGEN_ALWAYS_INLINE void visit_vectors(std::ptrdiff_t first, std::ptrdiff_t end, const Step& step) {
  for (; first + simd_width <= end; first += simd_width) step(first, SimdVector{});
  for (; first < end; first += 4) step(first, Quad{});
}

// The sums of the `count` values that terms(i, zero) returns, as for visit_vectors.
template <int count, class Terms>
EIGEN_ALWAYS_INLINE std::array<float, count> sum_vectors(std::ptrdiff_t end, const Terms& terms) {
  SimdVector sums[count] = {};
  std::ptrdiff_t i = 0;
  for (; i + simd_width <= end; i += simd_width) {
    const auto values = terms(i, SimdVector{});
    for (int k = 0; k < count; ++k) sums[k] += values[k];
  }
  std::array<float, count> result;
  for (int k = 0; k < count; ++k) result[k] = sum_lanes(sums[k]);
  for (; i < end; i += 4) {
    const auto values = terms(i, Quad{});
    for (int k = 0; k < count; ++k)
      result[k] += (values[k][0] + values[k][1]) + (values[k][2] + values[k][3]);
  }
  return result;
}

// Copies a square of size x size floats, transposed.
template <int size>
EIGEN_ALWAYS_INLINE void transpose_block(const float* from, std::ptrdiff_t from_stride, float* to,
                                         std::ptrdiff_t to_stride) {
  using Line = Eigen::Array<float, size, 1>;
  Eigen::Array<float, size, size> square;
#pragma GCC unroll 16
  for (int i = 0; i < size; ++i) square.col(i) = Eigen::Map<const Line>(from + i * from_stride);
  square.transposeInPlace();
#pragma GCC unroll 16
  for (int i = 0; i < size; ++i) Eigen::Map<Line>{to + i* to_stride} = square.col(i);
}

}  // namespace autoaam::kernels
