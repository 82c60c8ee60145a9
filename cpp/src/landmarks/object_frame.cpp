#include "autoaam/landmarks.hpp"
#include "geometry/similarity.hpp"

namespace autoaam {

namespace {

// Costs of a pose, as fractions of the points' variance. Collinear points fit a reflection and a
// rotation equally well, and these decide.
constexpr double rotation_cost = 0.025;  // times 1 - cos(angle)
constexpr double reflection_cost = 0.02;
constexpr double reflection_ratio = 2;  // times the residual: a deformation may mimic a reflection

constexpr int max_stage_count = 4;
constexpr int max_search_pose_count = 256;

// The points that are not NaN, and their counterparts.
std::pair<Shape, Shape> select_valid_pairs(const Shape& reference, const Shape& points) {
  require_size("points", points.size(), reference.size());
  std::pair<Shape, Shape> pairs;
  for (std::size_t k = 0; k < points.size(); ++k) {
    if (std::isnan(points[k].x + points[k].y + reference[k].x)) continue;
    pairs.first.push_back(reference[k]);
    pairs.second.push_back(points[k]);
  }
  require(!pairs.first.empty(), "a pose needs at least one point that is not NaN");
  return pairs;
}

void check_values(const char* name, const std::vector<double>& values, std::size_t count,
                  double min_value, double max_value) {
  require_size(name, values.size(), count);
  for (const double value : values) require_range(name, value, min_value, max_value);
}

}  // namespace

SimilarityTransform fit_pose(const Shape& reference, const Shape& points) {
  const auto [source, target] = select_valid_pairs(reference, points);
  const Complex source_centre = to_complex(compute_centroid(source));
  const Complex target_centre = to_complex(compute_centroid(target));
  SimilarityTransform best{1, target_centre - source_centre};
  double best_cost = INFINITY;
  for (const bool is_mirrored : {false, true}) {
    const auto reflect = [&](Complex value) { return is_mirrored ? -std::conj(value) : value; };
    Complex covariance = 0;
    double source_variance = 0;
    double target_variance = 0;
    for (std::size_t k = 0; k < source.size(); ++k) {
      const Complex from = reflect(to_complex(source[k]) - source_centre);
      const Complex to = to_complex(target[k]) - target_centre;
      covariance += std::conj(from) * to;
      source_variance += std::norm(from);
      target_variance += std::norm(to);
    }
    const Complex factor = covariance / source_variance;
    const double residual = 1 - std::norm(covariance) / (source_variance * target_variance);
    const double cost = rotation_cost * (1 - std::cos(std::arg(factor))) +
                        (is_mirrored ? reflection_ratio * residual + reflection_cost : residual);
    if (cost < best_cost && std::abs(factor) > 1e-3) {  // false for coincident points
      best = {factor, target_centre - factor * reflect(source_centre), is_mirrored};
      best_cost = cost;
    }
  }
  return best;
}

SimilarityTransform ObjectFrame::estimate_pose(const Shape& points, double image_diagonal) const {
  if (normalizes_pose) return fit_pose(reference, points);
  require(!search_poses.empty(), "search_poses is empty");
  const double size = std::abs(search_poses[0].factor) * std::pow(image_diagonal, size_exponent);
  return {size, to_complex(compute_centroid(select_valid_pairs(reference, points).second))};
}

void LandmarkModel::validate() const {
  const std::size_t count = frame.reference.size();
  require_range("the number of landmark stages", std::ssize(stages), 1, max_stage_count);
  require_range("the number of search_poses", std::ssize(frame.search_poses), 1,
                max_search_pose_count);
  for (const SimilarityTransform& pose : frame.search_poses)
    require_range("a search pose's size", std::abs(pose.factor), 1e-4, limits::coordinate);
  require_range("size_exponent", frame.size_exponent, 0.0, 1.0);
  require(count > 0 && !frame.exemplars.empty() && frame.exemplars.size() % count == 0,
          "exemplars must hold one or more shapes of the reference's ", count, " points");
  for (const Shape* shape : {&frame.reference, &frame.exemplars}) {
    for (const Point point : *shape)
      require_range("a reference or exemplar point's norm", std::hypot(point.x, point.y), 0, 100);
  }
  check_values("exemplar_errors", frame.exemplar_errors, count, 1e-6, 100);
  if (!frame.symmetric_indices.empty())
    require_size("symmetric_indices", frame.symmetric_indices.size(), count);
  for (const int index : frame.symmetric_indices)
    require_range("symmetric_indices", index, 0, static_cast<int>(count) - 1);
  for (const auto& [network, cell_size, calibration] : stages) {
    network.validate();
    require_size("the network's points", network.point_count, count);
    require_range("cell_size", cell_size, 1e-3, 1.0);
    check_values("prior_errors", calibration.prior_errors, count, 1e-6, 100);
    check_values("outlier_rates", calibration.outlier_rates, count, 0, 1);
    check_values("error_floors", calibration.error_floors, count, 0, 100);
    check_values("visibility_gains", calibration.visibility_gains, count, 0, 1e9);
    require_range("prior_scale", calibration.prior_scale, 1e-3, 1e3);
    require_range("mode_deviation", calibration.mode_deviation, 1e-3, 1e3);
    require_range("typical_support", calibration.typical_support, 1e-6, 1.0);
    require_range("prior_reliability", calibration.prior_reliability, 0.0, 1.0);
    require_range("min_relocation_support", calibration.min_relocation_support, 0.0, 10.0);
    require_range("error_gain", calibration.error_gain, 0.0, 1e3);
  }
}

}  // namespace autoaam
