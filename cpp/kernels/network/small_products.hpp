// Matrix products whose right factor already fits the cache, so that no panel is copied.
#pragma once

#include "network_kernels.hpp"
#include "simd.hpp"

namespace autoaam::kernels {

template <int rows, int vectors>
EIGEN_ALWAYS_INLINE void multiply_tile(StridedMatrix a, const float* b, int depth, int stride,
                                       bool accumulate, float* out) {
  SimdVector sums[rows][vectors] = {};
  // Filters stream from the last-level cache, one matrix after another.
  const std::ptrdiff_t next_matrix = get_winograd_stride(depth * stride);
  for (int k = 0; k < depth; ++k, a.data += a.column_stride, b += stride) {
    __builtin_prefetch(b + next_matrix, 0, 2);
#pragma GCC unroll 6
    for (int i = 0; i < rows; ++i) {
#pragma GCC unroll 2
      for (int v = 0; v < vectors; ++v)
        sums[i][v] += a.data[i * a.row_stride] * load_vector(b + v * simd_width);
    }
  }
#pragma GCC unroll 6
  for (int i = 0; i < rows; ++i) {
#pragma GCC unroll 2
    for (int v = 0; v < vectors; ++v) {
      float* target = out + i * stride + v * simd_width;
      store_vector(target, accumulate ? load_vector(target) + sums[i][v] : sums[i][v]);
    }
  }
}

template <int rows>
[[gnu::noinline]] void multiply_rows(StridedMatrix a, const float* b, int depth, int columns,
                                     bool accumulate, float* out) {
  int column = 0;
  for (; column + 2 * simd_width <= columns; column += 2 * simd_width)
    multiply_tile<rows, 2>(a, b + column, depth, columns, accumulate, out + column);
  if (column < columns)
    multiply_tile<rows, 1>(a, b + column, depth, columns, accumulate, out + column);
}

inline void multiply_small(StridedMatrix a, const float* b, int rows, int depth, int columns,
                           bool accumulate, float* out) {
  while (rows > 0) {
    // Fewer than 4 rows leave the multipliers idle, so 8 remaining rows are split as 4 + 4.
    const int count = rows >= 6 && rows != 8 ? 6 : (rows >= 4 ? 4 : 1);
    (count == 6   ? multiply_rows<6>
     : count == 4 ? multiply_rows<4>
                  : multiply_rows<1>)(a, b, depth, columns, accumulate, out);
    a.data += count * a.row_stride;
    out += count * columns;
    rows -= count;
  }
}

}  // namespace autoaam::kernels
