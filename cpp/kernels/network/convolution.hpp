// 3x3 convolutions and their gradients, as output = A^T [(G g G^T) . (B^T input B)] A.
// The gradients apply the transposes of the same three transforms.
#pragma once

#include "small_products.hpp"

namespace autoaam::kernels {

template <int row_count, int column_count>
struct Transform {
  static constexpr int rows = row_count;
  static constexpr int columns = column_count;
  float values[row_count][column_count];

  [[nodiscard]] constexpr Transform<columns, rows> transpose() const {
    Transform<columns, rows> result{};
    for (int i = 0; i < rows; ++i) {
      for (int j = 0; j < columns; ++j) result.values[j][i] = values[i][j];
    }
    return result;
  }
};

// Toom-Cook interpolation at 0, 1, -1, 2, -2 and infinity.
constexpr Transform<6, 6> input_transform = {{{4, 0, -5, 0, 1, 0},
                                              {0, -4, -4, 1, 1, 0},
                                              {0, 4, -4, -1, 1, 0},
                                              {0, -2, -1, 2, 1, 0},
                                              {0, 2, -1, -2, 1, 0},
                                              {0, 4, 0, -5, 0, 1}}};
constexpr Transform<6, 3> filter_transform = {{{1.F / 4, 0, 0},
                                               {-1.F / 6, -1.F / 6, -1.F / 6},
                                               {-1.F / 6, 1.F / 6, -1.F / 6},
                                               {1.F / 24, 1.F / 12, 1.F / 6},
                                               {1.F / 24, -1.F / 12, 1.F / 6},
                                               {0, 0, 1}}};
constexpr Transform<4, 6> output_transform = {
    {{1, 1, 1, 1, 1, 0}, {0, 1, -1, 2, -2, 0}, {0, 1, 1, 4, 4, 0}, {0, 1, -1, 8, -8, 1}}};

// Calls store(i, M load(j)). Unrolling removes the zero coefficients.
template <auto matrix, class Load, class Store>
EIGEN_ALWAYS_INLINE void transform_line(const Load& load, const Store& store) {
  SimdVector inputs[matrix.columns];
#pragma GCC unroll 6
  for (int j = 0; j < matrix.columns; ++j) inputs[j] = load(j);
#pragma GCC unroll 6
  for (int i = 0; i < matrix.rows; ++i) {
    SimdVector sum = -SimdVector{};  // adding to -0 is the identity, which the compiler removes
#pragma GCC unroll 6
    for (int j = 0; j < matrix.columns; ++j) {
      if (matrix.values[i][j] != 0) sum += matrix.values[i][j] * inputs[j];
    }
    store(i, sum);
  }
}

// M X M^T, for a square X. `load` and `store` take row-major indices.
template <auto matrix, class Load, class Store>
EIGEN_ALWAYS_INLINE void transform_square(const Load& load, const Store& store) {
  SimdVector intermediate[matrix.rows][matrix.columns];
  for (int x = 0; x < matrix.columns; ++x) {
    transform_line<matrix>([&](int y) { return load(y * matrix.columns + x); },
                           [&](int y, SimdVector value) { intermediate[y][x] = value; });
  }
  for (int y = 0; y < matrix.rows; ++y) {
    transform_line<matrix>([&](int x) { return intermediate[y][x]; },
                           [&](int x, SimdVector value) { store(y * matrix.rows + x, value); });
  }
}

// Consecutive tiles of a feature map, as 36 matrices of one row for each tile.
struct Chunk {
  int first_tile, tile_count, depth;
  float* data;

