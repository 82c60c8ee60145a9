// Dense descriptors: half-wave gradients and shading, pooled around each cell at two scales.
#pragma once

#include <cstring>

#include "filters.hpp"

namespace autoaam::kernels {

constexpr float descriptor_blur = 0.7F;  // samples
constexpr float contrast_cells = 1.5F;   // over which contrast is measured
constexpr float shading_cells = 3;       // over which the local mean brightness is measured
constexpr float cell_shading_weight = 0.06F;
constexpr int wide_pool_spacing =
    3;  // cells between the wide pools; the narrow ones are neighbours

// Tent-weighted sums of the cubed half-wave gradients in 8 directions, and the cells' means.
inline void pool_directions(Planes image, float* row, float* bins, float* contrast, float* mean) {
  constexpr float d = 0.70710678F;
  constexpr float tent[2 * cell_samples] = {1, 3, 5, 7, 7, 5, 3, 1};
  const Lanes cosines{1, d, 0, -d, -1, -d, 0, d};
  const Lanes sines{0, d, 1, d, 0, -d, -1, -d};
  const int width = image.width;
  const int columns = width / cell_samples;
  const int rows = image.height / cell_samples;
  Values gradient_x(row + lanes * (width + cell_samples), width);
  Values gradient_y(gradient_x.data() + width, width);
  Values magnitude(gradient_y.data() + width, width);
  Values inverse(magnitude.data() + width, width);
  const auto get_row = [&](int y) {
    return ConstValues(image.data + std::ptrdiff_t{width} * clamp_index(y, image.height), width);
  };
  for (int y = -2; y < image.height + 2; ++y) {
    const int source_y = clamp_index(y, image.height);
    gradient_x.segment(1, width - 2) =
        0.5F * (get_row(y).tail(width - 2) - get_row(y).head(width - 2));
    gradient_x[0] = gradient_x[1];
    gradient_x[width - 1] = gradient_x[width - 2];
    gradient_y = 0.5F * (get_row(source_y + 1) - get_row(source_y - 1));
    magnitude = gradient_x.square() + gradient_y.square();
    inverse = (magnitude + 1e-20F).inverse();
    magnitude = magnitude.sqrt();
    for (int x = -2; x < width + 2; ++x) {
      const int source_x = clamp_index(x, width);
      const Lanes projection =
          (cosines * gradient_x[source_x] + sines * gradient_y[source_x]).max(0.F);
      store(row + lanes * (x + 2), projection.square() * inverse[source_x] * projection);
    }
    const int lower = (y + 2) / cell_samples;
    const int phase = (y + 2) % cell_samples;
    for (int x = 0; x < columns; ++x) {
      Lanes sum = Lanes::Zero();
      for (int k = 0; k < 2 * cell_samples; ++k)
        sum += tent[k] / 1024 * load(row + lanes * (cell_samples * x + k));
      const auto add = [&](int cell_row, float weight) {
        float* to = bins + lanes * (cell_row * columns + x);
        store(to, load(to) + weight * sum);
      };
      if (lower < rows) add(lower, tent[phase]);
      if (lower > 0) add(lower - 1, tent[phase + cell_samples]);
      if (y != source_y) continue;
      const int cell = y / cell_samples * columns + x;
      contrast[cell] += magnitude.segment<cell_samples>(cell_samples * x).sum() / 16;
      mean[cell] += get_row(y).segment<cell_samples>(cell_samples * x).sum() / 16;
    }
  }
}

// A Gaussian of one cell along one axis, on cells of `lanes` values.
inline void blur_cells(const float* from, int columns, int rows, int dx, int dy, float* to) {
  constexpr float weights[] = {0.05F, 0.25F, 0.4F, 0.25F, 0.05F};
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x, to += lanes) {
      Lanes sum = Lanes::Zero();
      for (int k = -2; k <= 2; ++k) {
        const int cell = clamp_index(y + k * dy, rows) * columns + clamp_index(x + k * dx, columns);
        sum += weights[k + 2] * load(from + lanes * cell);
      }
      store(to, sum);
    }
  }
}

[[gnu::flatten]] inline void compute_descriptors(Planes image, float floor, float* scratch,
                                                 float* out) {
  const int columns = image.width / cell_samples;
  const int rows = image.height / cell_samples;
  const std::ptrdiff_t cells = std::ptrdiff_t{columns} * rows;
  float* smooth = scratch;
  float* bins[2] = {smooth + get_area(image), smooth + get_area(image) + lanes * cells};
  float* shading[2] = {bins[1] + lanes * cells, bins[1] + (lanes + 1) * cells};
  Values gain(shading[1] + cells, cells);
  float* workspace = gain.data() + cells;
  const auto blur_plane = [&](const float* from, float sigma, float* to) {
    blur({from, columns, rows, 1}, sigma, workspace, to);
  };

  blur(image, descriptor_blur, workspace, smooth);
  Values(bins[0], (2 * lanes + 3) * cells).setZero();
  pool_directions({smooth, image.width, image.height, 1}, workspace, bins[0], gain.data(),
                  shading[0]);
  blur_plane(gain.data(), contrast_cells, gain.data());
  gain = (gain + floor).inverse();
  for (std::ptrdiff_t cell = 0; cell < cells; ++cell)
    store(bins[0] + lanes * cell, gain[cell] * load(bins[0] + lanes * cell));
  blur_cells(bins[0], columns, rows, 1, 0, workspace);
  blur_cells(workspace, columns, rows, 0, 1, bins[1]);
  Values(bins[0], 2 * lanes * cells) = Values(bins[0], 2 * lanes * cells).sqrt();
  blur_plane(shading[0], shading_cells, shading[1]);
  Values narrow(shading[0], cells);
  narrow = cell_shading_weight * gain * (narrow - Values(shading[1], cells));
  blur_plane(shading[0], 1, shading[1]);

  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      for (int pool = 0; pool < 2; ++pool) {
        const int spacing = pool == 0 ? 1 : wide_pool_spacing;
        for (int k = 0; k < 9; ++k, out += lanes + 1) {
          const int cell = clamp_index(y + spacing * (k / 3 - 1), rows) * columns +
                           clamp_index(x + spacing * (k % 3 - 1), columns);
          store(out, load(bins[pool] + lanes * cell));
          out[lanes] = shading[pool][cell];
        }
      }
    }
  }
}

inline void normalise_rows(float* rows, int count, int depth, const float* offset,
                           const float* background) {
  for (int i = 0; i < count; ++i, rows += depth) {
    Values row(rows, depth);
    row -= ConstValues(offset, depth);
    row = row * (1 / std::sqrt(row.square().sum() + 1e-12F)) - ConstValues(background, depth);
  }
}

}  // namespace autoaam::kernels
