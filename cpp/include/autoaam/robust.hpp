#pragma once

namespace autoaam {

/// The Geman-McClure loss r^2 / (scale^2 + r^2), with
/// scale = max(floor, width * 1.4826 * median |r|).
struct Robust {
  double width = 0;  ///< 0 selects least squares; Saragih and Goecke use 1
  double floor = 0;  ///< in the texture's units; flat images have a median near 0
  double blur =
      0;  ///< frame pixels over which r^2 is averaged, so that patches are rejected, not edges
};

}  // namespace autoaam
