#pragma once

#include <vector>

#include "autoaam/fitter.hpp"

namespace autoaam {

/// Finds up to `max_instances` (1 to 1,000) objects, and returns them in the order of detection.
/// Every result is `found`. Each object is erased from a copy of the image before the next search.
[[nodiscard]] AUTOAAM_VISIBLE std::vector<Fit> fit_instances(const Fitter& fitter,
                                                             const ImageView& image,
                                                             int max_instances = 8);

}  // namespace autoaam
