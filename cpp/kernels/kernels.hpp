// The per-pixel loops, as a table of function pointers.
//
// The sources beside this header are compiled once per instruction set, each time into a private
// shared library, because Eigen's templates cannot be built twice with different flags in one
// binary. Only plain data crosses this interface, and the kernels do not check their arguments.
#pragma once

#include <cstddef>
#include <cstdint>

#include "autoaam/features.hpp"
#include "autoaam/image.hpp"
#include "autoaam/light.hpp"
#include "autoaam/span.hpp"

namespace autoaam::kernels {

constexpr int lanes = 8;  // floats that data is laid out in groups of, for every instruction set
constexpr int max_simd_width = 16;  // floats in the longest vector of any
constexpr int span_padding = lanes;
constexpr int tile_size = lanes * lanes;  // floats in a tile of a skyline matrix

constexpr int round_up_to_lanes(int count) { return (count + lanes - 1) / lanes * lanes; }

// Planes of width x height floats, one after another.
struct Planes {
  const float* data;
  int width, height, count;
};

using Pixels = Interleaved<const float>;

// (x, y) -> (xx x + xy y + x0, yx x + yy y + y0)
struct Affine {
  float xx, xy, x0, yx, yy, y0;
};

// A pixel of a triangle, with the barycentric weights of its corners and a 0.
struct Member {
  float weights[4];
  std::int32_t pixel;
};

// The weighted residual a - b. It is linearised with the gradient of slope + image_weight (a -
// slope).
struct Residual {
  Planes a;
  const float *b, *weight, *slope;
  float image_weight;
};

// Triangle t has corners[3 t ...] and owns members[first[t]] up to members[first[t + 1]].
struct Triangles {
  const std::int32_t* corners;
  const std::int32_t* first;
  const Member* members;
  const Affine* inverse;  // if set, maps gradients in the frame to gradients in the image
  int count;
};

// Triangle t applies maps[t] to the pixels from first[t] up to first[t + 1] of `xs` and `ys`, which
// are followed by `max_simd_width` readable floats.
struct MemberWarp {
  const float *xs, *ys;
  const std::int32_t* first;
  const Affine* maps;
  int triangle_count;
};

// A symmetric matrix as column-major tiles. Tile row i holds tile columns first[i] to i, from tile
// number offset[i].
struct Skyline {
  float* tiles;
  const std::int32_t* first;
  const std::int32_t* offset;
  int rows;
};

// A matrix of 16-bit integers, with two rows in each row of words. The even row's value is the
// word, and the odd row's is the word shifted left by 16 bits.
struct RowPairs {
  const std::int32_t* words;
  std::ptrdiff_t stride;
  int pair_count, columns;
};

// Of a map under a Gaussian window: its weighted mean, and the offset and covariance of its mass.
struct Moments {
  float mass, x, y, xx, xy, yy;
};

constexpr int cell_samples = 4;                     // across a descriptor's cell
constexpr int descriptor_depth = 18 * (lanes + 1);  // 3x3 pools at two widths

struct Table {
  const char* name;

  // Row-major out = a b and out = a b^T; out is rows x columns, and strides are in floats.
  void (*multiply)(const float* a, const float* b, std::ptrdiff_t b_stride, int rows, int depth,
                   int columns, float* out, std::ptrdiff_t out_stride);
  void (*multiply_transposed)(const float* a, const float* b, std::ptrdiff_t stride, int rows,
                              int depth, int columns, float* out);
  // Adds a a^T to the lower triangle of the column-major `out`, and overwrites the rest.
  void (*add_gram)(const float* a, int rows, int depth, float* out);
  // out = matrix vector, and out = offset + matrix^T coefficients.
  void (*dot_quantized_rows)(const float* vector, RowPairs matrix, float* out);
  void (*combine_quantized_rows)(const float* coefficients, RowPairs matrix, const float* offset,
                                 float* out);

  // out = a + factor b, and out = weight (a - b) for each plane.
  void (*add_scaled)(const float* a, const float* b, float factor, int count, float* out);
  void (*compute_weighted_difference)(Planes a, const float* b, const float* weight, float* out);

  // Writes 1 (grey) or 3 (RGB) planes. Returns false if a value is not finite.
  bool (*convert)(const ImageView& image, int channels, float* out);
  // Filters with [1 3 3 1] / 8 and keeps width / 2 x height / 2. `row` holds width + 2 floats.
  void (*downsample)(Planes image, float* row, float* out);
  // Gaussian blur of one plane, at least `lanes` wide. May work in place.
  void (*blur)(Planes image, float sigma, float* scratch, float* out);
  // The channels of the gradient features. `scratch` holds get_feature_scratch_size() floats.
  void (*compute_gradient_features)(Planes image, Features features, const float* mask,
                                    float* scratch, float* out);

  // Positions of the pixels of the spans, concatenated. Writes up to `span_padding` floats past the
  // last.
  void (*compute_span_positions)(const Span* spans, int count, const Affine* maps, float* xs,
                                 float* ys);

