// The tiled skyline Cholesky solver.
#pragma once

#include <cmath>

#include "simd.hpp"

namespace autoaam::kernels {

using Tile = Eigen::Matrix<float, lanes, lanes>;

inline float* get_tile(Skyline matrix, int row, int column) {
  return matrix.tiles +
         static_cast<std::ptrdiff_t>(matrix.offset[row] + column - matrix.first[row]) * tile_size;
}

// out = start - sum of a_k b_k^T over `count` tiles that follow one another in memory.
EIGEN_ALWAYS_INLINE void subtract_products(const float* start, const float* a, const float* b,
                                           int count, float* out) {
#ifdef __AVX512F__
  // Two columns at a time, whose sums are added at the end.
  SimdVector sums[lanes] = {};
  const __m512i halves = _mm512_mask_set1_epi32(_mm512_setzero_si512(), 0xFF00, lanes);
  for (int k = 0; k < count * tile_size; k += simd_width) {
    for (int j = 0; j < lanes; ++j)
      sums[j] += load_vector(a + k) *
                 _mm512_permutexvar_ps(halves | _mm512_set1_epi32(j), load_vector(b + k));
  }
  for (int j = 0; j < lanes; j += 2) {
    store_vector(out + j * lanes, load_vector(start + j * lanes) -
                                      _mm512_shuffle_f32x4(sums[j], sums[j + 1], 0x44) -
                                      _mm512_shuffle_f32x4(sums[j], sums[j + 1], 0xEE));
  }
#else
  Lanes sums[lanes];
  for (int j = 0; j < lanes; ++j) sums[j] = load(start + j * lanes);
  for (int k = 0; k < count * lanes; ++k, a += lanes, b += lanes) {
    const Lanes column = load(a);
    for (int j = 0; j < lanes; ++j) sums[j] -= column * b[j];
  }
  for (int j = 0; j < lanes; ++j) store(out + j * lanes, sums[j]);
#endif
}

// Replaces a diagonal tile with the negated inverse of its Cholesky factor, so that dividing by the
// factor is one more call of subtract_products.
[[gnu::flatten]] inline bool invert_factor(float* diagonal) {
  Tile work = Eigen::Map<Tile>(diagonal);
  Tile inverse_transposed = Tile::Identity();
  Lanes pivots;
  // As L D L^T, so that no column waits for a square root.
#pragma GCC unroll 8
  for (int j = 0; j < lanes; ++j) {
    pivots[j] = work(j, j);
    const float inverse = 1 / work(j, j);
#pragma GCC unroll 8
    for (int k = j + 1; k < lanes; ++k) {
      const float entry = work(k, j) * inverse;
      work.col(k) -= entry * work.col(j);
      inverse_transposed.col(k) -= entry * inverse_transposed.col(j);
    }
  }
  if (!(pivots > 0).all()) return false;
  inverse_transposed.transposeInPlace();
  const Lanes scales = -pivots.sqrt().inverse();
  for (int j = 0; j < lanes; ++j)
    store(diagonal + j * lanes, scales * inverse_transposed.col(j).array());
  return true;
}

inline bool factor(Skyline matrix) {
  const float zero[tile_size] = {};
  float reduced[tile_size];
  for (int i = 0; i < matrix.rows; ++i) {
    for (int j = matrix.first[i]; j <= i; ++j) {
      const int from = matrix.first[i] > matrix.first[j] ? matrix.first[i] : matrix.first[j];
      float* entry = get_tile(matrix, i, j);
      subtract_products(entry, get_tile(matrix, i, from), get_tile(matrix, j, from), j - from,
                        j < i ? reduced : entry);
      if (j < i) subtract_products(zero, reduced, get_tile(matrix, j, j), 1, entry);
    }
    if (!invert_factor(get_tile(matrix, i, i))) return false;
  }
  return true;
}

// The tile times a vector.
EIGEN_ALWAYS_INLINE Lanes multiply_tile_vector(const float* tile, const float* vector) {
  const auto sum_column_pair = [&](int k) -> Lanes {
    return load(tile + k * lanes) * vector[k] + load(tile + (k + 1) * lanes) * vector[k + 1];
  };
  return (sum_column_pair(0) + sum_column_pair(2)) + (sum_column_pair(4) + sum_column_pair(6));
}

[[gnu::flatten]] inline void solve(Skyline matrix, float* vector) {
  for (int i = 0; i < matrix.rows; ++i) {
    Lanes sum = -load(vector + i * lanes);
    for (int j = matrix.first[i]; j < i; ++j)
      sum += multiply_tile_vector(get_tile(matrix, i, j), vector + j * lanes);
    store(vector + i * lanes, multiply_tile_vector(get_tile(matrix, i, i), sum.data()));
  }
  using Column = Eigen::Matrix<float, lanes, 1>;
  const auto view_segment = [&](int i) { return Eigen::Map<Column>(vector + i * lanes); };
  const auto view_tile = [&](int i, int j) {
    return Eigen::Map<const Tile>(get_tile(matrix, i, j));
  };
  for (int i = matrix.rows - 1; i >= 0; --i) {
    const Column solved = -view_tile(i, i).transpose().lazyProduct(view_segment(i));
    view_segment(i) = solved;
    for (int j = i - 1; j >= matrix.first[i]; --j)
      view_segment(j) -= view_tile(i, j).transpose().lazyProduct(solved);
  }
}

}  // namespace autoaam::kernels
