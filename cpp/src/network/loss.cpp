#include "loss.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "autoaam/network.hpp"

namespace autoaam {

namespace {

constexpr int target_radius = 3;    // cells
constexpr double border_width = 2;  // cells beyond the crop, in which a point has no target

// A normalised Gaussian along one axis, over the cells from `first` up to `end`.
struct Profile {
  Profile(double centre, int size)
      : first(std::max(static_cast<int>(std::lround(centre)) - target_radius, 0)),
        end(std::min(static_cast<int>(std::lround(centre)) + target_radius + 1, size)) {
    float sum = 0;
    for (int i = first; i < end; ++i) {
      const double distance = (i - centre) / target_deviation;
      sum += values[i - first] = static_cast<float>(std::exp(-distance * distance / 2));
    }
    for (float& value : values) value /= sum;
  }

  int first, end;
  std::array<float, 2 * target_radius + 1> values{};
};

double subtract_target(kernels::FeatureMap heatmaps, int index, Point point) {
  const Profile along_x(point.x, heatmaps.width);
  const Profile along_y(point.y, heatmaps.height);
  double divergence = 0;
  for (int y = along_y.first; y < along_y.end; ++y) {
    for (int x = along_x.first; x < along_x.end; ++x) {
      const float target = along_x.values[x - along_x.first] * along_y.values[y - along_y.first];
      float& value = heatmaps.get_pixel(x, y)[index];
      divergence += target * std::log(target / value);
      value -= target;
    }
  }
  return divergence;
}

}  // namespace

double convert_to_loss_gradient(kernels::FeatureMap heatmaps, const float* absent_probabilities,
                                std::span<const Point> points, const std::vector<bool>& is_hidden,
                                float* bias_gradient) {
  std::vector<float> weights(heatmaps.depth);
  std::fill_n(bias_gradient, heatmaps.depth, 0.F);
  double loss = 0;
  for (int index = 0; index < std::ssize(points); ++index) {
    const Point point = points[index];
    if (!is_hidden[index] && std::isnan(point.x + point.y)) continue;
    const double distance_outside = std::max(
        {-point.x, -point.y, point.x - (heatmaps.width - 1), point.y - (heatmaps.height - 1)});
    if (is_hidden[index] || distance_outside > border_width) {
      loss -= std::log(absent_probabilities[index]);
      bias_gradient[index] = 1 - absent_probabilities[index];
      weights[index] = 1;
    } else if (distance_outside <= 0) {
      loss += subtract_target(heatmaps, index, point);
      bias_gradient[index] = -absent_probabilities[index];
      weights[index] = 1;
    }
  }
  for (int i = 0; i < heatmaps.get_pixel_count(); ++i) {
    float* pixel = heatmaps.get_pixel(i, 0);
    for (int c = 0; c < heatmaps.depth; ++c) pixel[c] *= weights[c];
  }
  return loss;
}

}  // namespace autoaam
