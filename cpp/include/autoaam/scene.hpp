// The static content of a fixed camera's images, which would anchor a mesh while the object moves.
#pragma once

#include <memory>
#include <optional>

#include "autoaam/matrix.hpp"
#include "autoaam/pyramid.hpp"

namespace autoaam {

/// An image that may have been decoded at a reduced size. Coordinates refer to the original.
struct SampledImage {
  ImageView pixels;
  int shrink = 1;  ///< pixel (x, y) is at origin + shrink (x, y) in the original
  Point origin;
  int width = 0;  ///< of the original
  int height = 0;
  std::shared_ptr<const void> owner;  ///< of `pixels`, if they are a copy

  SampledImage(const ImageView& image) : pixels(image), width(image.width), height(image.height) {}

  [[nodiscard]] Pyramid make_pyramid(PyramidOptions options) const {
    options.shrink = shrink;
    options.origin = origin;
    return {pixels, options};
  }
};

/// Both planes hold the green channel and span the whole image, at any resolution. Either may be
/// empty, and is ignored for an image that does not show it.
struct AUTOAAM_VISIBLE StaticScene {
  SharedMatrix overlay;     ///< bars, a ruler or a timestamp in front of the object; NaN elsewhere
  SharedMatrix background;  ///< the scene without the object
  double fill_value = 0;    ///< replaces the background
  double contrast = 1;      ///< the difference from the background at which a pixel is foreground

  /// Returns `image`, or a copy in which the overlay is interpolated from its surroundings.
  [[nodiscard]] SampledImage inpaint_overlay(const SampledImage& image) const;
  /// Returns the pyramid that is matched. It is grey if the background is subtracted.
  [[nodiscard]] Pyramid make_pyramid(const SampledImage& image, PyramidOptions options) const;
  /// Throws Error unless all values are usable.
  void validate() const;
};

}  // namespace autoaam
