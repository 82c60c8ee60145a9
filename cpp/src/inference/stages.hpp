// Coarse-to-fine alignment of an image to the templates that a build has estimated.
#pragma once

#include "autoaam/mesh_fitter.hpp"

namespace autoaam {

class Stages {
 public:
  // `model` must be valid and outlive this.
  explicit Stages(const Model& model);

  // From a shape of the model's mesh to another. `exclusion` may be null.
  // The result has the iterations of all stages, and the correlation with the
  // last stage's mean template.
  [[nodiscard]] Alignment align(const Pyramid& image, Shape shape,
                                const Exclusion* exclusion) const;

 private:
  struct Level {
    const Stage* stage;
    Frame frame;
    Aligner aligner;
    std::vector<Anchor> entry;
    std::vector<int> sample_indices;  // of the pixels of a plane on which exemplars are compared
    Matrix exemplar_samples;          // a normalised row for each exemplar

    // Returns the values at `sample_indices`, with zero mean in each plane and unit norm.
    [[nodiscard]] std::vector<float> sample_texture(std::span<const float> texture) const;
    [[nodiscard]] std::vector<float> blend_target(const Pyramid& image, const Shape& shape,
                                                  std::span<const float> mean,
                                                  int excluded_exemplar) const;
  };

  const Model* model_;
  std::vector<Level> levels_;
};

}  // namespace autoaam