  [[nodiscard]] std::ptrdiff_t get_stride() const {
    return get_winograd_stride(tiles_per_chunk * depth);
  }
  [[nodiscard]] float* get_matrix(int index) const { return data + index * get_stride(); }
};

// Calls visit(pixels, row) for each tile, with its size x size pixels and its row of the first
// matrix. Pixels outside `map` point to zeros.
template <int size, class Visit>
EIGEN_ALWAYS_INLINE void visit_tiles(FeatureMap map, Chunk chunk, const Visit& visit) {
  float outside[max_feature_depth] = {};
  const int tiles_across = (map.width + 3) / 4;
  for (int index = 0; index < chunk.tile_count; ++index) {
    const int left = (chunk.first_tile + index) % tiles_across * 4 - (size - 4) / 2;
    const int top = (chunk.first_tile + index) / tiles_across * 4 - (size - 4) / 2;
    float* pixels[size * size];
    for (int y = top, k = 0; y < top + size; ++y) {
      for (int x = left; x < left + size; ++x, ++k) {
        const bool is_inside = x >= 0 && y >= 0 && x < map.width && y < map.height;
        pixels[k] = is_inside ? map.get_pixel(x, y) : outside;
      }
    }
    visit(pixels, chunk.data + index * chunk.depth);
  }
}

template <auto matrix>
[[gnu::flatten]] void gather_tiles(FeatureMap map, Chunk chunk) {
  const std::ptrdiff_t stride = chunk.get_stride();
  visit_tiles<matrix.columns>(map, chunk, [&](float* const* pixels, float* row) {
    for (int c = 0; c < map.depth; c += simd_width) {
      transform_square<matrix>(
          [&](int k) { return load_vector(pixels[k] + c); },
          [&](int k, SimdVector value) { store_vector(row + k * stride + c, value); });
    }
  });
}

template <auto matrix, bool accumulate>
[[gnu::flatten]] void scatter_tiles(Chunk chunk, FeatureMap map) {
  const std::ptrdiff_t stride = chunk.get_stride();
  visit_tiles<matrix.rows>(map, chunk, [&](float* const* pixels, const float* row) {
    for (int c = 0; c < map.depth; c += simd_width) {
      transform_square<matrix>(
          [&](int k) { return load_vector(row + k * stride + c); },
          [&](int k, SimdVector value) {
            store_vector(pixels[k] + c, accumulate ? load_vector(pixels[k] + c) + value : value);
          });
    }
  });
}

// Calls visit(input chunk, output chunk) until all tiles of `input` are covered.
template <class Visit>
void visit_chunks(FeatureMap input, int output_depth, float* scratch, const Visit& visit) {
  const int tile_count = (input.width + 3) / 4 * ((input.height + 3) / 4);
  for (int first = 0; first < tile_count; first += tiles_per_chunk) {
    const Chunk chunk{first, select_min(tiles_per_chunk, tile_count - first), input.depth, scratch};
    visit(chunk, Chunk{first, chunk.tile_count, output_depth, chunk.get_matrix(winograd_area)});
  }
}

inline void multiply_chunk(Chunk input, const float* filters, Chunk output) {
  const std::ptrdiff_t stride = get_winograd_stride(input.depth * output.depth);
  for (int k = 0; k < winograd_area; ++k) {
    multiply_small({input.get_matrix(k), input.depth, 1}, filters + k * stride, input.tile_count,
                   input.depth, output.depth, false, output.get_matrix(k));
  }
}

template <auto matrix>
[[gnu::flatten]] void transform_matrices(const float* input, std::ptrdiff_t input_stride, int count,
                                         float* output, std::ptrdiff_t output_stride) {
  for (int i = 0; i < count; i += simd_width) {
    transform_square<matrix>(
        [&](int k) { return load_vector(input + k * input_stride + i); },
        [&](int k, SimdVector value) { store_vector(output + k * output_stride + i, value); });
  }
}

inline void transform_filters(const float* filters, int count, float* out) {
  transform_matrices<filter_transform>(filters, count, count, out, get_winograd_stride(count));
}

inline void convolve(FeatureMap input, const float* filters, float* scratch, FeatureMap output) {
  visit_chunks(input, output.depth, scratch, [&](Chunk inputs, Chunk outputs) {
    gather_tiles<input_transform>(input, inputs);
    multiply_chunk(inputs, filters, outputs);
    scatter_tiles<output_transform, false>(outputs, output);
  });
}

inline void backpropagate_convolution(FeatureMap input, FeatureMap output_gradient,
                                      const float* transposed_filters, float* scratch,
                                      float* input_gradient, float* filter_gradient) {
  const int count = input.depth * output_gradient.depth;
  const std::ptrdiff_t stride = get_winograd_stride(count);
  float* sums = scratch;
  scratch += winograd_area * stride;
  visit_chunks(input, output_gradient.depth, scratch, [&](Chunk inputs, Chunk outputs) {
    gather_tiles<input_transform>(input, inputs);
    gather_tiles<output_transform.transpose()>(output_gradient, outputs);
    for (int k = 0; k < winograd_area; ++k) {
      multiply_small({inputs.get_matrix(k), 1, inputs.depth}, outputs.get_matrix(k), inputs.depth,
                     inputs.tile_count, outputs.depth, inputs.first_tile > 0, sums + k * stride);
    }
    multiply_chunk(outputs, transposed_filters, inputs);
    scatter_tiles<input_transform.transpose(), true>(
        inputs, {input_gradient, input.width, input.height, input.depth});
  });
  transform_matrices<filter_transform.transpose()>(sums, stride, count, filter_gradient, count);
}

}  // namespace autoaam::kernels
