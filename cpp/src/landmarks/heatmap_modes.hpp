// From heatmaps to a few Gaussians each.
#pragma once

#include "autoaam/landmarks.hpp"
#include "geometry/transforms.hpp"
#include "network_kernels.hpp"

namespace autoaam {

// Fills the modes and presence of `detection`: each heatmap's strongest modes, and then the
// strongest within about `prior_radii` pixels of detection.prior. `to_image` maps the cells.
// Overwrites `heatmaps`.
void extract_modes(kernels::FeatureMap heatmaps, const float* absent_probabilities,
                   const Affine& to_image, std::span<const double> prior_radii,
                   Detection& detection);

}  // namespace autoaam
