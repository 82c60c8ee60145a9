#include "autoaam/mesh_fitter.hpp"

#include "lazy.hpp"
#include "object_crop.hpp"
#include "object_locator.hpp"
#include "pixels.hpp"
#include "stages.hpp"

namespace autoaam {

struct MeshFitter::State {
  explicit State(Model source) : model(std::move(source)) { model.validate(); }

  Model model;
  Lazy<ObjectLocator> locator;
  Lazy<Stages> stages;
};

MeshFitter::MeshFitter(Model model) : state_(std::make_shared<State>(std::move(model))) {}

const Model& MeshFitter::get_model() const { return state_->model; }

const Detector& MeshFitter::get_detector() const {
  const Model& model = get_model();
  return model.detector ? *model.detector : state_->locator.get(model).get_detector();
}

MeshFit MeshFitter::fit(const SampledImage& image, const Start& start,
                        const Exclusion* exclusion) const {
  return align(image, detect(image, start, exclusion), exclusion);
}

MeshFit MeshFitter::fit(const Pyramid& image, const Shape& start) const {
  require_shape("the start", start, get_model().mesh);
  return align(image, state_->locator.get(get_model()).match_near(image.with_channels(1), start));
}

MeshFit MeshFitter::detect(const SampledImage& image, const Start& start,
                           const Exclusion* exclusion) const {
  const auto locate = [&](const ObjectLocator& locator) {
    return std::visit([&](const auto& hint) { return locator.locate(image, hint); }, start);
  };
  if (exclusion == nullptr) return locate(state_->locator.get(get_model()));
  exclusion->detector.validate();
  return locate(ObjectLocator(get_model(), exclusion->detector));
}

MeshFit MeshFitter::align(const SampledImage& image, MeshFit initial,
                          const Exclusion* exclusion) const {
  const Model& model = get_model();
  require(!model.stages.empty(), "the model has no stages");
  require_shape("the start", initial.shape, model.mesh);
  const bool uses_colour =
      std::ranges::any_of(model.stages, [](const Stage& stage) { return stage.channels == 3; }) &&
      has_colour(image.pixels);
  const ObjectCrop crop(model.scene, image, model.mesh.vertices, initial.shape, uses_colour ? 3 : 1,
                        model.stages.front().scale, model.stages.back().scale);
  initial.shape = crop.start;
  initial.mirrored = crop.mirrored;
  MeshFit fit = align(crop.pyramid, std::move(initial), exclusion);
  fit.shape = transform_points(crop.reflection, fit.shape);
  return fit;
}

MeshFit MeshFitter::align(const Pyramid& image, MeshFit fit, const Exclusion* exclusion) const {
  const Model& model = get_model();
  require_shape("the start", fit.shape, model.mesh);
  Alignment aligned = state_->stages.get(model).align(image, fit.shape, exclusion);
  fit.shape = std::move(aligned.shape);
  fit.iterations = aligned.iterations;
  fit.stop_reason = StopReason::converged;  // the stages take a bounded number of steps
  fit.scores.quality = compute_match_quality(aligned.correlation, aligned.visible);
  fit.confidence = compute_match_confidence(fit.scores.quality, aligned.roughness);
  if (fit.scores.log_odds < min_log_odds) fit.confidence /= 2;
  fit.classify_scores(model.thresholds.value_or(StatusThresholds{}));
  return fit;
}

double compute_mean_radius(const Landmarks& landmarks) {
  require_size("visibility", landmarks.visibility.size(), landmarks.uncertainty.size());
  double sum = 0;
  double total_weight = 0;
  for (std::size_t k = 0; k < landmarks.uncertainty.size(); ++k) {
    const double weight = landmarks.visibility[k] + 1e-6;
    sum += weight * landmarks.uncertainty[k];
    total_weight += weight;
  }
  return sum / total_weight;
}

MeshFit apply_landmarks(const Model& model, MeshFit fit, const Landmarks& landmarks) {
  if (fit.status == Status::outlier && !landmarks.is_found) return fit;
  const bool is_found = fit.found || landmarks.is_found;
  if (landmarks.is_relocated) {
    fit.shape.clear();
    fit.mirrored = landmarks.is_mirrored;
  }
  fit.shape = model.constrain_mesh(fit.shape, landmarks.points, fit.mirrored);
  const double radius_ratio =
      compute_mean_radius(landmarks) / (doubtful_radius * landmarks.object_size);
  fit.confidence = 1 / (1 + radius_ratio);
  if (!fit.found) fit.stop_reason = StopReason::converged;
  const Status reliable_status = fit.mirrored ? Status::mirrored : Status::ok;
  fit.set_status(landmarks.is_found && radius_ratio < 1 ? reliable_status : Status::doubtful);
  fit.set_found(is_found);
  return fit;
}

}  // namespace autoaam
