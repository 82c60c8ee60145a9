#include "autoaam/tracker.hpp"

#include "fitter_state.hpp"

namespace autoaam {

namespace {

constexpr double search_ratio = 0.8;  // of the recent confidence; below it, the frame is searched
constexpr double confidence_rate = 0.1;  // a new frame's weight in the recent confidence

}  // namespace

Tracker::Tracker(Model model, const FitOptions& options) : fitter_(std::move(model), options) {}

Tracker::Tracker(Fitter fitter) : fitter_(std::move(fitter)) {}

void Tracker::reset(Start start) {
  last_ = std::move(start);
  confidence_.reset();
  last_points_.clear();
  filter_ = {};
}

Fit Tracker::track(const SampledImage& frame) {
  const Fitter::State& state = *fitter_.state_;
  const SampledImage inpainted = state.model.scene.inpaint_overlay(frame);
  Fit fit = state.fit_mesh(inpainted, last_, true);
  std::optional<Posterior> posterior = state.locate_landmarks(frame, fit, last_points_);
  const bool is_supported = posterior && posterior->support >= min_found_support;
  if (!fit.searched && !is_supported &&
      (!fit.found || fit.confidence < search_ratio * confidence_.value_or(0))) {
    Fit other = state.fit_mesh(inpainted, Search{}, true);
    if (!fit.found || (other.found && other.confidence > fit.confidence)) {
      fit = std::move(other);
      if (fit.found) posterior = state.locate_landmarks(frame, fit, {});
    }
    fit.searched = true;
  }
  const double mesh_confidence = fit.confidence;
  std::optional<Landmarks> landmarks;
  if (posterior) {
    posterior = filter_.filter_modes(std::move(*posterior));
    landmarks = estimate_landmarks(*posterior);
    landmarks->points = filter_.reduce_jitter(*posterior, std::move(landmarks->points));
  }
  fit = state.complete_fit(inpainted, std::move(fit), std::move(landmarks));
  if (fit.found) {
    last_ = fit.shape;
    last_points_ = fit.points;
    confidence_ =
        std::lerp(confidence_.value_or(mesh_confidence), mesh_confidence, confidence_rate);
  } else if (!std::holds_alternative<Shape>(last_)) {
    last_ = Search{};  // a mesh is kept, since the object often reappears where it was occluded
  }
  return fit;
}

}  // namespace autoaam
