// Random training crops.
#pragma once

#include "autoaam/network_trainer.hpp"
#include "random.hpp"
#include "sampling.hpp"

namespace autoaam {

struct TrainingCrop {
  Crop crop;
  Shape points;  // in cells
  std::vector<bool> is_hidden;
};

// Draws an affine, elastic and photometric distortion of a part of `example`.
void draw_training_crop(const TrainingExample& example, const ColourTransform& standardization,
                        const Augmentation& augmentation, RandomStream& random, TrainingCrop& out);

}  // namespace autoaam
