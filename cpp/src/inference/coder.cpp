#include "coder.hpp"

#include "model/shape_space.hpp"

namespace autoaam {

namespace {

// The correlation of a training image with its synthesis, from the unexplained variance.
double estimate_typical_correlation(const Model& model) {
  const Appearance& level = model.levels.empty() ? model.appearance : model.levels.back();
  const Frame frame(model.mesh, level.scale);
  const auto mask = view_dense(frame.mask()).array();
  double energy = 1e-30;
  for (std::size_t first = 0; first < level.pca.mean.size(); first += mask.size()) {
    const auto plane = view_dense(std::span(level.pca.mean).subspan(first, mask.size())).array();
    energy += ((plane - (plane * mask).sum() / mask.sum()).square() * mask).sum();
  }
  return std::sqrt((energy + view_dense(level.pca.variances).sum()) /
                   (energy + level.pca.total_variance));
}

}  // namespace

Coder::Coder(const Model& model, const FitOptions& options)
    : model_(&model),
      pixels_(model, model.appearance,
              {.max_iterations = 0,
               .robust = options.robust,
               .appearance_prior = options.appearance_prior}),
      typical_correlation_(estimate_typical_correlation(model)) {
  for (const Appearance& level : model.levels) levels_.emplace_back(model, level, options);
  if (model.fit_pixels) levels_.emplace_back(model, model.appearance, options);
}

Shape Coder::decode_shape(const Code& code) const {
  const Shape shape = decode_vertices(*model_, code);
  return model_->may_fold ? shape : model_->mesh.unfold(shape);
}

void Coder::descend(const Pyramid& image, Fit& fit) const {
  Descent descent{fit.shape};
  for (const FitLevel& level : levels_) descent = level.descend(image, descent);
  fit.code = encode_vertices(*model_, descent.shape);
  fit.shape = decode_shape(fit.code);
  fit.iterations = descent.iterations;
  fit.stop_reason = descent.stop_reason;
  measure_pixels(image, fit.shape, fit);
}

void Coder::encode(const Pyramid& image, Fit& fit) const {
  fit.code = encode_vertices(*model_, fit.shape);
  measure_pixels(image, decode_shape(fit.code), fit);
}

void Coder::measure_pixels(const Pyramid& image, const Shape& shape, Fit& fit) const {
  DataTerm& data = pixels_.measure(image, shape);
  fit.code.appearance_params.assign(data.params().begin(), data.params().end());
  fit.rms_error = std::sqrt(data.compute_mean_squared_error() / model_->channels);
  fit.scores.quality =
      compute_match_quality(data.compute_correlation(), data.compute_visible_fraction());
}

void Coder::score(const Pyramid& image, const Detector* detector, Fit& fit) const {
  if (!model_->levels.empty()) {
    const DataTerm& data = levels_[model_->levels.size() - 1].measure(image, fit.shape);
    fit.scores.quality =
        compute_match_quality(data.compute_correlation(), data.compute_visible_fraction());
  }
  if (fit.stop_reason == StopReason::lost) fit.scores.quality = 0;
  fit.confidence = compute_match_confidence(fit.scores.quality, 0);
  const StatusThresholds thresholds = make_status_thresholds(
      typical_correlation_, detector != nullptr ? detector->typical_score : 0,
      detector != nullptr ? detector->chance_score : 0);
  fit.classify_scores(thresholds);
}

}  // namespace autoaam
