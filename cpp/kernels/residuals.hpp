// Distances between textures, and their robust weights.
#pragma once

#include <bit>
#include <cmath>

#include "simd.hpp"

namespace autoaam::kernels {

inline void add_scaled(const float* a, const float* b, float factor, int count, float* out) {
  Values(out, count) = ConstValues(a, count) + factor * ConstValues(b, count);
}

inline void compute_weighted_difference(Planes a, const float* b, const float* weight, float* out) {
  const auto size = get_area(a);
  for (int c = 0; c < a.count; ++c) {
    Values(out + c * size, size) =
        ConstValues(weight, size) * (get_plane(a, c) - ConstValues(b + c * size, size));
  }
}

inline void compute_squared_distance(Planes a, const float* b, float* out) {
  const auto size = get_area(a);
  visit_vectors(0, size, [&]<class Vector>(std::ptrdiff_t i, Vector sum) {
    for (std::ptrdiff_t at = i; at < a.count * size; at += size) {
      const Vector difference = load_vector<Vector>(a.data + at) - load_vector<Vector>(b + at);
      sum += difference * difference;
    }
    store_vector(out + i, sum);
  });
}

// Non-negative floats are ordered like their bit patterns, so this is a radix selection. Unlike a
// partition, it has no branch to mispredict.
inline float compute_median(const float* values, int count) {
  std::int32_t prefix = 0;
  for (std::int32_t bit = 1 << 30; bit > 0; bit /= 2) {
    int below = 0;
    for (int i = 0; i < count; ++i) below += std::bit_cast<std::int32_t>(values[i]) < prefix + bit;
    prefix += below <= count / 2 ? bit : 0;
  }
  return std::bit_cast<float>(prefix);
}

inline void apply_geman_mcclure(const float* squared, float squared_scale, int count,
                                float* weight) {
  Values(weight, count) *= (squared_scale / (squared_scale + ConstValues(squared, count))).square();
}

inline float compute_correlation(Planes a, const float* b, const float* weight) {
  const auto size = get_area(a);
  const float mass = ConstValues(weight, size).sum();
  if (!(mass > 0)) return 0;
  double cross = 0;
  double energy_a = 0;
  double energy_b = 0;
  for (int c = 0; c < a.count; ++c) {
    const float* first = a.data + c * size;
    const float* second = b + c * size;
    const auto [first_sum, second_sum] =
        sum_vectors<2>(size, [&]<class Vector>(std::ptrdiff_t i, Vector) {
          const auto weights = load_vector<Vector>(weight + i);
          return std::array{weights * load_vector<Vector>(first + i),
                            weights * load_vector<Vector>(second + i)};
        });
    const float first_mean = first_sum / mass;
    const float second_mean = second_sum / mass;
    const auto products = sum_vectors<3>(size, [&]<class Vector>(std::ptrdiff_t i, Vector) {
      const auto weights = load_vector<Vector>(weight + i);
      const Vector x = load_vector<Vector>(first + i) - first_mean;
      const Vector y = load_vector<Vector>(second + i) - second_mean;
      return std::array{weights * x * y, weights * x * x, weights * y * y};
    });
    cross += products[0];
    energy_a += products[1];
    energy_b += products[2];
  }
  return energy_a * energy_b > 0 ? static_cast<float>(cross / std::sqrt(energy_a * energy_b)) : 0;
}

}  // namespace autoaam::kernels
