#include "autoaam/filters.hpp"

#include "support/check.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

// Running sums down the columns, for all columns at once.
Rows<float> box_filter_columns(const Rows<float>& plane, int radius) {
  const int last = static_cast<int>(plane.rows()) - 1;
  const auto row = [&](int y) { return plane.row(std::clamp(y, 0, last)).data(); };
  const int inside = std::min(radius, last);
  Eigen::RowVectorXd sums = plane.topRows(inside + 1).cast<double>().colwise().sum() +
                            radius * plane.row(0).cast<double>() +
                            (radius - inside) * plane.row(last).cast<double>();
  const double weight = 1.0 / (2 * radius + 1);
  Rows<float> result(plane.rows(), plane.cols());
  for (int y = 0; y <= last; ++y) {
    const float* entering = row(y + radius + 1);
    const float* leaving = row(y - radius);
    for (Eigen::Index x = 0; x < plane.cols(); ++x) {
      result(y, x) = static_cast<float>(weight * sums[x]);
      sums[x] += static_cast<double>(entering[x]) - leaving[x];
    }
  }
  return result;
}

}  // namespace

void blur_by_tent(std::span<float> planes, int width, int height, int radius) {
  require_image_size(width, height, 1);
  require_range("radius", radius, 0, 1 << 28);
  const std::size_t size = static_cast<std::size_t>(width) * height;
  require(planes.size() % size == 0, "the values must be whole planes of ", size);
  const auto apply_tent_filter = [&](const Rows<float>& plane) {
    return box_filter_columns(box_filter_columns(plane, radius), radius);
  };
  for (std::size_t first = 0; first < planes.size(); first += size) {
    Eigen::Map<Rows<float>> plane(&planes[first], height, width);
    plane = apply_tent_filter(apply_tent_filter(plane).transpose()).transpose();
  }
}

}  // namespace autoaam
