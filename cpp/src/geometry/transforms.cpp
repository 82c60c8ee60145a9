#include "transforms.hpp"

namespace autoaam {

Point compute_centroid(std::span<const Point> points) {
  Point sum;
  for (const Point p : points) sum = sum + p;
  return (1 / static_cast<double>(points.size())) * sum;
}

Box compute_bounds(std::span<const Point> points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

namespace {

// The centroids of two sets of points, and the sums of (from or to) from^T about them.
struct Moments {
  Point from, to;
  Affine source_scatter{{}, {}, {}}, cross_scatter{{}, {}, {}};

  [[nodiscard]] Affine align_centroids(Affine map) const {
    map.shift = to - map.linear(from);
    return map;
  }
};

// In one pass, about the first points, which are near enough to the centroids to avoid
// cancellation.
Moments compute_moments(std::span<const Point> from, std::span<const Point> to) {
  Moments sums;
  if (from.empty()) return sums;
  const auto add = [&](Point a, Point b, double weight) {
    sums.source_scatter.along_x = sums.source_scatter.along_x + weight * a.x * a;
    sums.source_scatter.along_y = sums.source_scatter.along_y + weight * a.y * a;
    sums.cross_scatter.along_x = sums.cross_scatter.along_x + weight * a.x * b;
    sums.cross_scatter.along_y = sums.cross_scatter.along_y + weight * a.y * b;
  };
  for (std::size_t i = 0; i < from.size(); ++i) {
    const Point a = from[i] - from[0];
    const Point b = to[i] - to[0];
    sums.from = sums.from + a;
    sums.to = sums.to + b;
    add(a, b, 1);
  }
  const double inverse_count = 1 / static_cast<double>(from.size());
  add(sums.from, sums.to, -inverse_count);
  sums.from = from[0] + inverse_count * sums.from;
  sums.to = to[0] + inverse_count * sums.to;
  return sums;
}

}  // namespace

Affine fit_affine(std::span<const Point> from, std::span<const Point> to) {
  const Moments sums = compute_moments(from, to);
  return sums.align_centroids(sums.cross_scatter.compose(sums.source_scatter.inverse()));
}

Affine fit_similarity(std::span<const Point> from, std::span<const Point> to) {
  const Moments sums = compute_moments(from, to);
  const double norm = sums.source_scatter.along_x.x + sums.source_scatter.along_y.y;
  const double a = (sums.cross_scatter.along_x.x + sums.cross_scatter.along_y.y) / norm;
  const double b = (sums.cross_scatter.along_x.y - sums.cross_scatter.along_y.x) / norm;
  return sums.align_centroids({{a, b}, {-b, a}, {}});
}

Matrix make_similarity_modes(std::span<const Point> shape) {
  const Point centre = compute_centroid(shape);
  double norm = 0;
  for (const Point p : shape) norm += dot(p - centre, p - centre);
  const double unit = 1 / std::sqrt(static_cast<double>(shape.size()));
  Matrix modes(pose_modes, 2 * static_cast<int>(shape.size()));
  for (std::size_t v = 0; v < shape.size(); ++v) {
    const Point p = (1 / std::sqrt(norm)) * (shape[v] - centre);
    const Point displacements[pose_modes] = {{unit, 0}, {0, unit}, p, {-p.y, p.x}};
    for (int k = 0; k < pose_modes; ++k) {
      modes.row(k)[2 * v] = static_cast<float>(displacements[k].x);
      modes.row(k)[2 * v + 1] = static_cast<float>(displacements[k].y);
    }
  }
  return modes;
}

}  // namespace autoaam
