#include "autoaam/mesh.hpp"

#include <limits>

#include "support/check.hpp"
#include "transforms.hpp"

namespace autoaam {

namespace {

// A triangle may shrink to this fraction of its area, after the whole mesh's change of size.
constexpr double min_area_ratio = 0.04;

void require_corners(const Mesh& mesh) {
  require(!mesh.triangles.empty(), "the mesh has no triangles");
  for (const Triangle& triangle : mesh.triangles) {
    for (const int corner : triangle) {
      require(corner >= 0 && corner < std::ssize(mesh.vertices), "a triangle names vertex ", corner,
              ", but the mesh has ", mesh.vertices.size());
    }
  }
}

int find_first_pixel(double position, int size) {
  return position > 0 ? static_cast<int>(std::ceil(std::min<double>(position, size))) : 0;
}

// Both triangles at an edge call this with the same arguments, so they agree to the last bit.
double intersect_edge(Point upper, Point lower, double y) {
  return upper.x + (y - upper.y) * (lower.x - upper.x) / (lower.y - upper.y);
}

Anchor find_nearest_edge_point(const Mesh& mesh, std::span<const Point> shape, Point point) {
  Anchor best;
  double min_squared_distance = std::numeric_limits<double>::infinity();
  for (int t = 0; t < std::ssize(mesh.triangles); ++t) {
    for (int i = 0; i < 3; ++i) {
      const int j = (i + 1) % 3;
      const Point start = shape[mesh.triangles[t][i]];
      const Point edge = shape[mesh.triangles[t][j]] - start;
      const double along =
          std::clamp(dot(point - start, edge) / (dot(edge, edge) + 1e-300), 0.0, 1.0);
      const Point offset = point - start - along * edge;
      if (dot(offset, offset) < min_squared_distance) {
        min_squared_distance = dot(offset, offset);
        best = {t, {}, offset};
        best.weights[i] = 1 - along;
        best.weights[j] = along;
      }
    }
  }
  return best;
}

}  // namespace

void Mesh::validate() const {
  require_range("the number of vertices", std::ssize(vertices), 3, limits::vertices);
  require(triangles.size() <= 2 * vertices.size(),
          "the mesh has more triangles than a planar mesh can have");
  require_points("the mesh", vertices);
  require_corners(*this);
  std::vector<bool> used(vertices.size());
  double total = 0;
  for (const Triangle& triangle : triangles) {
    require(compute_double_area(vertices, triangle) > 1e-12,
            "a triangle of the mesh is flat or flipped");
    total += compute_double_area(vertices, triangle) / 2;
    for (const int corner : triangle) used[corner] = true;
  }
  require(std::find(used.begin(), used.end(), false) == used.end(),
          "a vertex of the mesh is in no triangle");
  const Box box = compute_bounds(vertices);
  require(total <= 1.001 * box.width * box.height, "the triangles of the mesh overlap");
}

std::vector<Span> Mesh::rasterise(std::span<const Point> shape, int width, int height) const {
  require_shape("the shape", shape, *this);
  require_corners(*this);
  require_image_size(width, height, 1);
  std::vector<Span> spans;
  for (int t = 0; t < std::ssize(triangles); ++t) {
    std::array corners = {shape[triangles[t][0]], shape[triangles[t][1]], shape[triangles[t][2]]};
    std::ranges::sort(corners, {}, &Point::y);
    const auto [top, middle, bottom] = corners;
    const int last = find_first_pixel(bottom.y, height);
    for (int y = find_first_pixel(top.y, height); y < last; ++y) {
      const double one = intersect_edge(top, bottom, y);
      const double other =
          y < middle.y ? intersect_edge(top, middle, y) : intersect_edge(middle, bottom, y);
      const int begin = find_first_pixel(std::min(one, other), width);
      const int end = find_first_pixel(std::max(one, other), width);
      if (begin < end) spans.push_back({y, begin, end, t});
    }
  }
  return spans;
}

void Mesh::flow(std::span<const Point> shape, std::span<const Point> other, int width, int height,
                std::span<float> out) const {
  const std::vector<Span> spans = rasterise(shape, width, height);
  require_shape("the other shape", other, *this);
  require_size("the flow", out.size(), 2 * static_cast<std::size_t>(width) * height);
  std::ranges::fill(out, std::numeric_limits<float>::quiet_NaN());
  for (const auto& [y, begin, end, t] : spans) {
    const Affine map = make_barycentric_map(other, triangles[t])
                           .compose(make_barycentric_map(shape, triangles[t]).inverse());
    float* row = &out[2 * static_cast<std::size_t>(y) * width];
    for (int x = begin; x < end; ++x) {
      const Point pixel{static_cast<double>(x), static_cast<double>(y)};
      const Point displacement = map(pixel) - pixel;
      row[2 * x] = static_cast<float>(displacement.x);
      row[2 * x + 1] = static_cast<float>(displacement.y);
    }
  }
}

std::vector<Anchor> Mesh::locate(std::span<const Point> shape,
                                 std::span<const Point> points) const {
  require_shape("the shape", shape, *this);
  require_points("the points", points);
  require_corners(*this);
  std::vector<Affine> to_weights;
  to_weights.reserve(triangles.size());
  for (const Triangle& triangle : triangles)
    to_weights.push_back(make_barycentric_map(shape, triangle).inverse());
  const Affine to_base = fit_affine(vertices, shape).inverse();

  std::vector<Anchor> anchors;
  anchors.reserve(points.size());
  for (const Point point : points) {
    const auto match = std::ranges::find_if(to_weights, [&](const Affine& map) {
      const Point w = map(point);
      return w.x >= -1e-9 && w.y >= -1e-9 && w.x + w.y <= 1 + 1e-9;
    });
    if (match != to_weights.end()) {
      const Point w = (*match)(point);
      anchors.push_back(
          {static_cast<int>(match - to_weights.begin()), {1 - w.x - w.y, w.x, w.y}, {}});
    } else {
      anchors.push_back(find_nearest_edge_point(*this, shape, point));
      anchors.back().offset = to_base.linear(anchors.back().offset);
    }
  }
  return anchors;
}

std::vector<Point> Mesh::place(std::span<const Point> shape,
                               std::span<const Anchor> anchors) const {
  require_shape("the shape", shape, *this);
  require_corners(*this);
  const Affine affine = fit_affine(vertices, shape);
  std::vector<Point> points;
  points.reserve(anchors.size());
  for (const Anchor& anchor : anchors) {
    require_range("an anchor's triangle", anchor.triangle, 0,
                  static_cast<int>(triangles.size()) - 1);
    Point point = affine.linear(anchor.offset);
    for (int i = 0; i < 3; ++i)
      point = point + anchor.weights[i] * shape[triangles[anchor.triangle][i]];
    points.push_back(point);
  }
  return points;
}

Shape Mesh::unfold(std::span<const Point> shape, std::span<const Point> fallback) const {
  require_shape("the shape", shape, *this);
  require_corners(*this);
  Shape aligned;
  if (fallback.empty())
    fallback = aligned = transform_points(fit_similarity(vertices, shape), vertices);
  require_shape("the fallback shape", fallback, *this);

  const double floor = min_area_ratio * fit_similarity(vertices, fallback).determinant();
  Shape result(shape.begin(), shape.end());
  std::vector<double> weights(shape.size(), 1);
  // Terminates because weights only decrease, and a triangle whose corners all have weight 0 is as
  // in `fallback`.
  for (bool is_folded = true; is_folded;) {
    is_folded = false;
    for (const Triangle& triangle : triangles) {
      const double area = compute_double_area(result, triangle);
      if (area >= floor * compute_double_area(vertices, triangle) ||
          area >= compute_double_area(fallback, triangle))
        continue;
      const double max_weight =
          std::max({weights[triangle[0]], weights[triangle[1]], weights[triangle[2]]});
      for (const int v : triangle) {
        weights[v] = std::min(weights[v], std::max(0.9 * max_weight - 0.02, 0.0));
        result[v] = fallback[v] + weights[v] * (shape[v] - fallback[v]);
      }
      is_folded = is_folded || max_weight > 0;
    }
  }
  return result;
}

}  // namespace autoaam
