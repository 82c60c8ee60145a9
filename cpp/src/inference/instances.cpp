#include "autoaam/instances.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "geometry/transforms.hpp"
#include "image_buffer.hpp"
#include "support/check.hpp"

namespace autoaam {

namespace {

constexpr int max_instance_limit = 1000;
// Clutter can outscore a remaining object, so a rejected match is erased and the search repeated.
constexpr int max_rejection_count = 2;
// Of the mesh's size. Its margin is kept, because it may overlap a neighbouring object.
constexpr double erased_scale = 0.85;
// A match with a larger fraction of its vertices in an earlier one is a duplicate.
constexpr double max_overlap = 0.4;
constexpr int edge_count = 16;

// A convex polygon around a mesh, as the intersection of half-planes.
class ConvexRegion {
 public:
  ConvexRegion(const Shape& shape, double scale) : centre_(compute_centroid(shape)) {
    for (int edge = 0; edge < edge_count; ++edge) {
      const double angle = 2 * std::numbers::pi * edge / edge_count;
      normals_[edge] = {std::cos(angle), std::sin(angle)};
      for (const Point vertex : shape)
        offsets_[edge] = std::max(offsets_[edge], scale * dot(vertex - centre_, normals_[edge]));
    }
  }

  [[nodiscard]] bool contains(Point point) const {
    for (int edge = 0; edge < edge_count; ++edge)
      if (dot(point - centre_, normals_[edge]) > offsets_[edge]) return false;
    return true;
  }

 private:
  Point centre_;
  std::array<Point, edge_count> normals_{};
  std::array<double, edge_count> offsets_{};
};

template <class Visitor>
void visit_pixels(const ImageView& image, const Shape& shape, const Visitor& visit) {
  const Box box = compute_bounds(shape);
  const auto to_index = [](double coordinate, int size) {
    return static_cast<int>(std::clamp(std::ceil(coordinate), 0.0, 1.0 * size));
  };
  const int right = to_index(box.x + box.width, image.width);
  const int bottom = to_index(box.y + box.height, image.height);
  for (int y = to_index(box.y, image.height); y < bottom; ++y) {
    for (int x = to_index(box.x, image.width); x < right; ++x) visit(x, y, Point{1.0 * x, 1.0 * y});
  }
}

// Fills the inside of `shape` with the median of its margin, which is mostly background.
void erase_object(const Shape& shape, ImageBuffer& buffer) {
  const ImageView& image = buffer.get_image().pixels;
  const ConvexRegion inner(shape, erased_scale);
  const ConvexRegion outer(shape, 1);
  for (int channel = 0; channel < buffer.get_channel_count(); ++channel) {
    std::vector<float> margin;
    visit_pixels(image, shape, [&](int x, int y, Point point) {
      if (outer.contains(point) && !inner.contains(point))
        margin.push_back(read_pixel(image, x, y, channel));
    });
    if (margin.empty()) margin.push_back(read_pixel(image, 0, 0, channel));
    const auto median = margin.begin() + std::ssize(margin) / 2;
    std::ranges::nth_element(margin, median);
    visit_pixels(image, shape, [&](int x, int y, Point point) {
      if (inner.contains(point)) buffer.write_pixel(x, y, channel, *median);
    });
  }
}

double compute_overlap(const Shape& shape, const Shape& other) {
  const ConvexRegion region(other, erased_scale);
  const auto count = std::ranges::count_if(shape, [&](Point p) { return region.contains(p); });
  return static_cast<double>(count) / static_cast<double>(shape.size());
}

}  // namespace

std::vector<Fit> fit_instances(const Fitter& fitter, const ImageView& image, int max_instances) {
  require_range("max_instances", max_instances, 1, max_instance_limit);
  ImageBuffer remaining(image);
  std::vector<Fit> fits;
  for (int rejection_count = 0;
       std::ssize(fits) < max_instances && rejection_count < max_rejection_count;) {
    Fit fit = fitter.fit(remaining.get_image());
    // Another instance makes the search ambiguous, but not this match.
    if (fit.found && fit.scores.log_odds < min_log_odds)
      fit = fitter.fit(remaining.get_image(), compute_bounds(fit.shape));
    erase_object(fit.shape, remaining);
    if (fit.found && !fits.empty()) {  // the edge of an erased object can pass for an outline
      fit = fitter.fit(image, fit.shape);
      fit.searched = true;
    }
    const bool is_duplicate = std::ranges::any_of(fits, [&](const Fit& earlier) {
      return std::max(compute_overlap(fit.shape, earlier.shape),
                      compute_overlap(earlier.shape, fit.shape)) > max_overlap;
    });
    if (fit.found && !is_duplicate) {
      fits.push_back(std::move(fit));
    } else {
      ++rejection_count;
    }
  }
  return fits;
}

}  // namespace autoaam
