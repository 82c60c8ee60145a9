#pragma once

#include <complex>
#include <functional>
#include <span>
#include <vector>

#include "autoaam/matrix.hpp"
#include "autoaam/pyramid.hpp"

namespace autoaam {

/// A similarity transform, usually from a grid of cells to an image. With points as x + iy, it maps
/// z to centre + factor z, after the real part of z has been negated if `mirrored`.
struct SimilarityTransform {
  std::complex<double> factor = 1;
  std::complex<double> centre = 0;
  bool mirrored = false;
};

/// A descriptor for each cell of a grid, row by row. The middle of the grid is at cell (0, 0).
struct AUTOAAM_VISIBLE Field {
  int width = 0, height = 0;
  Matrix descriptors;

  /// One row for each point, which is in cells. Beyond the grid, its border is replicated.
  [[nodiscard]] Matrix at(std::span<const Point> points) const;
};

/// Resamples the image on a grid, as planes of (height x width) x `samples`^2 values.
AUTOAAM_VISIBLE Matrix cut_out(const Pyramid& image, const SimilarityTransform& grid, int width,
                               int height, int samples);

/// Maps a raw descriptor r to normalize(r projection - offset) - background, which suppresses the
/// components that are common to all positions. An empty `projection` is the identity.
struct Whitening {
  Matrix projection;
  std::vector<float> offset;
  std::vector<float> background;
};

/// Returns additional raw values for each cell of a grid, such as those of a pretrained network.
using ExtraFeatures = std::function<Matrix(const Pyramid&, const SimilarityTransform&, int, int)>;

/// Extracts dense, contrast-normalised histograms of oriented gradients.
struct AUTOAAM_VISIBLE Describer {
  static constexpr int min_grid_size = 8;  ///< cells
  static constexpr int raw_depth = 162;    ///< without the extra features

  Whitening whitening;
  ExtraFeatures extra;

  [[nodiscard]] Field describe(const Pyramid& image, const SimilarityTransform& grid, int width,
                               int height) const;
};

}  // namespace autoaam
