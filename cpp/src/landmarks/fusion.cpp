// The prior is a scale mixture of Gaussians with a broad outlier term, and the likelihood is the
// heatmap's modes plus a uniform miss term. Their product is a Gaussian mixture in closed form.
#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <numbers>

#include "autoaam/landmarks.hpp"
#include "geometry/similarity.hpp"
#include "geometry/transforms.hpp"
#include "support/check.hpp"

namespace autoaam {

namespace {

using Covariance = Eigen::Matrix2d;

struct PriorComponent {
  double weight, deviation;
};
constexpr std::array<PriorComponent, 3> inlier_components = {
    {{0.55, 0.6}, {0.35, 1.2}, {0.1, 2.5}}};
using Prior = std::array<PriorComponent, inlier_components.size() + 1>;
constexpr double outlier_deviation = 0.4;  // object sizes
// The same for an exemplar that a search has placed.
constexpr double exemplar_scale = 1.5;
constexpr double exemplar_outlier_rate = 0.1;
// Of the kernel at an exemplar's point that is further than outlier_deviation from the prior.
constexpr double rare_pose_deviation = 0.15;
constexpr double uniform_area = 2;  // squared object sizes

// A mode is its target Gaussian convolved with the network's uncertainty. Truncation removes a
// little of the target's variance.
constexpr double target_variance = 0.92 * target_deviation * target_deviation;
constexpr double base_miss_rate = 0.05;  // how often a confident heatmap is wrong

constexpr int median_iterations = 10;

Covariance deconvolve_mode(const HeatmapMode& mode, double cell, double mode_deviation) {
  const auto [xx, xy, yy] = mode.covariance;
  Eigen::SelfAdjointEigenSolver<Covariance> solver;
  solver.computeDirect(Covariance{{xx, xy}, {xy, yy}});
  const Eigen::Vector2d variances =
      (solver.eigenvalues().array() - target_variance * cell * cell).max(0) +
      std::pow(mode_deviation * cell, 2);
  return solver.eigenvectors() * variances.asDiagonal() * solver.eigenvectors().transpose();
}

Prior make_prior(double deviation, double outlier_rate, double object_size) {
  Prior prior;
  for (std::size_t i = 0; i < inlier_components.size(); ++i) {
    const auto [weight, scale] = inlier_components[i];
    prior[i] = {(1 - outlier_rate) * weight, scale * deviation};
  }
  prior.back() = {outlier_rate, outlier_deviation * object_size};
  return prior;
}

// The product of one mode with the prior, reduced to its first two moments.
PosteriorMode multiply_by_prior(const HeatmapMode& mode, const Covariance& covariance,
                                Point prior_mean, const Prior& prior) {
  const Eigen::Vector2d offset(mode.mean.x - prior_mean.x, mode.mean.y - prior_mean.y);
  double total = 0;
  Eigen::Vector2d sum = Eigen::Vector2d::Zero();
  double square_sum = 0;
  for (const auto [weight, deviation] : prior) {
    const double variance = deviation * deviation;
    const Covariance precision = (covariance + variance * Covariance::Identity()).inverse();
    const double evidence = weight * std::sqrt(precision.determinant()) / (2 * std::numbers::pi) *
                            std::exp(-offset.dot(precision * offset) / 2);
    const Eigen::Vector2d mean = variance * precision * offset;
    total += evidence;
    sum += evidence * mean;
    square_sum += evidence * (variance * (precision * covariance).trace() + mean.squaredNorm());
  }
  total += 1e-300;
  const Eigen::Vector2d mean = sum / total;
  return {mode.mass * total, prior_mean + Point{mean.x(), mean.y()},
          std::max(square_sum / total - mean.squaredNorm(), 1e-6 * covariance.trace())};
}

// The prior density at `position` that the rare poses among the exemplars add for point `k`: a
// kernel density estimate, whose mass is at most the rate at which the prior misses that point.
double compute_rare_pose_density(const Detection& detection, const ObjectFrame& frame,
                                 std::size_t k, double outlier_rate, Point position) {
  const std::size_t point_count = frame.reference.size();
  const Affine to_frame = to_affine(detection.pose).inverse();
  const Point prior = to_frame(detection.prior[k]);
  const Point target = to_frame(position);
  const double variance = rare_pose_deviation * rare_pose_deviation;
  double sum = 0;
  double rare_count = 0;
  for (std::size_t index = k; index < frame.exemplars.size(); index += point_count) {
    const Point point = frame.exemplars[index];
    if (dot(point - prior, point - prior) < outlier_deviation * outlier_deviation) continue;
    sum += std::exp(-dot(point - target, point - target) / (2 * variance));
    ++rare_count;
  }
  if (rare_count == 0) return 0;
  const std::size_t exemplar_count = frame.exemplars.size() / point_count;
  const double weight =
      std::min(outlier_rate / rare_count, 1 / static_cast<double>(exemplar_count));
  return weight * sum / (2 * std::numbers::pi * variance * std::norm(detection.pose.factor));
}

}  // namespace

Posterior fuse_detection(const Detection& detection, const ObjectFrame& frame,
                         const Calibration& calibration, double cell_size) {
  const std::size_t count = detection.prior.size();
  for (const auto* values :
       {&frame.exemplar_errors, &calibration.prior_errors, &calibration.outlier_rates,
        &calibration.error_floors, &calibration.visibility_gains})
    require_size("an array of the calibration", values->size(), count);
  const double size = std::abs(detection.pose.factor);
  const double area = uniform_area * size * size;
  Posterior posterior{.object_size = size,
                      .error_gain = calibration.error_gain,
                      .support = detection.support / calibration.typical_support,
                      .is_relocated = detection.is_relocated,
                      .is_mirrored = fit_pose(frame.reference, detection.prior).mirrored};
  for (std::size_t k = 0; k < count; ++k) {
    const double prior_error =
        size * (detection.is_relocated ? frame.exemplar_errors : calibration.prior_errors)[k];
    LandmarkPosterior landmark{.prior_mean = detection.prior[k],
                               .error_floor = size * calibration.error_floors[k]};
    const double outlier_rate =
        detection.is_relocated ? exemplar_outlier_rate : calibration.outlier_rates[k];
    const double scale = detection.is_relocated ? exemplar_scale : calibration.prior_scale;
    const Prior prior =
        make_prior(std::min(scale * prior_error, outlier_deviation * size), outlier_rate, size);
    double miss_rate = 1 + base_miss_rate;
    for (const HeatmapMode& mode : detection.modes[k]) {
      miss_rate -= mode.mass;
      const Covariance covariance =
          deconvolve_mode(mode, size * cell_size, calibration.mode_deviation);
      landmark.modes.push_back(multiply_by_prior(mode, covariance, landmark.prior_mean, prior));
      landmark.modes.back().weight +=
          mode.mass * compute_rare_pose_density(detection, frame, k, outlier_rate, mode.mean);
    }
    // If the network misses a point that it usually finds, the prior is in doubt too.
    const double miss_error = 2 * prior_error + outlier_rate * outlier_deviation * size;
    landmark.modes.push_back({miss_rate / area, landmark.prior_mean, miss_error * miss_error});
    double total = 0;
    for (const PosteriorMode& mode : landmark.modes) total += mode.weight;
    for (PosteriorMode& mode : landmark.modes) mode.weight /= total;
    if (const double gain = calibration.visibility_gains[k]; gain > 0) {
      const double presence = detection.presence[k];
      landmark.visibility = gain * presence / (gain * presence + 1 - presence);
    }
    posterior.landmarks.push_back(std::move(landmark));
  }
  return posterior;
}

Landmarks estimate_landmarks(const Posterior& posterior) {
  Landmarks result{.object_size = posterior.object_size,
                   .is_found = posterior.support >= min_found_support,
                   .is_relocated = posterior.is_relocated,
                   .is_mirrored = posterior.is_mirrored};
  for (const LandmarkPosterior& landmark : posterior.landmarks) {
    Point point = std::ranges::max(landmark.modes, {}, &PosteriorMode::weight).mean;
    double expected_distance = 0;
    for (int iteration = 0; iteration < median_iterations; ++iteration) {  // Weiszfeld's algorithm
      Point sum;
      double total = expected_distance = 0;
      for (const auto& [weight, mean, variance] : landmark.modes) {
        const double distance = std::sqrt(dot(mean - point, mean - point) + variance + 1e-12);
        expected_distance += weight * distance;
        sum = sum + weight / distance * mean;
        total += weight / distance;
      }
      point = (1 / total) * sum;
    }
    result.points.push_back(point);
    result.uncertainty.push_back(
        std::hypot(posterior.error_gain * expected_distance, landmark.error_floor));
    result.visibility.push_back(landmark.visibility);
  }
  return result;
}

}  // namespace autoaam
