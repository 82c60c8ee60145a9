#pragma once

#include <cstddef>
#include <cstdint>

#include "autoaam/export.hpp"

namespace autoaam {

enum class PixelType : std::uint8_t { uint8, uint16, float32 };
enum class ChannelOrder : std::uint8_t { grey, rgb, bgr };

/// A non-owning view of pixels. Strides are in bytes and may be negative, so planar, padded,
/// flipped and four-channel images need no copy.
struct AUTOAAM_VISIBLE ImageView {
  const void* data = nullptr;
  int width = 0;
  int height = 0;
  PixelType type = PixelType::uint8;
  ChannelOrder order = ChannelOrder::grey;
  std::ptrdiff_t row_stride = 0;
  std::ptrdiff_t pixel_stride = 0;
  std::ptrdiff_t channel_stride = 0;

  /// Interleaved pixels, as in a cv::Mat. A row_stride of 0 means rows without padding.
  static ImageView packed(const void* data, int width, int height, PixelType type,
                          ChannelOrder order, std::ptrdiff_t row_stride = 0);
  /// 1 or 3 planes of floats, one after another, as in a texture.
  static ImageView planar(const float* data, int width, int height, int channels);
};

}  // namespace autoaam
