#include "heatmap_modes.hpp"

#include <utility>

namespace autoaam {

namespace {

constexpr int global_mode_count = 3;
constexpr int local_mode_count = 2;
constexpr int mode_radius = 3;              // cells
constexpr float min_relative_peak = 1e-4F;  // of the heatmap's mass
// A heatmap with much less mass than this has not seen its point, and is not scaled up to 1.
constexpr double presence_floor = 0.02;

// Returns the moments around a cell, and removes that mass from the heatmap.
HeatmapMode take_mode(kernels::FeatureMap heatmaps, int channel, int cell, const Affine& to_image) {
  const int peak_x = cell % heatmaps.width;
  const int peak_y = cell / heatmaps.width;
  HeatmapMode mode;
  auto& [xx, xy, yy] = mode.covariance;
  Point sum;
  for (int y = std::max(peak_y - mode_radius, 0);
       y <= std::min(peak_y + mode_radius, heatmaps.height - 1); ++y) {
    for (int x = std::max(peak_x - mode_radius, 0);
         x <= std::min(peak_x + mode_radius, heatmaps.width - 1); ++x) {
      const double mass = std::exchange(heatmaps.get_pixel(x, y)[channel], 0.F);
      const Point offset = to_image.linear({1.0 * x - peak_x, 1.0 * y - peak_y});
      mode.mass += mass;
      sum = sum + mass * offset;
      xx += mass * offset.x * offset.x;
      xy += mass * offset.x * offset.y;
      yy += mass * offset.y * offset.y;
    }
  }
  const Point mean = (1 / mode.mass) * sum;
  mode.covariance = {xx / mode.mass - mean.x * mean.x, xy / mode.mass - mean.x * mean.y,
                     yy / mode.mass - mean.y * mean.y};
  mode.mean = to_image({1.0 * peak_x, 1.0 * peak_y}) + mean;
  return mode;
}

}  // namespace

void extract_modes(kernels::FeatureMap heatmaps, const float* absent_probabilities,
                   const Affine& to_image, std::span<const double> prior_radii,
                   Detection& detection) {
  const int point_count = static_cast<int>(prior_radii.size());
  std::vector<float> thresholds;
  detection.presence.clear();
  for (const float absent : std::span(absent_probabilities, point_count)) {
    detection.presence.push_back(1 - absent);
    thresholds.push_back(min_relative_peak * (1 - absent + static_cast<float>(presence_floor)));
  }
  std::vector<std::vector<int>> cells(point_count);
  for (int cell = 0; cell < heatmaps.get_pixel_count(); ++cell) {
    const float* values = heatmaps.get_pixel(cell, 0);
    for (int k = 0; k < point_count; ++k) {
      if (values[k] > thresholds[k]) cells[k].push_back(cell);
    }
  }
  detection.modes.assign(point_count, {});
  for (int k = 0; k < point_count; ++k) {
    for (int rank = 0; rank < global_mode_count + local_mode_count && !cells[k].empty(); ++rank) {
      const auto get_score = [&](int cell) {
        const double value = heatmaps.get_pixel(cell, 0)[k];
        if (rank < global_mode_count) return value;
        const auto [row, column] = std::div(cell, heatmaps.width);
        const Point offset = to_image({1.0 * column, 1.0 * row}) - detection.prior[k];
        const double falloff = 1 + dot(offset, offset) / (prior_radii[k] * prior_radii[k]);
        return value / (falloff * falloff);
      };
      HeatmapMode mode =
          take_mode(heatmaps, k, std::ranges::max(cells[k], {}, get_score), to_image);
      mode.mass /= detection.presence[k] + presence_floor;
      detection.modes[k].push_back(mode);
      std::erase_if(cells[k], [&](int cell) { return heatmaps.get_pixel(cell, 0)[k] == 0; });
    }
  }
}

}  // namespace autoaam