  // Sampling replicates the image's border. Planes are written `count` floats apart.
  void (*sample_linear)(Planes image, const float* xs, const float* ys, int count, float* out);
  void (*sample_sharp)(Planes image, const float* xs, const float* ys, int count, float* out);
  // out = the bilinear samples of the warped members minus `target`, contiguously for each plane.
  void (*sample_member_residuals)(Planes image, MemberWarp warp, const float* target, float* out);
  // out = mask, but 0 at positions more than half a pixel outside the image.
  void (*mask_outside)(int width, int height, const float* xs, const float* ys, const float* mask,
                       int count, float* out);

  // Interpolates one value for a row of pixels at `fraction` between two rows of a lattice.
  // Writes up to `step` + `span_padding` floats past the last.
  void (*interpolate_lattice_row)(const float* upper, const float* lower, float fraction, int step,
                                  int count, float* out);
  // As in light.hpp, for one row of positions and for 8-bit or 16-bit output.
  void (*accumulate_linear_rgb)(Pixels image, const float* xs, const float* ys,
                                const float* weights, int count, float white, float* out);
  void (*encode_srgb)(const float* linear, int count, PixelType type, void* out);

  // Writes `descriptor_depth` values for each cell of one plane, at least `lanes` cells wide.
  // `floor` is added to the local contrast. `scratch` holds get_descriptor_scratch_size() floats.
  void (*compute_descriptors)(Planes image, float floor, float* scratch, float* out);
  // row = unit(row - before) - after.
  void (*normalise_rows)(float* rows, int count, int depth, const float* offset,
                         const float* background);
  // Hough voting. For each of `sizes` sets of offsets, an x and y a map: a plane with the sum of
  // the shifted maps, which are at least `lanes` wide. `scratch` holds get_vote_scratch_size()
  // floats.
  void (*add_votes)(Planes maps, const std::int32_t* offsets, int sizes, float* scratch,
                    float* votes);
  // out = filters descriptors^T, to about 1e-4 of a filter's length. Descriptors are shorter
  // than 4.
  void (*compute_responses)(const float* filters, int count, const float* descriptors, int cells,
                            int depth, float* out);
  // value = exp(gain value) + floor.
  void (*exponentiate)(float* values, std::ptrdiff_t count, float gain, float floor);
  // Around an x and y for each map. Reads up to `lanes` floats past the last map.
  void (*compute_window_moments)(Planes maps, const float* centres, float sigma, Moments* out);

  // out = sum over planes of (a - b)^2.
  void (*compute_squared_distance)(Planes a, const float* b, float* out);
  // Of values that are not negative; the upper median for an even `count`.
  float (*compute_median)(const float* values, int count);
  // The Geman-McClure weight: weight *= (s / (s + squared))^2, with s the squared robust scale.
  void (*apply_geman_mcclure)(const float* squared, float squared_scale, int count, float* weight);
  // Weighted Pearson correlation, with each plane's own mean removed.
  float (*compute_correlation)(Planes a, const float* b, const float* weight);

  // Gauss-Newton sums for the vertices: a 6x6 block a triangle unless `blocks` is null, and 2
  // values a vertex added to `gradient`. `scratch` holds `term_planes` planes.
  void (*accumulate_normal_equations)(Residual residual, Triangles triangles, float* scratch,
                                      float* blocks, float* gradient);
  // Adds J^T W A to `out`, which has 2 rows of whole lanes a vertex. `packed` is A as
  // [member][plane][mode], and `modes` is a multiple of 4.
  void (*accumulate_coupling)(Planes slope, const float* weight, Triangles triangles,
                              const float* packed, int modes, float* scratch, float* out);
  // Adds H B to `out`, for H in blocks and B with 2 rows a vertex and a multiple of `lanes`
  // columns.
  void (*multiply_blocks)(const float* blocks, Triangles triangles, const float* basis, int columns,
                          float* out);

  // Skyline Cholesky factorisation in place; false if the matrix is not positive definite. `solve`
  // then works in place.
  bool (*factor)(Skyline matrix);
  void (*solve)(Skyline matrix, float* vector);
};

constexpr int term_planes = 5;
constexpr int max_blur_radius = 24;

constexpr std::size_t get_blur_scratch_size(int width, int height) {
  return static_cast<std::size_t>(width + 2 * max_blur_radius + 2 * max_simd_width) * height;
}

constexpr std::size_t get_feature_scratch_size(int width, int height) {
  return 4 * get_blur_scratch_size(width, height);
}

constexpr std::size_t get_descriptor_scratch_size(int width, int height) {
  return 4 * get_blur_scratch_size(width, height + lanes);
}

constexpr std::size_t get_vote_scratch_size(int width, int height, int sizes) {
  return static_cast<std::size_t>(3 + sizes) * (width + lanes) * (height + 2);
}

// The fastest table that this CPU supports, limited by AUTOAAM_KERNELS.
const Table& get_table();

}  // namespace autoaam::kernels

extern "C" {
AUTOAAM_VISIBLE const autoaam::kernels::Table* autoaam_kernels_baseline();
AUTOAAM_VISIBLE const autoaam::kernels::Table* autoaam_kernels_avx2();
AUTOAAM_VISIBLE const autoaam::kernels::Table* autoaam_kernels_avx512();
}
