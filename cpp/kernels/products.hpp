// Dense products. The right factor is copied a panel at a time, and a few rows of the result are
// summed in registers (Goto and van de Geijn, ACM TOMS 2008). The left one is read without a copy.
#pragma once

#include <type_traits>

#include "simd.hpp"

namespace autoaam::kernels {

#if defined(__AVX512F__) || defined(__aarch64__)
constexpr int panel_vectors = 4;  // with 32 registers
#else
constexpr int panel_vectors = 2;
#endif
constexpr int panel_width = panel_vectors * simd_width;
constexpr int panel_depth = 6144 / panel_width;  // 24 KiB fit the L1 cache
constexpr int block_rows = 6;
constexpr int max_unpacked_rows = 2;  // for which the copy costs more than it saves

template <class Value>
struct Strided {
  Value* data;
  std::ptrdiff_t stride;

  [[nodiscard]] Value* row(std::ptrdiff_t index) const { return data + index * stride; }
  [[nodiscard]] Strided offset(int top, int left) const { return {row(top) + left, stride}; }
};
using Factor = Strided<const float>;

inline void copy_panel(Factor b, int depth, int columns, float* panel) {
  for (int k = 0; k < depth; ++k, panel += panel_width) {
    int j = 0;
    for (; j + simd_width <= columns; j += simd_width)
      store_vector(panel + j, load_vector(b.row(k) + j));
    for (; j < columns; ++j) panel[j] = b.row(k)[j];
  }
}

[[gnu::flatten]] inline void transpose_panel(Factor b, int depth, int columns, float* panel) {
  const int vector_columns = columns / simd_width * simd_width;
  const int vector_depth = depth / simd_width * simd_width;
  for (int j = 0; j < vector_columns; j += simd_width) {
    for (int k = 0; k < vector_depth; k += simd_width)
      transpose_block<simd_width>(b.row(j) + k, b.stride, panel + k * panel_width + j, panel_width);
  }
  for (int j = 0; j < columns; ++j) {
    for (int k = j < vector_columns ? vector_depth : 0; k < depth; ++k)
      panel[k * panel_width + j] = b.row(j)[k];
  }
}

// out = a panel, or out += a panel, for a whole block of the result.
template <int vectors>
[[gnu::noinline]] void multiply_block(const float* const* a, const float* panel, int depth,
                                      bool add, Strided<float> out) {
  SimdVector sums[block_rows][vectors] = {};
  for (int k = 0; k < depth; ++k, panel += panel_width) {
#pragma GCC unroll 6
    for (int i = 0; i < block_rows; ++i) {
#pragma GCC unroll 4
      for (int v = 0; v < vectors; ++v) sums[i][v] += a[i][k] * load_vector(panel + v * simd_width);
    }
  }
#pragma GCC unroll 6
  for (int i = 0; i < block_rows; ++i) {
#pragma GCC unroll 4
    for (int v = 0; v < vectors; ++v) {
      float* to = out.row(i) + v * simd_width;
      store_vector(to, add ? load_vector(to) + sums[i][v] : sums[i][v]);
    }
  }
}

template <int vectors>
void multiply_panel(Factor a, const float* panel, int rows, int depth, int columns, bool add,
                    Strided<float> out) {
  for (int top = 0; top < rows; top += block_rows) {
    const float* row_pointers[block_rows];
    for (int i = 0; i < block_rows; ++i) row_pointers[i] = a.row(select_min(top + i, rows - 1));
    if (top + block_rows <= rows && columns == vectors * simd_width) {
      multiply_block<vectors>(row_pointers, panel, depth, add, out.offset(top, 0));
      continue;
    }
    float block[block_rows][panel_width];
    multiply_block<vectors>(row_pointers, panel, depth, false, {block[0], panel_width});
    for (int i = 0; i < select_min(block_rows, rows - top); ++i) {
      float* to = out.row(top + i);
      for (int j = 0; j < columns; ++j) to[j] = add ? to[j] + block[i][j] : block[i][j];
    }
  }
}

enum class Product : std::uint8_t { normal, transposed, added_upper };

inline void multiply_by_panels(Product kind, Factor a, Factor b, int rows, int depth, int columns,
                               Strided<float> out) {
  alignas(SimdVector) float panel[panel_depth * panel_width];
  for (int left = 0; left < columns; left += panel_width) {
    const int width = select_min(panel_width, columns - left);
    const int height = kind == Product::added_upper ? left + width : rows;
    const auto multiply_packed = width <= simd_width       ? multiply_panel<1>
                                 : width <= 2 * simd_width ? multiply_panel<2>
                                                           : multiply_panel<panel_vectors>;
    // Lanes past the last column are discarded, but a denormal would slow them all.
    if (width < panel_width) Values(panel, select_min(panel_depth, depth) * panel_width).setZero();
    for (int first = 0; first < depth || first == 0; first += panel_depth) {
      const int length = select_min(panel_depth, depth - first);
      if (kind == Product::normal) {
        copy_panel(b.offset(first, left), length, width, panel);
      } else {
        transpose_panel(b.offset(left, first), length, width, panel);
      }
      multiply_packed(a.offset(0, first), panel, height, length, width,
                      first > 0 || kind == Product::added_upper, out.offset(0, left));
    }
  }
}

// out = a b, for one row.
inline void combine_rows(const float* a, Factor b, int depth, int columns, float* out) {
  int j = 0;
  const auto combine = [&]<class Vector, int count>(Vector /*zero*/,
                                                    std::integral_constant<int, count>) {
    constexpr int lane_count = std::is_same_v<Vector, float> ? 1 : simd_width;
    for (; j + count * lane_count <= columns; j += count * lane_count) {
      Vector sums[count] = {};
      for (int k = 0; k < depth; ++k) {
        for (int v = 0; v < count; ++v)
          sums[v] += a[k] * load_vector<Vector>(b.row(k) + j + v * lane_count);
      }
      for (int v = 0; v < count; ++v) store_vector(out + j + v * lane_count, sums[v]);
    }
  };
  combine(SimdVector{}, std::integral_constant<int, 8>{});
  combine(SimdVector{}, std::integral_constant<int, 1>{});
  combine(0.F, std::integral_constant<int, 1>{});
}

// out = a b^T, for one row.
inline void dot_with_rows(const float* a, Factor b, int depth, int columns, float* out) {
  constexpr int count = 4;
  constexpr int chunk_size =
      256 * simd_width;  // summed separately, which bounds the rounding error
  const int vector_depth = depth / simd_width * simd_width;
  for (int j = 0; j < columns; j += count) {
    const float* row_pointers[count];
    for (int i = 0; i < count; ++i) row_pointers[i] = b.row(select_min(j + i, columns - 1));
    SimdVector sums[count] = {};
    for (int first = 0; first < vector_depth; first += chunk_size) {
      SimdVector parts[count] = {};
      for (int k = first; k < select_min(first + chunk_size, vector_depth); k += simd_width) {
        for (int i = 0; i < count; ++i)
          parts[i] += load_vector(a + k) * load_vector(row_pointers[i] + k);
      }
      for (int i = 0; i < count; ++i) sums[i] += parts[i];
    }
    for (int i = 0; i < select_min(count, columns - j); ++i) {
      out[j + i] = sum_lanes(sums[i]);
      for (int k = vector_depth; k < depth; ++k) out[j + i] += a[k] * row_pointers[i][k];
    }
  }
}

inline void multiply(const float* a, const float* b, std::ptrdiff_t b_stride, int rows, int depth,
                     int columns, float* out, std::ptrdiff_t out_stride) {
  if (rows > max_unpacked_rows) {
    multiply_by_panels(Product::normal, {a, depth}, {b, b_stride}, rows, depth, columns,
                       {out, out_stride});
    return;
  }
  for (std::ptrdiff_t i = 0; i < rows; ++i)
    combine_rows(a + i * depth, {b, b_stride}, depth, columns, out + i * out_stride);
}

inline void multiply_transposed(const float* a, const float* b, std::ptrdiff_t stride, int rows,
                                int depth, int columns, float* out) {
  if (rows > max_unpacked_rows) {
    multiply_by_panels(Product::transposed, {a, stride}, {b, stride}, rows, depth, columns,
                       {out, columns});
    return;
  }
  for (std::ptrdiff_t i = 0; i < rows; ++i)
    dot_with_rows(a + i * stride, {b, stride}, depth, columns, out + i * columns);
}

inline void add_gram(const float* a, int rows, int depth, float* out) {
  multiply_by_panels(Product::added_upper, {a, depth}, {a, depth}, rows, depth, rows, {out, rows});
}

}  // namespace autoaam::kernels
