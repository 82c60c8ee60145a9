#pragma once

#include <cstdint>

namespace autoaam {

/// What is compared between images. Only `intensity` depends on their brightness and contrast.
enum class Features : std::uint8_t {
  intensity,         ///< the pixels themselves: 1 plane for grey, 3 for colour
  gradients,         ///< contrast-normalised detail, and 4 half-wave gradients of the brightness
  colour_gradients,  ///< the same and, for colour, 2 planes of chroma
  shaded_gradients,  ///< `gradients` with broad shading too, for one subject under constant
                     ///< illumination
};

/// The number of planes that `features` has for an image with 1 or 3 channels.
constexpr int count_planes(Features features, int channels) {
  if (features == Features::intensity) return channels;
  return features == Features::colour_gradients ? 4 + channels : 5;
}

}  // namespace autoaam
