// Points and affine maps in the plane.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "autoaam/matrix.hpp"
#include "autoaam/mesh.hpp"
#include "autoaam/pyramid.hpp"
#include "kernels.hpp"

namespace autoaam {

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(double k, Point a) { return {k * a.x, k * a.y}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

// Twice the signed area.
inline double compute_double_area(std::span<const Point> shape, const Triangle& t) {
  return cross(shape[t[1]] - shape[t[0]], shape[t[2]] - shape[t[0]]);
}

// p -> p.x along_x + p.y along_y + shift
struct Affine {
  Point along_x{1, 0};
  Point along_y{0, 1};
  Point shift;

  [[nodiscard]] Point linear(Point p) const { return p.x * along_x + p.y * along_y; }
  [[nodiscard]] Point operator()(Point p) const { return linear(p) + shift; }
  [[nodiscard]] double determinant() const { return cross(along_x, along_y); }
  [[nodiscard]] double scale() const { return std::sqrt(std::abs(determinant())); }

  [[nodiscard]] Affine linear_inverse() const {
    const double k = 1 / determinant();
    return {k * Point{along_y.y, -along_x.y}, k * Point{-along_y.x, along_x.x}, {}};
  }

  [[nodiscard]] Affine inverse() const {
    Affine result = linear_inverse();
    result.shift = -1 * result.linear(shift);
    return result;
  }

  // This map applied after `first`.
  [[nodiscard]] Affine compose(const Affine& first) const {
    return {linear(first.along_x), linear(first.along_y), (*this)(first.shift)};
  }

  [[nodiscard]] kernels::Affine to_float() const {
    const auto f = [](double value) { return static_cast<float>(value); };
    return {f(along_x.x), f(along_y.x), f(shift.x), f(along_x.y), f(along_y.y), f(shift.y)};
  }
};

// Takes the barycentric weights of a triangle's second and third corners to its points.
inline Affine make_barycentric_map(std::span<const Point> shape, const Triangle& t) {
  return {shape[t[1]] - shape[t[0]], shape[t[2]] - shape[t[0]], shape[t[0]]};
}

inline Shape transform_points(const Affine& map, std::span<const Point> points) {
  Shape result(points.size());
  std::ranges::transform(points, result.begin(), map);
  return result;
}

Point compute_centroid(std::span<const Point> points);
Box compute_bounds(std::span<const Point> points);

// The least-squares maps from one set of points to another.
Affine fit_affine(std::span<const Point> from, std::span<const Point> to);
Affine fit_similarity(std::span<const Point> from, std::span<const Point> to);

inline bool is_mirrored(std::span<const Point> base, std::span<const Point> shape) {
  return fit_affine(base, shape).determinant() < 0;
}

// `box` with a margin for the motion of its content.
inline Box expand_box(const Box& box) {
  const double margin = 0.5 * std::max(box.width, box.height) + 8;
  return {box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

constexpr int pose_modes = 4;

// Orthonormal displacements, one a row, that span a shape's similarity transforms.
Matrix make_similarity_modes(std::span<const Point> shape);

}  // namespace autoaam
