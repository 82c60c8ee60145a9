// From an image to the pixels and tokens of a Crop.
#pragma once

#include <Eigen/Core>

#include "geometry/transforms.hpp"
#include "propagation.hpp"

namespace autoaam {

// An affine map of the sampled channels, of which a grey image has one, to the network's three.
struct ColourTransform {
  Eigen::Matrix3f matrix = Eigen::Matrix3f::Zero();
  Eigen::Vector3f offset = Eigen::Vector3f::Zero();
};

// Standardises the image: each channel's mean, and their common variance.
ColourTransform compute_standardization(const Pyramid& image);

// The coordinate in cells of a crop's pixel, along either axis.
constexpr double convert_to_cells(int pixel_index) {
  return (pixel_index - (heatmap_stride + 1) / 2.0) / heatmap_stride;
}

// From the image's coordinates to those of a pyramid level.
inline Affine get_level_transform(const Pyramid::Level& level) {
  return Affine{{level.step, 0}, {0, level.step}, level.origin}.inverse();
}

// Fills `crop`, whose size is set. `xs` and `ys` give each of its pixels' positions in `level`.
void sample_crop(const NetworkInput& input, const Pyramid::Level& level, const float* xs,
                 const float* ys, const ColourTransform& colours, Crop& crop);

// The same without augmentation. `to_image` takes the crop's cells to the image.
void sample_crop(const NetworkInput& input, const Affine& to_image, Crop& crop);

// Throws Error unless `input` has what `network` reads.
void check_input(const Network& network, const NetworkInput& input);

}  // namespace autoaam
