// A writable copy of an image.
#pragma once

#include <cstring>
#include <memory>

#include "autoaam/scene.hpp"
#include "support/check.hpp"

namespace autoaam {

// Returns `action` of a value of the C++ type that `type` names.
template <class Action>
auto visit_pixel_type(PixelType type, const Action& action) {
  if (type == PixelType::uint8) return action(std::uint8_t{});
  return type == PixelType::uint16 ? action(std::uint16_t{}) : action(float{});
}

inline const char* get_address(const ImageView& image, int x, int y, int channel) {
  return static_cast<const char*>(image.data) + y * image.row_stride + x * image.pixel_stride +
         channel * image.channel_stride;
}

inline float read_pixel(const ImageView& image, int x, int y, int channel) {
  return visit_pixel_type(image.type, [&](auto value) {
    std::memcpy(&value, get_address(image, x, y, channel), sizeof value);
    return static_cast<float>(value);
  });
}

class ImageBuffer {
 public:
  explicit ImageBuffer(const SampledImage& source) : image_(source) {
    const ImageView& from = source.pixels;
    require(from.data != nullptr, "the image has no pixels");
    require_image_size(from.width, from.height, 2);
    ImageView& to = image_.pixels =
        ImageView::packed(nullptr, from.width, from.height, from.type, from.order);
    const std::shared_ptr<char[]> bytes(new char[to.row_stride * to.height]);
    to.data = bytes.get();
    image_.owner = bytes;
    const bool is_packed = from.pixel_stride == to.pixel_stride &&
                           (get_channel_count() == 1 || from.channel_stride == to.channel_stride);
    for (int y = 0; y < to.height; ++y) {
      if (is_packed) {
        std::memcpy(bytes.get() + y * to.row_stride, get_address(from, 0, y, 0), to.row_stride);
        continue;
      }
      for (int x = 0; x < to.width; ++x) {
        for (int channel = 0; channel < get_channel_count(); ++channel)
          write_pixel(x, y, channel, read_pixel(from, x, y, channel));
      }
    }
  }

  [[nodiscard]] const SampledImage& get_image() const { return image_; }
  [[nodiscard]] int get_channel_count() const {
    return image_.pixels.order == ChannelOrder::grey ? 1 : 3;
  }

  // `value` must be in the range of the pixel type.
  void write_pixel(int x, int y, int channel, float value) {
    visit_pixel_type(image_.pixels.type, [&]<class Pixel>(Pixel pixel) {
      pixel = static_cast<Pixel>(std::is_integral_v<Pixel> ? value + 0.5F : value);
      std::memcpy(const_cast<char*>(get_address(image_.pixels, x, y, channel)), &pixel,
                  sizeof pixel);
    });
  }

 private:
  SampledImage image_;
};

}  // namespace autoaam
