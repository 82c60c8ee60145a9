#include "autoaam/aligner.hpp"

#include "data_term.hpp"
#include "smoothness_prior.hpp"
#include "support/check.hpp"
#include "support/parallel.hpp"
#include "vertex_system.hpp"

namespace autoaam {

namespace {

AlignOptions validate_argument(const AlignOptions& options) {
  require_range("max_iterations", options.max_iterations, 0, 10'000);
  require_range("tolerance", options.tolerance, 0.0, 1e9);
  require_range("image_gradient", options.image_gradient, 0.0, 1.0);
  require_range("damping", options.damping, 0.0, 1e30);
  require_range("robust.width", options.robust.width, 0.0, 1e9);
  require_range("robust.floor", options.robust.floor, 0.0, 1e18);
  require_range("robust.blur", options.robust.blur, 0.0, kernels::max_blur_radius / 2.0);
  return options;
}

MatrixView validate_argument(MatrixView appearance, const Frame& frame) {
  require_range("the number of appearance modes", appearance.rows, 0, limits::modes);
  if (appearance.rows == 0) return {};
  require(appearance.data != nullptr && appearance.columns > 0 &&
              appearance.columns % frame.mask().size() == 0,
          "appearance modes must be whole planes of ", frame.mask().size(), " values");
  return appearance;
}

Eigen::VectorXd subtract_shapes(const Shape& a, const Shape& b) {
  Eigen::VectorXd result(2 * a.size());
  for (Eigen::Index v = 0; v < std::ssize(a); ++v)
    result.segment<2>(2 * v) << a[v].x - b[v].x, a[v].y - b[v].y;
  return result;
}

}  // namespace

struct Aligner::State {
  Frame frame;
  AlignOptions options;
  AppearanceModes modes;
  SmoothnessPrior prior;
  VertexSystem system;
  Shape rest;

  State(const Frame& reference, const Smoothness& smoothness, const AlignOptions& settings,
        MatrixView appearance)
      : frame(reference),
        options(validate_argument(settings)),
        modes(frame.raster(), copy_matrix(validate_argument(appearance, frame)), options.joint),
        prior(smoothness, static_cast<int>(frame.mesh().vertices.size())),
        system(frame.mesh(), smoothness.stiffness, options.damping, prior.get_low_rank_factor(),
               options.joint ? round_up_to_lanes(modes.count()) : 0),
        rest(smoothness.rest.empty() ? frame.mesh().vertices : smoothness.rest) {
    require_shape("the rest shape", rest, frame.mesh());
  }

  // Returns the number of planes in a texture.
  [[nodiscard]] int validate_job(const AlignJob& job) const {
    require(job.image != nullptr, "the job has no image");
    const int planes = count_planes(options.features, job.image->channels());
    const std::size_t size = frame.mask().size();
    require_shape("the start", job.start, frame.mesh());
    require_size("the template", job.target.size(), size * planes);
    if (modes.count() > 0) require_size("an appearance mode", modes.basis.columns, size * planes);
    if (!job.texture.empty()) require_size("the texture", job.texture.size(), size * planes);
    if (!job.robust_weights.empty())
      require_size("robust_weights", job.robust_weights.size(), size);
    require(job.is_scored || (job.texture.empty() && job.robust_weights.empty()),
            "is_scored is false, so texture and robust_weights must be empty");
    for (const PointConstraint& constraint : job.constraints) {
      require_range("a constraint's triangle", constraint.anchor.triangle, 0,
                    static_cast<int>(frame.mesh().triangles.size()) - 1);
      require_range("a constraint's weight", constraint.weight, 0.0, 1e18);
      require_points("a constraint", std::array{constraint.position, constraint.anchor.offset});
    }
    return planes;
  }

