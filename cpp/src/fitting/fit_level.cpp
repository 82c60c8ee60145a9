#include "fit_level.hpp"

#include "model/shape_space.hpp"
#include "support/check.hpp"

namespace autoaam {

namespace {

// A fit is lost with a smaller fraction of its mesh in the image.
constexpr double min_visible_fraction = 0.2;

// The RMS distance between two shapes.
double compute_rms_distance(const Shape& a, const Shape& b) {
  double sum = 0;
  for (std::size_t v = 0; v < a.size(); ++v) sum += dot(a[v] - b[v], a[v] - b[v]);
  return std::sqrt(sum / static_cast<double>(a.size()));
}

}  // namespace

DataTerm& FitLevel::initialize_data_term(const QuantizedMatrix* quantized_basis) const {
  const Robust robust{
      .width = options_.robust ? 2.0 : 0.0, .floor = 2 * std::sqrt(noise_ * planes_), .blur = 1.5};
  return DataTerm::initialize(
      {&frame_.raster(), planes_, mean_.data(), &modes_, robust, quantized_basis});
}

void FitLevel::warp(const Pyramid& image, const Shape& shape, bool sharp, DataTerm& data) const {
  if (subsample_indices_.empty() || features_ == Features::intensity) {
    // Only a blur reaches beyond the mesh, since the gradient is the model's.
    const bool needs_margin = features_ != Features::intensity || options_.robust;
    (needs_margin ? warp_frame : warp_masked)(frame_.raster(), image, shape,
                                              {features_, sharp, options_.subsample},
                                              data.texture(), data.visible());
    return;
  }
  // Features need their neighbours, so they are subsampled only afterwards.
  thread_local auto& buffer = create_thread_local<std::vector<float>>();
  const std::size_t size = full_frame_.mask().size();
  ensure_size(buffer, size * (planes_ + 1));
  float* texture = buffer.data();
  float* visible = texture + size * planes_;
  warp_frame(full_frame_.raster(), image, shape, {features_}, texture, visible);
  std::ranges::transform(subsample_indices_, data.texture(),
                         [&](int index) { return texture[index]; });
  const auto mask = frame_.mask();
  for (std::size_t i = 0; i < mask.size(); ++i)
    data.visible()[i] = mask[i] * visible[subsample_indices_[i]];
}

void FitLevel::compute_precomputed_system(const Pyramid& image, const Shape& shape, DataTerm& data,
                                          System& system) const {
  thread_local auto& residuals = create_thread_local<Scratch>();
  ensure_size(residuals, inside_mean_.size());
  if (features_ == Features::intensity) {
    compute_member_residuals(frame_.raster(), image, shape, options_.subsample, inside_mean_.data(),
                             residuals.data());
  } else {
    warp(image, shape, false, data);
    for (std::size_t i = 0; i < inside_indices_.size(); ++i)
      residuals[i] = data.texture()[inside_indices_[i]] - inside_mean_[i];
  }
  system.gradient = descent_images_.dot_rows(residuals.data()).cast<double>();
}

// Project-out differs from the simultaneous step only in taking the gradient of the mean, and the
// alternating step only in leaving out the coupling.
void FitLevel::compute_current_system(DataTerm& data, bool hessian, System& system) const {
  const bool uses_mean_gradient = options_.algorithm == Algorithm::project_out;
  data.linearise(
      {.slope = uses_mean_gradient ? mean_.data() : data.synthesis(), .hessian = hessian});
  system.gradient = (motions_ * data.gradient).cast<double>();
  if (!hessian) return;
  const Eigen::Index count = motions_.rows();
  thread_local auto& by_vertex = create_thread_local<Rows<float>>();
  thread_local auto& product = create_thread_local<Rows<float>>();
  by_vertex.setZero(motion_columns_.rows(), motion_columns_.cols());
  kernels::get_table().multiply_blocks(data.blocks.data(), frame_.raster().triangles(),
                                       motion_columns_.data(), static_cast<int>(by_vertex.cols()),
                                       by_vertex.data());
  product.resize(count, by_vertex.cols());
  multiply_into(view(motions_), view(by_vertex), product.data());
  system.hessian = product.leftCols(count).cast<double>();
  if (data.coupling.cols() == 0) return;
  product.resize(count, data.coupling.cols());
  multiply_into(view(motions_), view(data.coupling), product.data());
  system.hessian.selfadjointView<Eigen::Lower>().rankUpdate(product.cast<double>(), -1);
}

// W(x; s) after the step's warp, to first order: each vertex moves through the mean of its
// triangles' affine maps. Weighting them by area keeps thin triangles from dominating it.
Shape FitLevel::compose(const Shape& shape, const Eigen::VectorXd& step) const {
  const Raster& raster = frame_.raster();
  const Eigen::VectorXf displacements = motions_.transpose() * step.cast<float>();
  Shape result = shape;
  auto weight = corner_weights_.begin();
  for (std::size_t t = 0; t < raster.mesh.triangles.size(); ++t) {
    const Affine map = raster.get_triangle_map(shape, t);
    for (const Eigen::Index v : raster.mesh.triangles[t]) {
      result[v] =
          result[v] + *weight++ * map.linear({displacements[2 * v], displacements[2 * v + 1]});
    }
  }
  return result;
}

Descent FitLevel::descend(const Pyramid& image, Descent descent) const {
  const Shape& base = model_->mesh.vertices;
  const double start_size = fit_similarity(base, descent.shape).scale();
  Eigen::VectorXd params = Eigen::VectorXd::Zero(motions_.rows());
  // Projects a shape onto the model's subspace. Returns false if it has collapsed or diverged.
  const auto constrain = [&](Shape& shape) {
    if (!is_in_range(shape)) return false;
    const Code code = encode_vertices(*model_, shape);
    const double size = code.pose ? code.pose->scale : fit_similarity(base, shape).scale();
    if (!(size > start_size / 4 && size < start_size * 4)) return false;
    params.tail(std::ssize(code.shape_params)) = view_dense(code.shape_params).cast<double>();
    if (!params.allFinite()) return false;
    shape = decode_vertices(*model_, code);
    return is_in_range(shape);
  };
  const auto stop = [&](StopReason reason) {
    descent.stop_reason = reason;
    return descent;
  };

  Shape next = descent.shape;
  if (!constrain(next)) return stop(StopReason::lost);
  descent.shape = next;
  if (motions_.rows() == 0) return stop(StopReason::converged);
  DataTerm& data = initialize_data_term(&quantized_basis_);
  System system;
  Eigen::LLT<Eigen::MatrixXd> solver;
  HessianAge hessian;
  bool was_precomputed = false;
  for (int i = 0; i < options_.max_iterations; ++i) {
    const bool is_within = is_within_image(image, descent.shape);
    const bool is_precomputed = is_within && !descent_images_.empty();
    if (is_precomputed != was_precomputed) hessian.expire();
    const bool is_stale = hessian.is_stale() && !(is_precomputed && was_precomputed);
    was_precomputed = is_precomputed;
    if (is_precomputed) {
      compute_precomputed_system(image, descent.shape, data, system);
      if (is_stale) system.hessian = precomputed_hessian_;
    } else {
      warp(image, descent.shape, false, data);
      if (!is_within && data.compute_visible_fraction() < min_visible_fraction)
        return stop(StopReason::lost);
      data.update_weights_and_appearance();
      compute_current_system(data, is_stale, system);
    }
    if (is_stale) {
      system.hessian.diagonal().array() +=
          penalties_.array() + 1e-5 * system.hessian.diagonal().mean();
      if (solver.compute(system.hessian).info() != Eigen::Success) return stop(StopReason::lost);
    }
    next = compose(descent.shape, -solver.solve(system.gradient + penalties_.cwiseProduct(params)));
    if (!constrain(next)) return stop(StopReason::lost);
    const double step_length = compute_rms_distance(next, descent.shape) * scale_ / start_size;
    hessian.add_step(step_length);
    descent.shape.swap(next);
    ++descent.iterations;
    if (step_length < options_.tolerance) return stop(StopReason::converged);
  }
  return stop(StopReason::max_iterations);
}

DataTerm& FitLevel::measure(const Pyramid& image, const Shape& shape) const {
  DataTerm& data = initialize_data_term(nullptr);
  warp(image, shape, features_ == Features::intensity, data);
  // One step is exact when every pixel has weight 1; otherwise the steps converge.
  const int steps =
      modes_.count() > 0 && (options_.robust || data.compute_visible_fraction() < 0.999) ? 4 : 1;
  for (int i = 0; i < steps; ++i) data.update_weights_and_appearance();
  return data;
}

}  // namespace autoaam
