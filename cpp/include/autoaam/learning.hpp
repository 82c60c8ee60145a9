#pragma once

#include <span>

#include "autoaam/frame.hpp"

namespace autoaam {

/// An exponential moving average: moves the template `target` by `rate` towards anchor +
/// texture_weight * texture. Each pixel's rate is multiplied by its squared `robust_weights` from
/// an alignment, which are taken as 1 outside the frame's mesh.
AUTOAAM_VISIBLE void learn_trusted(const Frame& frame, std::span<const float> anchor,
                                   float texture_weight, std::span<const float> texture,
                                   std::span<const float> robust_weights, float rate,
                                   std::span<float> target);

}  // namespace autoaam
