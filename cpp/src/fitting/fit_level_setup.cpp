// What a FitLevel precomputes.
#include <numeric>

#include "fit_level.hpp"

namespace autoaam {

namespace {

// Neighbouring residuals are correlated: about this many values carry one value's evidence.
constexpr double values_per_observation = 80;

// Frames of one mesh share the position of its bounding box's corner, so their grids line up.
std::vector<int> list_subsampled_indices(const Raster& full, const Raster& sparse, int step,
                                         int planes) {
  const auto to_full_index = [&](int i, int size) {
    return std::clamp((i - Raster::margin) * step + Raster::margin, 0, size - 1);
  };
  std::vector<int> indices;
  for (int c = 0; c < planes; ++c) {
    for (int y = 0; y < sparse.height; ++y) {
      for (int x = 0; x < sparse.width; ++x) {
        indices.push_back(c * full.size() + to_full_index(y, full.height) * full.width +
                          to_full_index(x, full.width));
      }
    }
  }
  return indices;
}

// The indices in a texture of the values inside the mesh, in the order of Raster::members.
std::vector<int> list_inside_indices(const Raster& raster, int planes) {
  std::vector<int> indices;
  for (int c = 0; c < planes; ++c) {
    for (const kernels::Member& member : raster.members)
      indices.push_back(c * raster.size() + member.pixel);
  }
  return indices;
}

}  // namespace

FitLevel::FitLevel(const Model& model, const Appearance& appearance, const FitOptions& options)
    : model_(&model),
      options_(options),
      scale_(appearance.scale),
      features_(appearance.features),
      planes_(count_planes(features_, model.channels)),
      full_frame_(model.mesh, scale_),
      frame_(full_frame_) {
  // A coarse level has too few pixels to subsample.
  constexpr double min_pixels_across = 24;
  const int max_subsample =
      static_cast<int>(std::sqrt(full_frame_.raster().pixels_inside()) / min_pixels_across);
  options_.subsample = std::clamp(max_subsample, 1, options.subsample);
  if (options_.subsample > 1) frame_ = Frame(model.mesh, scale_ / options_.subsample);
  // Non-robust project-out uses its precomputed step except at the image's border, where it
  // alternates.
  const bool is_precomputed = options.algorithm == Algorithm::project_out && !options.robust;
  prepare_appearance(appearance, !is_precomputed && options.algorithm != Algorithm::alternating &&
                                     options.max_iterations > 0);
  prepare_motions();
  if (is_precomputed) precompute_project_out();
}

void FitLevel::prepare_appearance(const Appearance& appearance, bool joint) {
  const Pca& pca = appearance.pca;
  const Raster& raster = frame_.raster();
  const int step = options_.subsample;
  mean_ = pca.mean;
  SharedMatrix modes = pca.basis;
  if (step > 1) {
    subsample_indices_ = list_subsampled_indices(full_frame_.raster(), raster, step, planes_);
    mean_.resize(subsample_indices_.size());
    std::ranges::transform(subsample_indices_, mean_.begin(),
                           [&](int index) { return pca.mean[index]; });
    const Rows<float> basis =
        view_dense(pca.basis.view())(Eigen::placeholders::all, subsample_indices_);
    const Eigen::MatrixXd inside =
        basis(Eigen::placeholders::all, list_inside_indices(raster, planes_)).cast<double>();
    Eigen::MatrixXd products = inside * inside.transpose();
    products.diagonal().array() += 1e-6;
    modes = copy_matrix(view(products.llt().matrixL().solve(basis.cast<double>()).cast<float>()));
  }
  modes_ = AppearanceModes(raster, modes, joint);
  if (options_.max_iterations > 0) quantized_basis_ = QuantizedMatrix(modes.view());

  // Modes explain their own training images better than new ones, hence the floor.
  const double explained = std::accumulate(pca.variances.begin(), pca.variances.end(), 0.0);
  noise_ = std::max(pca.total_variance - explained, 0.05 * pca.total_variance) /
           (full_frame_.raster().pixels_inside() * planes_);
  modes_.penalties = options_.appearance_prior * values_per_observation * noise_ *
                     view_dense(pca.variances).cast<double>().cwiseInverse();
}

void FitLevel::prepare_motions() {
  const Pca& shape = model_->shape;
  const int pose = model_->has_pose ? pose_modes : 0;
  const int modes = shape.basis.rows;
  motions_.resize(pose + modes, shape.basis.columns);
  motions_.topRows(pose) =
      view_dense(make_similarity_modes(model_->mesh.vertices).view()).topRows(pose);
  motions_.bottomRows(modes) = view_dense(shape.basis.view()).topRows(modes);
  motions_ *= static_cast<float>(scale_ / options_.subsample);
  motion_columns_.setZero(motions_.cols(), round_up_to_lanes(pose + modes));
  motion_columns_.leftCols(pose + modes) = motions_.transpose();

  const double strength =
      options_.shape_prior * values_per_observation * noise_ / std::pow(options_.subsample, 2);
  penalties_.setZero(pose + modes);
  penalties_.tail(modes) =
      strength * view_dense(shape.variances).head(modes).cast<double>().cwiseInverse();

  const Mesh& mesh = frame_.mesh();
  std::vector<double> vertex_areas(mesh.vertices.size());
  for (const Triangle& triangle : mesh.triangles) {
    for (const int v : triangle) vertex_areas[v] += compute_double_area(mesh.vertices, triangle);
  }
  for (const Triangle& triangle : mesh.triangles) {
    for (const int v : triangle)
      corner_weights_.push_back(compute_double_area(mesh.vertices, triangle) / vertex_areas[v]);
  }
}

void FitLevel::precompute_project_out() {
  const Raster& raster = frame_.raster();
  const Eigen::Index count = motions_.rows();
  Rows<float> images = Rows<float>::Zero(count, std::ssize(mean_));
  for (std::size_t t = 0; t < raster.mesh.triangles.size(); ++t) {
    const Triangle& corners = raster.mesh.triangles[t];
    for (int k = raster.first_member[t]; k < raster.first_member[t + 1]; ++k) {
      const float* weights = raster.members[k].weights;
      const auto motion = [&](int axis) {
        return weights[0] * motions_.col(2 * corners[0] + axis) +
               weights[1] * motions_.col(2 * corners[1] + axis) +
               weights[2] * motions_.col(2 * corners[2] + axis);
      };
      for (int value_index = raster.members[k].pixel; value_index < images.cols();
           value_index += raster.size()) {
        images.col(value_index) =
            0.5F * (mean_[value_index + 1] - mean_[value_index - 1]) * motion(0) +
            0.5F * (mean_[value_index + raster.width] - mean_[value_index - raster.width]) *
                motion(1);
      }
    }
  }
  Rows<float> coefficients(count, modes_.count());
  dot_rows(view(images), modes_.basis.view(), coefficients.data());
  coefficients.array().rowwise() /= (1 + modes_.penalties.array()).cast<float>().transpose();
  Rows<float> projected(count, images.cols());
  multiply_into(view(coefficients), modes_.basis.view(), projected.data());
  projected = images - projected;
  Rows<float> hessian(count, count);
  dot_rows(view(projected), view(images), hessian.data());
  precomputed_hessian_ = hessian.cast<double>();

  inside_indices_ = list_inside_indices(raster, planes_);
  descent_images_ = QuantizedMatrix(view(projected(Eigen::placeholders::all, inside_indices_)));
  for (const int index : inside_indices_) inside_mean_.push_back(mean_[index]);
}

}  // namespace autoaam
