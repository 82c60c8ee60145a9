// Warping whole photographs, and blending them in linear RGB.
#pragma once

#include <cstdint>
#include <span>

#include "autoaam/export.hpp"

namespace autoaam {

/// A non-owning view of height x width x channels floats, with 1 or 3 channels.
template <class Value>
struct Interleaved {
  Value* data = nullptr;
  int width = 0;
  int height = 0;
  int channels = 1;
};

/// A warp from a canvas to an image, bilinear between nodes that are `step` pixels apart.
///
/// `nodes` is 3 x rows x columns: x and y in the image, and a weight. Node (0, 0) is at the
/// canvas's pixel (0, 0), and an axis of n pixels has (n - 1) / step + 2 nodes.
struct Lattice {
  std::span<const float> nodes;
  int step = 1;
};

/// Adds the weighted linear RGB values of a warped image to `canvas`. Sampling is bicubic and
/// replicates the image's border. The image holds sRGB values from 0 to `white`, which are decoded
/// to 0 to 1; if `white` is 0 it is linear already. `threads` = 0 uses every core.
AUTOAAM_VISIBLE void add_light(Interleaved<const float> image, float white, const Lattice& warp,
                               Interleaved<float> canvas, int threads = 0);

/// Encodes linear RGB values from 0 to 1 as sRGB. Values outside that range are clipped.
AUTOAAM_VISIBLE void encode_light(std::span<const float> linear, std::span<std::uint8_t> out,
                                  int threads = 0);
AUTOAAM_VISIBLE void encode_light(std::span<const float> linear, std::span<std::uint16_t> out,
                                  int threads = 0);

}  // namespace autoaam
