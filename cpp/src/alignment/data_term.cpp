#include "data_term.hpp"

namespace autoaam {

AppearanceModes::AppearanceModes(const Raster& raster, const SharedMatrix& modes, bool joint)
    : basis(modes), penalties(Eigen::VectorXd::Zero(modes.rows)) {
  if (!joint || modes.rows == 0) return;
  const int planes = modes.columns / raster.size();
  packed.reserve(raster.members.size() * planes * packed_count());
  for (const kernels::Member& member : raster.members) {
    for (int index = member.pixel; index < modes.columns; index += raster.size()) {
      for (int k = 0; k < packed_count(); ++k)
        packed.push_back(k < modes.rows ? basis.row(k)[index] : 0);
    }
  }
}

DataTerm& DataTerm::initialize(const DataSetup& setup) {
  thread_local auto& term = create_thread_local<DataTerm>();
  term.setup_ = setup;
  term.is_updated_ = false;
  term.robust_scale_ = 1;
  term.params_.setZero(setup.modes->count());
  const Raster& raster = *setup.raster;
  for (auto* plane : {&term.visible_, &term.weight_, &term.squared_})
    ensure_size(*plane, raster.size());
  ensure_size(term.texture_, term.values());
  ensure_size(term.scratch_, std::max(static_cast<std::size_t>(raster.size()) *
                                          std::max(kernels::term_planes, 2 * setup.planes),
                                      kernels::get_blur_scratch_size(raster.width, raster.height)));
  if (setup.modes->count() > 0) term.synthesis_.assign(setup.target, setup.target + term.values());
  return term;
}

void DataTerm::update_weights_and_appearance() {
  const bool robust = is_robust();
  if (robust) std::copy_n(visible_.begin(), setup_.raster->size(), weight_.begin());
  const bool has_modes = setup_.modes->count() > 0;
  if (robust && has_modes && !is_updated_) update_appearance(false);
  if (robust) apply_robust_weights();
  if (has_modes) update_appearance(robust && !setup_.modes->packed.empty());
  is_updated_ = true;
}

void DataTerm::apply_robust_weights() {
  const auto& kernel = kernels::get_table();
  const Raster& raster = *setup_.raster;
  const Robust& robust = setup_.robust;
  kernel.compute_squared_distance(planes(texture_.data()), synthesis(), squared_.data());
  if (robust.blur > 0) {
    kernel.blur(raster.planes(squared_.data(), 1), static_cast<float>(robust.blur), scratch_.data(),
                squared_.data());
  }
  // The median of about 500 pixels is within a few percent of the median of all.
  const std::size_t stride = (raster.members.size() / 512) | 1U;
  ensure_size(samples_, raster.members.size() / stride + 1);
  int count = 0;
  for (std::size_t k = 0; k < raster.members.size(); k += stride) {
    const int pixel = raster.members[k].pixel;
    samples_[count] = squared_[pixel];
    count += static_cast<int>(weight_[pixel] > 0 && std::isfinite(squared_[pixel]));
  }
  if (count == 0) return;
  const double median = std::sqrt(kernel.compute_median(samples_.data(), count));
  robust_scale_ = std::max({robust.floor, robust.width * 1.4826 * median, 1e-15});
  kernel.apply_geman_mcclure(squared_.data(), static_cast<float>(robust_scale_ * robust_scale_),
                             raster.size(), weight_.data());
}

// Without `exact`, the identity replaces A^T W A. It is an upper bound, so the step cannot
// overshoot, and it is equal where every weight is 1.
void DataTerm::update_appearance(bool exact) {
  const auto& kernel = kernels::get_table();
  const AppearanceModes& modes = *setup_.modes;
  const int count = modes.count();
  kernel.compute_weighted_difference(planes(texture_.data()), synthesis_.data(), weight(),
                                     scratch_.data());
  const QuantizedMatrix* quantized = setup_.quantized_basis;
  Eigen::VectorXf projection(count);
  if (quantized != nullptr) {
    projection = quantized->dot_rows(scratch_.data());
  } else {
    dot_rows({scratch_.data(), 1, values()}, modes.basis.view(), projection.data());
  }
  const Eigen::VectorXd right_side =
      projection.cast<double>() - modes.penalties.cwiseProduct(params_.cast<double>());

  hessian_is_diagonal_ = !exact;
  if (exact) {
    for (std::ptrdiff_t c = 0; c < setup_.planes; ++c) {
      std::copy_n(weight_.begin(), setup_.raster->size(),
                  scratch_.begin() + c * setup_.raster->size());
    }
    Eigen::MatrixXd hessian =
        compute_gram(make_lazy_matrix(modes.basis.view()), std::span(scratch_).first(values()), 1);
    hessian.diagonal().array() += modes.penalties.array() + 1e-4;
    params_ += appearance_hessian_.compute(hessian).solve(right_side).cast<float>();
  } else {
    params_ += (right_side.array() / (1 + modes.penalties.array())).matrix().cast<float>();
  }
  if (quantized != nullptr) {
    quantized->combine_rows(params_, setup_.target, synthesis_.data());
  } else {
    multiply_into({params_.data(), 1, count}, modes.basis.view(), synthesis_.data());
    kernel.add_scaled(synthesis_.data(), setup_.target, 1, values(), synthesis_.data());
  }
}

const float* DataTerm::blend_gradient_source(const Linearisation& linearisation) {
  if (linearisation.image_weight <= 0) return linearisation.slope;
  if (linearisation.image_weight >= 1) return texture_.data();
  ensure_size(blend_, values());
  const auto& kernel = kernels::get_table();
  kernel.add_scaled(texture_.data(), linearisation.slope, -1, values(), blend_.data());
  kernel.add_scaled(linearisation.slope, blend_.data(),
                    static_cast<float>(linearisation.image_weight), values(), blend_.data());
  return blend_.data();
}

void DataTerm::linearise(const Linearisation& linearisation) {
  const Raster& raster = *setup_.raster;
  const AppearanceModes& modes = *setup_.modes;
  const kernels::Triangles triangles = raster.triangles(linearisation.inverse);
  const Eigen::Index unknowns = 2 * std::ssize(raster.mesh.vertices);
  blocks.resize(36 * raster.mesh.triangles.size());
  gradient.setZero(unknowns);
  kernels::get_table().accumulate_normal_equations(
      {planes(texture_.data()), synthesis(), weight(), linearisation.slope,
       static_cast<float>(linearisation.image_weight)},
      triangles, scratch_.data(), linearisation.hessian ? blocks.data() : nullptr, gradient.data());
  if (!linearisation.hessian) return;
  coupling.setZero(unknowns, modes.packed.empty() ? 0 : round_up_to_lanes(modes.count()));
  if (coupling.cols() > 0) compute_coupling(blend_gradient_source(linearisation), triangles);
}

void DataTerm::compute_coupling(const float* slope, const kernels::Triangles& triangles) {
  const AppearanceModes& modes = *setup_.modes;
  const int count = modes.count();
  kernels::get_table().accumulate_coupling(planes(slope), weight(), triangles, modes.packed.data(),
                                           modes.packed_count(), scratch_.data(), coupling.data());
  auto used = coupling.leftCols(count);
  if (hessian_is_diagonal_) {
    used.array().rowwise() *=
        (1 + modes.penalties.array()).rsqrt().cast<float>().transpose().eval();
  } else {
    used = appearance_hessian_.matrixL()
               .solve(used.transpose().cast<double>())
               .transpose()
               .cast<float>();
  }
}

double DataTerm::compute_visible_fraction() const {
  const Raster& raster = *setup_.raster;
  return view_dense(std::span(visible_).first(raster.size())).sum() /
         static_cast<double>(raster.pixels_inside());
}

double DataTerm::compute_mean_squared_error() {
  const int size = setup_.raster->size();
  kernels::get_table().compute_squared_distance(planes(texture_.data()), synthesis(),
                                                squared_.data());
  const auto visible = view_dense(std::span(visible_).first(size));
  return view_dense(std::span(squared_).first(size)).dot(visible) / std::max(visible.sum(), 1.F);
}

double DataTerm::compute_correlation() const {
  return kernels::get_table().compute_correlation(planes(texture_.data()), synthesis(),
                                                  visible_.data());
}

}  // namespace autoaam
