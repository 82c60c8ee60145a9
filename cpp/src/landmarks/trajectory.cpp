#include <ranges>

#include "autoaam/posterior.hpp"
#include "geometry/transforms.hpp"
#include "support/check.hpp"

namespace autoaam {

namespace {

constexpr double initial_step_length = 0.05;  // object sizes a frame
constexpr double step_length_decay = 0.9;
constexpr double max_step_growth = 4;  // of one step over the running mean, as counted in it
constexpr double step_width = 3;       // of the transition density, in mean steps
constexpr double jump_density = 1e-3;  // relative to the density's peak
// Consecutive frames repeat the network's mistakes, so their evidence is not independent.
constexpr double message_exponent = 0.8;
constexpr double jitter_gain = 0.5;

double compute_median(std::vector<double> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

// The object's motion, which is subtracted from each landmark's step.
Point compute_median_motion(const Shape& before, const Shape& after) {
  if (before.size() < 3) return {};
  std::vector<double> xs;
  std::vector<double> ys;
  for (std::size_t k = 0; k < before.size(); ++k) {
    xs.push_back(after[k].x - before[k].x);
    ys.push_back(after[k].y - before[k].y);
  }
  return {compute_median(std::move(xs)), compute_median(std::move(ys))};
}

void normalize_weights(std::vector<PosteriorMode>& modes) {
  double total = 0;
  for (PosteriorMode& mode : modes) total += mode.weight += 1e-100;
  for (PosteriorMode& mode : modes) mode.weight /= total;
}

}  // namespace

Posterior TrajectoryFilter::filter_modes(Posterior posterior) {
  const std::size_t count = posterior.landmarks.size();
  if (previous_.landmarks.empty()) {
    step_lengths_.assign(count, initial_step_length);
    return previous_ = std::move(posterior);
  }
  require_size("the posterior's landmarks", count, previous_.landmarks.size());
  const Shape before = estimate_landmarks(previous_).points;
  const Shape after = estimate_landmarks(posterior).points;
  const Point motion = compute_median_motion(before, after);
  // A landmark either moves with the object or is static.
  const auto get_squared_step = [&](Point step) {
    return std::min(dot(step - motion, step - motion), dot(step, step));
  };
  for (std::size_t k = 0; k < count; ++k) {
    const double width = step_width * step_lengths_[k] * posterior.object_size;
    for (PosteriorMode& mode : posterior.landmarks[k].modes) {
      double message = jump_density;
      for (const PosteriorMode& earlier : previous_.landmarks[k].modes) {
        const double variance = width * width + mode.variance + earlier.variance + 1e-12;
        const double falloff = 1 + get_squared_step(mode.mean - earlier.mean) / variance;
        message += earlier.weight / (falloff * falloff);
      }
      mode.weight *= std::pow(message, message_exponent);
    }
    normalize_weights(posterior.landmarks[k].modes);
    const double step = std::sqrt(get_squared_step(after[k] - before[k])) / posterior.object_size;
    step_lengths_[k] +=
        (1 - step_length_decay) *
        (std::min(step, max_step_growth * step_lengths_[k] + 0.01) - step_lengths_[k]);
  }
  return previous_ = std::move(posterior);
}

Shape TrajectoryFilter::reduce_jitter(const Posterior& posterior, Shape points) {
  require_size("points", points.size(), posterior.landmarks.size());
  const bool has_history = offsets_.size() == points.size();
  offsets_.resize(points.size());
  for (std::size_t k = 0; k < points.size(); ++k) {
    const LandmarkPosterior& landmark = posterior.landmarks[k];
    if (has_history) {
      const Point change = offsets_[k] - (points[k] - landmark.prior_mean);
      const double variance = std::ranges::max(landmark.modes, {}, &PosteriorMode::weight).variance;
      const double agreement = std::exp(-dot(change, change) / (2 * variance + 1e-12));
      points[k] = points[k] + jitter_gain * agreement * change;
    }
    offsets_[k] = points[k] - landmark.prior_mean;
  }
  return points;
}

std::vector<Landmarks> smooth_trajectories(std::vector<Posterior> posteriors) {
  // The two-filter formula: the backward filter's weights times the forward filter's messages.
  std::vector<Posterior> backward(posteriors.size());
  const auto reversed = std::views::iota(std::size_t{0}, posteriors.size()) | std::views::reverse;
  TrajectoryFilter backward_filter;
  for (const std::size_t t : reversed) backward[t] = backward_filter.filter_modes(posteriors[t]);
  TrajectoryFilter forward_filter;
  std::vector<Landmarks> result;
  for (std::size_t t = 0; t < posteriors.size(); ++t) {
    const Posterior forward = forward_filter.filter_modes(posteriors[t]);
    for (std::size_t k = 0; k < forward.landmarks.size(); ++k) {
      auto& modes = posteriors[t].landmarks[k].modes;
      for (std::size_t j = 0; j < modes.size(); ++j) {
        modes[j].weight = forward.landmarks[k].modes[j].weight / (modes[j].weight + 1e-100) *
                          backward[t].landmarks[k].modes[j].weight;
      }
      normalize_weights(modes);
    }
    result.push_back(estimate_landmarks(posteriors[t]));
  }
  // Each direction lags, and their mean does not.
  std::vector<Shape> later(posteriors.size());
  for (const std::size_t t : reversed)
    later[t] = backward_filter.reduce_jitter(posteriors[t], result[t].points);
  for (std::size_t t = 0; t < posteriors.size(); ++t) {
    Shape& points = result[t].points;
    points = forward_filter.reduce_jitter(posteriors[t], points);
    for (std::size_t k = 0; k < points.size(); ++k) points[k] = 0.5 * (points[k] + later[t][k]);
  }
  return result;
}

}  // namespace autoaam
