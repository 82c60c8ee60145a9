// The products that project Gauss-Newton sums from vertices to shape and appearance modes.
#pragma once

#include "normal_equations.hpp"

namespace autoaam::kernels {

// `scratch` holds two planes for each of `slope`'s.
template <class Count>
void accumulate_plane_coupling(Planes slope, Count planes, const float* weight, Triangles triangles,
                               const float* packed, int modes, float* scratch, float* out) {
  const auto size = get_area(slope);
  const int width = slope.width;
  const auto middle = size - 2 * width;
  const ConstValues weights(weight + width, middle);
  for (int c = 0; c < planes; ++c) {
    const ConstValues pixels = get_plane(slope, c);
    Values(scratch + 2 * c * size + width, middle) =
        0.5F * weights * (pixels.segment(width + 1, middle) - pixels.segment(width - 1, middle));
    Values(scratch + (2 * c + 1) * size + width, middle) =
        0.5F * weights * (pixels.tail(middle) - pixels.head(middle));
  }
  const std::ptrdiff_t stride = round_up_to_lanes(modes);
  for (int t = 0; t < triangles.count; ++t) {
    visit_vectors(0, modes, [&]<class Vector>(std::ptrdiff_t mode, Vector zero) {
      Vector x = zero, y = zero, xu = zero, yu = zero, xv = zero, yv = zero;
      for (std::ptrdiff_t k = triangles.first[t]; k < triangles.first[t + 1]; ++k) {
        const Member& member = triangles.members[k];
        const float* slopes = scratch + member.pixel;
        const float* values = packed + k * planes * modes + mode;
        Vector along_x = load_vector<Vector>(values) * slopes[0];
        Vector along_y = load_vector<Vector>(values) * slopes[size];
        for (std::ptrdiff_t c = 1; c < planes; ++c) {
          along_x += load_vector<Vector>(values + c * modes) * slopes[2 * c * size];
          along_y += load_vector<Vector>(values + c * modes) * slopes[(2 * c + 1) * size];
        }
        x += along_x;
        y += along_y;
        xu += along_x * member.weights[1];
        yu += along_y * member.weights[1];
        xv += along_x * member.weights[2];
        yv += along_y * member.weights[2];
      }
      const Affine map = get_gradient_map(triangles, t);
      const Vector sums[3][2] = {{x - xu - xv, y - yu - yv}, {xu, yu}, {xv, yv}};
      for (int i = 0; i < 3; ++i) {
        float* row = out + 2 * stride * triangles.corners[3 * t + i] + mode;
        store_vector(row, load_vector<Vector>(row) + map.xx * sums[i][0] + map.yx * sums[i][1]);
        store_vector(row + stride,
                     load_vector<Vector>(row + stride) + map.xy * sums[i][0] + map.yy * sums[i][1]);
      }
    });
  }
}

[[gnu::flatten]] inline void accumulate_coupling(Planes slope, const float* weight,
                                                 Triangles triangles, const float* packed,
                                                 int modes, float* scratch, float* out) {
  if (slope.count == 1) {
    accumulate_plane_coupling(slope, std::integral_constant<int, 1>{}, weight, triangles, packed,
                              modes, scratch, out);
  } else {
    accumulate_plane_coupling(slope, slope.count, weight, triangles, packed, modes, scratch, out);
  }
}

inline void multiply_blocks(const float* blocks, Triangles triangles, const float* basis,
                            int columns, float* out) {
  for (int t = 0; t < triangles.count; ++t, blocks += 36) {
    std::ptrdiff_t rows[6];
    for (int i = 0; i < 6; ++i) {
      rows[i] = static_cast<std::ptrdiff_t>(2 * triangles.corners[3 * t + i / 2] + i % 2) * columns;
    }
    for (int column = 0; column < columns; column += lanes) {
      Lanes basis_rows[6];
      for (int j = 0; j < 6; ++j) basis_rows[j] = load(basis + rows[j] + column);
      for (int i = 0; i < 6; ++i) {
        Lanes sum = load(out + rows[i] + column);
        for (int j = 0; j < 6; ++j) sum += blocks[6 * i + j] * basis_rows[j];
        store(out + rows[i] + column, sum);
      }
    }
  }
}

}  // namespace autoaam::kernels
