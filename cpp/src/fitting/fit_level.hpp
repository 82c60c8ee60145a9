// Inverse-compositional fitting at one scale (Matthews and Baker, IJCV 2004).
#pragma once

#include "alignment/data_term.hpp"
#include "autoaam/fitter.hpp"

namespace autoaam {

struct Descent {
  Shape shape;
  int iterations = 0;
  StopReason stop_reason = StopReason::max_iterations;
};

class FitLevel {
 public:
  // `model` must be valid and outlive the level.
  FitLevel(const Model& model, const Appearance& appearance, const FitOptions& options);

  // Iterates from descent.shape, and adds to the count of iterations.
  [[nodiscard]] Descent descend(const Pyramid& image, Descent descent) const;
  // The data term at a shape, with the best appearance parameters. Valid until the thread's next
  // call.
  [[nodiscard]] DataTerm& measure(const Pyramid& image, const Shape& shape) const;
  [[nodiscard]] double scale() const { return scale_; }

 private:
  // The Gauss-Newton system for a step in the parameters: hessian * step = -gradient.
  struct System {
    Eigen::MatrixXd hessian;
    Eigen::VectorXd gradient;
  };

  void prepare_appearance(const Appearance& appearance, bool joint);
  void prepare_motions();
  void precompute_project_out();
  [[nodiscard]] DataTerm& initialize_data_term(const QuantizedMatrix* quantized_basis) const;
  void warp(const Pyramid& image, const Shape& shape, bool sharp, DataTerm& data) const;
  void compute_precomputed_system(const Pyramid& image, const Shape& shape, DataTerm& data,
                                  System& system) const;
  void compute_current_system(DataTerm& data, bool hessian, System& system) const;
  [[nodiscard]] Shape compose(const Shape& shape, const Eigen::VectorXd& step) const;

  const Model* model_;
  FitOptions options_;
  double scale_;
  Features features_;
  int planes_;
  Frame full_frame_;  // the frame that the appearance was estimated in
  Frame frame_;       // the same, subsampled
  std::vector<int>
      subsample_indices_;  // for each value of a subsampled texture, its index in a full one
  std::vector<float> mean_;
  double noise_ = 0;  // variance of a value that the modes do not explain
  AppearanceModes modes_;
  QuantizedMatrix quantized_basis_;     // for `descend`; `measure` uses the exact basis
  Rows<float> motions_;                 // pose, then shape modes, one a row, in frame pixels
  Rows<float> motion_columns_;          // transposed, and padded to whole lanes
  Eigen::VectorXd penalties_;           // of the shape prior, for each motion
  std::vector<double> corner_weights_;  // each triangle's fraction of the area at each corner

  // Project-out: the steepest-descent images projected out of the appearance modes, over the
  // pixels inside the mesh, with the mean and Hessian that correspond to them.
  QuantizedMatrix descent_images_;
  std::vector<int> inside_indices_;  // of those pixels in a texture
  std::vector<float> inside_mean_;
  Eigen::MatrixXd precomputed_hessian_;
};

}  // namespace autoaam
