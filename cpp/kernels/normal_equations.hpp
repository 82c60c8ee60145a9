// Gauss-Newton sums by triangle. A pixel moves with three vertices only, so the
// pixels x vertices Jacobian is never formed.
#pragma once

#include <type_traits>

#include "simd.hpp"

namespace autoaam::kernels {

// The planes of a pixel's terms: the gradient times the residual, then the structure tensor.
enum Term : std::uint8_t { xr, yr, xx, xy, yy };

// Covers all but the first and last rows; no triangle owns a pixel on the frame's border.
template <bool hessian, bool blended>
[[gnu::flatten]] void compute_pixel_terms(Residual r, float* __restrict terms) {
  const auto size = get_area(r.a);
  const std::ptrdiff_t width = r.a.width;
  const std::ptrdiff_t end = r.a.count * size;
  visit_vectors(width, size - width, [=]<class Vector>(std::ptrdiff_t i, Vector) {
    Vector sums[yy + 1] = {};
    for (std::ptrdiff_t index = i; index < end; index += size) {
      const auto get_difference = [&](std::ptrdiff_t step) {
        const Vector difference = load_vector<Vector>(r.slope + index + step) -
                                  load_vector<Vector>(r.slope + index - step);
        if (!blended) return difference;
        const Vector other = load_vector<Vector>(r.a.data + index + step) -
                             load_vector<Vector>(r.a.data + index - step);
        return difference + r.image_weight * (other - difference);
      };
      const Vector dx = get_difference(1);
      const Vector dy = get_difference(width);
      const Vector error = load_vector<Vector>(r.a.data + index) - load_vector<Vector>(r.b + index);
      sums[xr] += dx * error;
      sums[yr] += dy * error;
      sums[xx] += dx * dx;
      sums[xy] += dx * dy;
      sums[yy] += dy * dy;
    }
    const Vector half =
        0.5F * load_vector<Vector>(r.weight + i);  // central differences span two pixels
    for (int component = xr; component <= (hessian ? yy : yr); ++component)
      store_vector(terms + component * size + i,
                   sums[component] * (component < xx ? half : 0.5F * half));
  });
}

inline Affine get_gradient_map(Triangles triangles, int triangle) {
  return triangles.inverse != nullptr ? triangles.inverse[triangle] : Affine{1, 0, 0, 0, 1, 0};
}

// Sums of the structure tensor for gradients g, as those for gradients g^T map.
EIGEN_ALWAYS_INLINE void map_tensor(Quad* sums, Affine m) {
  const Quad upper[2] = {sums[xx] * m.xx + sums[xy] * m.yx, sums[xx] * m.xy + sums[xy] * m.yy};
  const Quad lower[2] = {sums[xy] * m.xx + sums[yy] * m.yx, sums[xy] * m.xy + sums[yy] * m.yy};
  sums[xx] = m.xx * upper[0] + m.yx * lower[0];
  sums[xy] = m.xx * upper[1] + m.yx * lower[1];
  sums[yy] = m.xy * upper[1] + m.yy * lower[1];
}

// Lane i of a sum is weighted by corner i's weight, or for `pairs` by that times the next corner's.
template <bool hessian>
[[gnu::flatten]] void sum_triangles(const float* terms, std::ptrdiff_t size, Triangles triangles,
                                    float* blocks, float* gradient) {
  for (std::ptrdiff_t t = 0; t < triangles.count; ++t) {
    Quad singles[yy + 1] = {};
    Quad pairs[yy + 1] = {};
    for (int k = triangles.first[t]; k < triangles.first[t + 1]; ++k) {
      const Quad barycentric = load_vector<Quad>(triangles.members[k].weights);
      const Quad pair_weights =
          barycentric * Quad{barycentric[1], barycentric[2], barycentric[0], barycentric[3]};
      for (int component = xr; component <= (hessian ? yy : yr); ++component) {
        const float term = terms[component * size + triangles.members[k].pixel];
        singles[component] += barycentric * term;
        if (component >= xx) pairs[component] += pair_weights * term;
      }
    }
    const Affine map = get_gradient_map(triangles, static_cast<int>(t));
    const Quad along_x = map.xx * singles[xr] + map.yx * singles[yr];
    const Quad along_y = map.xy * singles[xr] + map.yy * singles[yr];
    for (int i = 0; i < 3; ++i) {
      float* vertex = gradient + 2 * std::ptrdiff_t{triangles.corners[3 * t + i]};
      vertex[0] += along_x[i];
      vertex[1] += along_y[i];
    }
    if (!hessian) continue;
    map_tensor(singles, map);
    map_tensor(pairs, map);
    for (int component = xx; component <= yy; ++component) {  // the weights add up to 1
      const Quad next = pairs[component];
      singles[component] -= next + Quad{next[2], next[0], next[1], next[3]};
    }
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) {
        const Quad* sums = i == j ? singles : pairs;
        const int lane = (j + 1) % 3 == i ? j : i;
        float* entry = blocks + 36 * t + 12 * i + 2 * j;
        entry[0] = sums[xx][lane];
        entry[1] = entry[6] = sums[xy][lane];
        entry[7] = sums[yy][lane];
      }
    }
  }
}

inline void accumulate_normal_equations(Residual residual, Triangles triangles, float* scratch,
                                        float* blocks, float* gradient) {
  const auto sum = [&]<bool hessian>(std::bool_constant<hessian>) {
    (residual.image_weight > 0 ? compute_pixel_terms<hessian, true>
                               : compute_pixel_terms<hessian, false>)(residual, scratch);
    sum_triangles<hessian>(scratch, get_area(residual.a), triangles, blocks, gradient);
  };
  if (blocks != nullptr) {
    sum(std::true_type{});
  } else {
    sum(std::false_type{});
  }
}

}  // namespace autoaam::kernels
