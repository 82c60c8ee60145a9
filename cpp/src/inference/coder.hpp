// The inverse-compositional fit from a mesh, and the code of an image under a mesh.
#pragma once

#include "fitting/fit_level.hpp"

namespace autoaam {

class Coder {
 public:
  // `model` must be valid and outlive the coder.
  Coder(const Model& model, const FitOptions& options);

  // Descends through the levels from `fit.shape`, and sets the code and its mesh.
  void descend(const Pyramid& image, Fit& fit) const;
  // Sets the code that is nearest to `fit.shape`, and its RMS error.
  void encode(const Pyramid& image, Fit& fit) const;
  // After either, sets the quality, confidence and status by the correlation with the finest
  // feature level. `detector` is the one that gave `fit` its part score, or null.
  void score(const Pyramid& image, const Detector* detector, Fit& fit) const;

  // The confidence that `score` gives a training image.
  [[nodiscard]] double get_typical_confidence() const { return typical_correlation_; }
  // In frame pixels per unit of the mesh.
  [[nodiscard]] double get_finest_scale() const {
    return std::max(pixels_.scale(), levels_.back().scale());
  }
  [[nodiscard]] double get_coarsest_scale() const { return levels_.front().scale(); }

 private:
  [[nodiscard]] Shape decode_shape(const Code& code) const;
  void measure_pixels(const Pyramid& image, const Shape& shape, Fit& fit) const;

  const Model* model_;
  FitLevel pixels_;  // without subsampling, for the appearance parameters
  std::vector<FitLevel> levels_;
  double typical_correlation_;
};

}  // namespace autoaam
