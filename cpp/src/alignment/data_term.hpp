// The data term that the aligner and the fitters share: sum of w |I(W(x; s)) - T - A lambda|^2.
#pragma once

#include <Eigen/Cholesky>

#include "autoaam/robust.hpp"
#include "geometry/raster.hpp"
#include "support/dense.hpp"
#include "support/quantized_matrix.hpp"

namespace autoaam {

// An appearance basis, orthonormal over a frame's mask.
struct AppearanceModes {
  SharedMatrix basis;
  Eigen::VectorXd penalties;  // of a Gaussian prior on each parameter
  std::vector<float> packed;  // for kernels::Table::accumulate_coupling; only for joint steps

  AppearanceModes() = default;
  AppearanceModes(const Raster& raster, const SharedMatrix& modes, bool joint);

  [[nodiscard]] int count() const { return basis.rows; }
  [[nodiscard]] int packed_count() const { return (count() + 3) / 4 * 4; }
};

struct DataSetup {
  const Raster* raster;
  int planes;
  const float* target;
  const AppearanceModes* modes;
  Robust robust;
  const QuantizedMatrix* quantized_basis = nullptr;  // if set, replaces modes->basis in updates
};

// Keeps a Hessian until the vertices have moved half a frame pixel (RMS). It affects only the step
// length, not the fixed point, and the gradients are smooth over that distance.
class HessianAge {
 public:
  [[nodiscard]] bool is_stale() const { return distance_ >= max_distance; }
  void add_step(double step_length) { distance_ = step_length + (is_stale() ? 0 : distance_); }
  void expire() { distance_ = max_distance; }

 private:
  static constexpr double max_distance = 0.5;
  double distance_ = max_distance;
};

struct Linearisation {
  const float* slope;                        // the texture whose gradient is taken
  double image_weight = 0;                   // of the image's gradient in the blend
  const kernels::Affine* inverse = nullptr;  // as in kernels::Triangles
  bool hessian = true;                       // false leaves the blocks and the coupling unchanged
};

// The working memory for one image. Fill texture() and visible(), then call
// update_weights_and_appearance() and linearise().
class DataTerm {
 public:
  // Returns the calling thread's instance, initialised for a new image.
  static DataTerm& initialize(const DataSetup& setup);

  float* texture() { return texture_.data(); }
  float* visible() { return visible_.data(); }
  [[nodiscard]] const float* weight() const { return (is_robust() ? weight_ : visible_).data(); }
  [[nodiscard]] const Eigen::VectorXf& params() const { return params_; }
  // The template with the appearance modes added.
  [[nodiscard]] const float* synthesis() const {
    return setup_.modes->count() > 0 ? synthesis_.data() : setup_.target;
  }
  [[nodiscard]] double robust_scale() const { return robust_scale_; }

  // Updates the pixel weights, then the appearance parameters (Baker eq. 13).
  void update_weights_and_appearance();
  // Fills the three members below.
  void linearise(const Linearisation& linearisation);

  std::vector<float> blocks;  // J^T W J, 6x6 a triangle
  Eigen::VectorXf gradient;   // J^T W r, 2 a vertex
  // U, with 2 rows a vertex: solving for the appearance too makes the Hessian J^T W J - U U^T.
  // It has no columns unless the modes are joint.
  Rows<float> coupling;

  [[nodiscard]] double compute_visible_fraction() const;
  double compute_mean_squared_error();
  [[nodiscard]] double compute_correlation() const;

 private:
  [[nodiscard]] kernels::Planes planes(const float* data) const {
    return setup_.raster->planes(data, setup_.planes);
  }
  [[nodiscard]] bool is_robust() const { return setup_.robust.width > 0; }
  [[nodiscard]] int values() const { return setup_.raster->size() * setup_.planes; }
  const float* blend_gradient_source(const Linearisation& linearisation);
  void compute_coupling(const float* slope, const kernels::Triangles& triangles);
  void apply_robust_weights();
  void update_appearance(bool exact);

  DataSetup setup_{};
  bool is_updated_ = false;
  double robust_scale_ = 1;
  Eigen::VectorXf params_;
  Eigen::LLT<Eigen::MatrixXd> appearance_hessian_;
  bool hessian_is_diagonal_ = true;
  Scratch texture_, visible_, weight_, synthesis_, blend_, squared_, scratch_, samples_;
};

}  // namespace autoaam
