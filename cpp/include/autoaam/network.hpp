// The heatmap network: one fixed U-Net, from an image to a probability map for each landmark.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "autoaam/descriptors.hpp"
#include "autoaam/matrix.hpp"
#include "autoaam/pyramid.hpp"

namespace autoaam {

/// The width in input pixels of a heatmap cell.
constexpr int heatmap_stride = 4;
/// A heatmap's width and height in cells are multiples of this.
constexpr int heatmap_alignment = 8;
/// The standard deviation of the Gaussian that a heatmap is trained to be, in cells.
constexpr double target_deviation = 0.9;

struct AUTOAAM_VISIBLE Network {
  int point_count = 0;
  int token_depth = 0;  ///< of the TokenMap that it needs beside the pixels; 0 for none
  std::vector<float> weights;

  /// A network with random weights.
  static Network initialize(int point_count, int token_depth, std::uint64_t seed);
  /// Throws Error unless the sizes agree and all weights are finite.
  void validate() const;
};

/// Features of an image from another network, on a regular grid.
struct TokenMap {
  SimilarityTransform transform;  ///< from (column, row) to the image
  int columns = 0;
  SharedMatrix tokens;  ///< one row for each cell, in row-major order
};

/// An image as a network reads it.
struct NetworkInput {
  Pyramid image;
  SimilarityTransform
      transform;  ///< from heatmap cells, with 0 at the object's centre, to the image
  std::optional<TokenMap> tokens;
};

}  // namespace autoaam
