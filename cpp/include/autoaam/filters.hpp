#pragma once

#include <span>

#include "autoaam/export.hpp"

namespace autoaam {

/// Applies a separable tent filter in place to planes of width x height floats: two box filters of
/// 2 radius + 1 along each axis. The border is replicated, and the cost does not depend on
/// `radius`.
AUTOAAM_VISIBLE void blur_by_tent(std::span<float> planes, int width, int height, int radius);

}  // namespace autoaam
