// The training loss of one crop.
#pragma once

#include <span>
#include <vector>

#include "autoaam/mesh.hpp"
#include "network_kernels.hpp"

namespace autoaam {

// Returns the summed Kullback-Leibler divergence of the heatmaps from their targets, and replaces
// them by its gradient for the logits. The target of a point in the crop is a Gaussian, and that of
// a hidden point or one outside the crop is "absent". Points that are NaN and not hidden, or at the
// crop's border, have no target.
double convert_to_loss_gradient(kernels::FeatureMap heatmaps, const float* absent_probabilities,
                                std::span<const Point> points, const std::vector<bool>& is_hidden,
                                float* bias_gradient);

}  // namespace autoaam
