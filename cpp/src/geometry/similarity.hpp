// Similarity transforms as affine maps.
#pragma once

#include "autoaam/descriptors.hpp"
#include "support/check.hpp"
#include "transforms.hpp"

namespace autoaam {

using Complex = std::complex<double>;

inline Point to_point(Complex value) { return {value.real(), value.imag()}; }
inline Complex to_complex(Point point) { return {point.x, point.y}; }

// From cells to the image.
inline Affine to_affine(const SimilarityTransform& transform) {
  const auto& [factor, centre, mirrored] = transform;
  require_points("a similarity transform", std::array{to_point(factor), to_point(centre)});
  require(std::abs(factor) > 1e-6, "a similarity transform has a scale of 0");
  return {to_point(mirrored ? -factor : factor), to_point(factor * Complex{0, 1}),
          to_point(centre)};
}

}  // namespace autoaam
