#include "autoaam/fitter.hpp"

#include "fitter_state.hpp"
#include "object_crop.hpp"
#include "support/parallel.hpp"

namespace autoaam {

namespace {

FitOptions validate_options(const FitOptions& options) {
  require_range("max_iterations", options.max_iterations, 0, 10'000);
  require_range("tolerance", options.tolerance, 0.0, 1e9);
  require_range("shape_prior", options.shape_prior, 0.0, 1e9);
  require_range("appearance_prior", options.appearance_prior, 0.0, 1e9);
  require_range("subsample", options.subsample, 1, 16);
  return options;
}

}  // namespace

Fitter::State::State(Model source, const FitOptions& settings)
    : mesh_fitter(std::move(source)),
      model(mesh_fitter.get_model()),
      options(validate_options(settings)),
      is_staged(options.staged && !model.stages.empty()),
      coder(model, options),
      anchors(model.mesh.locate(model.mesh.vertices, model.points)),
      depth_converter_(model) {}

Fit Fitter::State::fit_mesh(const SampledImage& inpainted, const Start& start, bool is_hint) const {
  Fit fit;
  MeshFit& mesh = fit;
  if (const auto* shape = std::get_if<Shape>(&start); shape != nullptr && !is_hint) {
    require_shape("the start", *shape, model.mesh);
    mesh.shape = *shape;
  } else {
    mesh = mesh_fitter.detect(inpainted, start);
  }
  if (is_staged) mesh = mesh_fitter.align(inpainted, std::move(mesh));
  if (!is_calibrated())
    code_image(inpainted, is_staged ? Coding::encode_and_score : Coding::descend_and_score, fit);
  fit.points = model.mesh.place(fit.shape, anchors);
  if (fit.status != Status::outlier)
    fit.points = locate_free_points(model, inpainted, fit.shape, fit.points);
  return fit;
}

std::optional<Posterior> Fitter::State::locate_landmarks(const SampledImage& image, const Fit& fit,
                                                         const Shape& previous) const {
  if (!model.landmarks || !options.use_network) return {};
  const LandmarkLocator& locator = locator_.get(*model.landmarks);
  const double step = locator.get_finest_step(fit.points, std::hypot(image.width, image.height));
  return locator.locate(image.make_pyramid({.channels = model.channels, .finest_step = step}),
                        fit.points, previous);
}

Fit Fitter::State::complete_fit(const SampledImage& inpainted, Fit fit,
                                std::optional<Landmarks> landmarks) const {
  if (landmarks) static_cast<MeshFit&>(fit) = apply_landmarks(model, fit, *landmarks);
  if (landmarks || is_calibrated()) code_image(inpainted, Coding::encode, fit);
  if (landmarks) {
    fit.points = std::move(landmarks->points);
    fit.point_uncertainty = std::move(landmarks->uncertainty);
    fit.point_visibility = std::move(landmarks->visibility);
  } else {
    estimate_uncertainty(fit);
  }
  if (fit.status == Status::outlier)
    std::ranges::fill(fit.point_uncertainty, std::max(inpainted.width, inpainted.height) / 2.0);
  return fit;
}

void Fitter::State::code_image(const SampledImage& image, Coding coding, Fit& fit) const {
  const bool is_grey = model.channels == 3 && !has_colour(image.pixels);
  ObjectCrop crop({}, image, model.mesh.vertices, fit.shape, is_grey ? 1 : model.channels,
                  coder.get_coarsest_scale(), coder.get_finest_scale());
  const auto [gain, error_message] =
      depth_converter_.estimate_conversion(image.pixels.type, crop.pyramid, crop.start);
  if (gain != 1) crop.pyramid = crop.pyramid.scaled(static_cast<float>(gain));

  const Coder& selected = is_grey ? grey_coder_.get(grey_.get(model).model, options) : coder;
  fit.shape = crop.start;
  fit.mirrored = crop.mirrored;
  if (coding == Coding::descend_and_score) {
    selected.descend(crop.pyramid, fit);
  } else {
    selected.encode(crop.pyramid, fit);
  }
  if (coding != Coding::encode) {
    const bool is_detected = !std::isnan(fit.scores.part_score);
    selected.score(crop.pyramid, is_detected ? &mesh_fitter.get_detector() : nullptr, fit);
  }
  fit.shape = transform_points(crop.reflection, fit.shape);
  if (is_grey)
    fit.code.appearance_params = grey_.get(model).convert_to_colour(fit.code.appearance_params);
  require(!fit.found || error_message.empty(), error_message);
}

void Fitter::State::estimate_uncertainty(Fit& fit) const {
  fit.point_visibility.assign(fit.points.size(), fit.status == Status::outlier ? 0 : 1);
  fit.point_uncertainty.assign(fit.points.size(), NAN);
  if (model.point_uncertainty.empty()) return;
  const double typical_confidence = is_calibrated() && model.typical_confidence > 0
                                        ? model.typical_confidence
                                        : coder.get_typical_confidence();
  const double factor =
      compute_error_factor(fit.confidence, view_dense(fit.code.shape_params).norm(),
                           typical_confidence, model.typical_shape_distance);
  const Affine reflection{{fit.mirrored ? -1.0 : 1.0, 0}};
  const double scale =
      fit_similarity(model.mesh.vertices, transform_points(reflection, fit.shape)).scale();
  for (std::size_t k = 0; k < fit.points.size(); ++k)
    fit.point_uncertainty[k] = factor * scale * model.point_uncertainty[k];
  const Box box = compute_bounds(model.points.size() > 1 ? model.points : model.mesh.vertices);
  const double radius = compute_mean_radius({{}, fit.point_uncertainty, fit.point_visibility});
  if (fit.status != Status::outlier &&
      radius > doubtful_radius * scale * std::hypot(box.width, box.height))
    fit.status = Status::doubtful;
}

Fitter::Fitter(Model model, const FitOptions& options)
    : state_(std::make_shared<State>(std::move(model), options)) {}

Fit Fitter::fit(const SampledImage& image, const Start& start) const {
  const SampledImage inpainted = state_->model.scene.inpaint_overlay(image);
  Fit fit = state_->fit_mesh(inpainted, start, state_->is_staged);
  std::optional<Landmarks> landmarks;
  if (const auto posterior = state_->locate_landmarks(image, fit, {}))
    landmarks = estimate_landmarks(*posterior);
  return state_->complete_fit(inpainted, std::move(fit), std::move(landmarks));
}

std::vector<Fit> Fitter::fit(std::span<const Pyramid* const> images, std::span<const Shape> starts,
                             int threads) const {
  require_size("starts", starts.size(), images.size());
  std::vector<Fit> fits(images.size());
  parallel_for(images.size(), threads, [&](std::size_t i) {
    require(images[i] != nullptr && images[i]->channels() == state_->model.channels, "pyramid ", i,
            " does not have the model's channels");
    static_cast<void>(state_->model.project(starts[i]));  // checks the start
    Fit& fit = fits[i];
    fit.shape = starts[i];
    state_->coder.descend(*images[i], fit);
    state_->coder.score(*images[i], nullptr, fit);
    fit.points = state_->model.mesh.place(fit.shape, state_->anchors);
    state_->estimate_uncertainty(fit);
  });
  return fits;
}

std::vector<Fit> Fitter::fit(std::span<const ImageView> images, std::span<const Start> starts,
                             int threads) const {
  if (!starts.empty()) require_size("starts", starts.size(), images.size());
  std::vector<Fit> fits(images.size());
  parallel_for(images.size(), threads, [&](std::size_t i) {
    fits[i] = fit(images[i], starts.empty() ? Start{} : starts[i]);
  });
  return fits;
}

}  // namespace autoaam
