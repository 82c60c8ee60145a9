#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "autoaam/export.hpp"
#include "autoaam/span.hpp"

namespace autoaam {

/// 0-based, with pixel centres on integers.
struct Point {
  double x = 0;
  double y = 0;
};

/// A position for each vertex of a mesh (Baker eq. 5).
using Shape = std::vector<Point>;
using Triangle = std::array<std::int32_t, 3>;

/// A point fixed to a mesh. Outside the mesh, it is the nearest point on it plus an offset.
struct Anchor {
  std::int32_t triangle = 0;
  std::array<double, 3> weights{};
  Point offset;
};

/// A triangulated base shape. With any other shape it defines a piecewise-affine warp.
struct AUTOAAM_VISIBLE Mesh {
  Shape vertices;
  std::vector<Triangle> triangles;  ///< each with (b - a) x (c - a) > 0

  /// Throws Error unless every index is valid, every vertex used and every area positive.
  void validate() const;

  /// The pixels of a width x height image that `shape` covers, by triangle. A pixel on a shared
  /// edge belongs to exactly one triangle.
  [[nodiscard]] std::vector<Span> rasterise(std::span<const Point> shape, int width,
                                            int height) const;

  /// Writes height x width x 2 floats: the displacement of each pixel from `shape` to `other`.
  /// Pixels that `shape` does not cover get NaN.
  void flow(std::span<const Point> shape, std::span<const Point> other, int width, int height,
            std::span<float> out) const;

  /// Returns the barycentric coordinates of `points` in the mesh at `shape`.
  [[nodiscard]] std::vector<Anchor> locate(std::span<const Point> shape,
                                           std::span<const Point> points) const;

  /// Interpolates `anchors` at `shape`. Offsets follow the least-squares affine map from
  /// `vertices`.
  [[nodiscard]] std::vector<Point> place(std::span<const Point> shape,
                                         std::span<const Anchor> anchors) const;

  /// `shape`, with vertices moved towards `fallback` wherever a triangle is flipped or nearly
  /// degenerate. An empty `fallback` means the base shape, aligned to `shape`.
  [[nodiscard]] Shape unfold(std::span<const Point> shape,
                             std::span<const Point> fallback = {}) const;
};

}  // namespace autoaam
