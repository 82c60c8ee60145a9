// From an image to a rough mesh, with a deformable part model.
#pragma once

#include "autoaam/mesh_fitter.hpp"

namespace autoaam {

// For a model without a detector: the parts of its mean image, near their mean rotation.
Detector make_mean_detector(const Model& model);

class ObjectLocator {
 public:
  // `model` must be valid and outlive the locator.
  ObjectLocator(const Model& model, Detector detector);
  // With the model's detector, or else one from its mean image.
  explicit ObjectLocator(const Model& model);

  // The result has a shape, which is reflected if the object is, and the detector's scores.
  [[nodiscard]] MeshFit locate(const SampledImage& image, const Search& start) const;
  [[nodiscard]] MeshFit locate(const SampledImage& image, const Box& box) const;
  [[nodiscard]] MeshFit locate(const SampledImage& image, const Shape& shape) const;
  // The same on a grey pyramid.
  [[nodiscard]] MeshFit match_near(const Pyramid& image, const Shape& shape) const;

  [[nodiscard]] const Detector& get_detector() const { return detector_; }

 private:
  // One prior on the object's position and size.
  struct Hypothesis {
    PosePrior prior;
    SimilarityTransform expected;
    SearchOptions options;
    double cost = 0;  // in units of a match's score
    double sufficient_score =
        0;  // of an earlier hypothesis plus `cost`, for this one to be skipped
  };

  [[nodiscard]] MeshFit search(const SampledImage& image, const Box& window,
                               std::span<const Hypothesis> hypotheses) const;
  [[nodiscard]] double get_sufficient_score() const;
  [[nodiscard]] Pyramid make_pyramid(const SampledImage& image, const Box& window,
                                     double cell) const;
  [[nodiscard]] MeshFit interpolate_mesh(const Match& match) const;

  const Model* model_;
  Detector detector_;
  Describer describer_;
  PosePrior rotation_prior_;     // the detector's, at any position and size
  Shape parts_;                  // on the base shape
  std::vector<Anchor> anchors_;  // of the parts
  Matrix part_weights_;          // vertices x parts: interpolates the parts' displacements
};

}  // namespace autoaam