  // Adds the constraints to the data term, which the solver will multiply by `data_weight`.
  void add_constraints(const std::vector<PointConstraint>& constraints, const Affine& to_local,
                       const Shape& shape, double data_weight, DataTerm& data) const {
    for (const PointConstraint& constraint : constraints) {
      const auto& [triangle, weights, offset] = constraint.anchor;
      const Triangle& corners = frame.mesh().triangles[triangle];
      Point residual = offset - to_local(constraint.position);
      for (int i = 0; i < 3; ++i) residual = residual + weights[i] * shape[corners[i]];
      for (int i = 0; i < 6; ++i) {
        const double coefficient = constraint.weight * weights[i / 2] / data_weight;
        data.gradient[2 * corners[i / 2] + i % 2] +=
            static_cast<float>(coefficient * (i % 2 == 0 ? residual.x : residual.y));
        for (int j = i % 2; j < 6; j += 2)
          data.blocks[36 * triangle + 6 * i + j] +=
              static_cast<float>(coefficient * weights[j / 2]);
      }
    }
  }
};

Aligner::Aligner(const Frame& frame, const Smoothness& smoothness, const AlignOptions& options,
                 MatrixView appearance)
    : state_(std::make_shared<State>(frame, smoothness, options, appearance)) {}

Alignment Aligner::align(const AlignJob& job) const {
  const auto& [frame, options, modes, prior, system, rest] = *state_;
  const Raster& raster = frame.raster();
  const Mesh& mesh = raster.mesh;
  DataTerm& data = DataTerm::initialize(
      {&raster, state_->validate_job(job), job.target.data(), &modes, options.robust});

  // The unknowns are in frame pixels, so the prior means the same at any size of the object.
  Affine to_image = fit_similarity(mesh.vertices, job.start);
  require(to_image.scale() > 1e-6, "the start has no size");
  if (!options.remove_pose)
    to_image = {{to_image.scale(), 0}, {0, to_image.scale()}, to_image.shift};
  const Affine to_local = to_image.inverse();
  Shape shape = mesh.unfold(transform_points(to_local, job.start));

  Alignment result;
  std::vector<kernels::Affine> inverse(mesh.triangles.size());
  thread_local auto& factor = create_thread_local<Scratch>();
  HessianAge hessian;
  for (bool is_done = options.max_iterations == 0;;) {
    result.shape = transform_points(to_image, shape);
    if (is_done && !job.is_scored) return result;
    warp_frame(raster, *job.image, result.shape, {options.features}, data.texture(),
               data.visible());
    // The papers' joint and relative steps recompute the Hessian in every iteration. Otherwise the
    // robust weights are kept as long as the Hessian that they are part of.
    const bool is_stale = hessian.is_stale() || options.joint || options.relative;
    if (modes.count() > 0 || (is_done ? !job.robust_weights.empty() : is_stale))
      data.update_weights_and_appearance();
    if (is_done) break;

    // The chain rule takes a gradient in the frame to one in the image, triangle by triangle.
    for (std::size_t t = 0; t < inverse.size(); ++t)
      inverse[t] = raster.get_triangle_map(shape, t).linear_inverse().to_float();
    data.linearise({data.synthesis(), options.image_gradient, inverse.data(), is_stale});
    const double weight = options.relative ? std::pow(data.robust_scale(), -2) : 1;
    state_->add_constraints(job.constraints, to_local, shape, weight, data);
    Eigen::VectorXd step = -weight * data.gradient.cast<double>() -
                           prior.compute_gradient(subtract_shapes(shape, rest));
    if (is_stale && !system.factor(data.blocks, data.coupling, weight, factor)) break;
    if (!system.solve(factor, step)) break;

    Shape next = shape;
    for (Eigen::Index v = 0; v < std::ssize(next); ++v)
      next[v] = next[v] + Point{step[2 * v], step[2 * v + 1]};
    if (!is_in_range(next) || !is_in_range(transform_points(to_image, next))) break;
    next = mesh.unfold(next, shape);
    const double step_length = subtract_shapes(next, shape).norm() / std::sqrt(shape.size());
    hessian.add_step(step_length);
    shape = std::move(next);
    is_done = ++result.iterations == options.max_iterations || step_length < options.tolerance;
  }

  const Eigen::VectorXd displacement = subtract_shapes(shape, rest);
  result.roughness =
      displacement.dot(prior.compute_gradient(displacement)) / raster.pixels_inside();
  result.error = data.compute_mean_squared_error();
  result.correlation = data.compute_correlation();
  result.visible = data.compute_visible_fraction();
  std::copy_n(data.texture(), job.texture.size(), job.texture.begin());
  std::copy_n(data.weight(), job.robust_weights.size(), job.robust_weights.begin());
  return result;
}

std::vector<Alignment> Aligner::align(std::span<const AlignJob> jobs, int threads) const {
  std::vector<Alignment> results(jobs.size());
  parallel_for(jobs.size(), threads, [&](std::size_t i) { results[i] = align(jobs[i]); });
  return results;
}

}  // namespace autoaam
