#pragma once

#include <memory>
#include <vector>

#include "autoaam/image.hpp"
#include "autoaam/mesh.hpp"

namespace autoaam {

/// A rectangle from (x, y) to (x + width, y + height).
struct Box {
  double x = 0, y = 0, width = 0, height = 0;
};

/// The fraction of an expected sampling distance down to which levels are kept, as a mesh may
/// shrink.
constexpr double step_margin = 0.7;

struct PyramidOptions {
  int channels = 1;  ///< 1 for grey or 3 for RGB; the image is converted
  /// For an image that was shrunk: its pixel (x, y) lies at origin + shrink (x, y) in the original.
  int shrink = 1;
  Point origin;
  Box window;  ///< the part of the image to keep; an empty box means all of it
  /// The range of sampling distances, in image pixels, that levels are kept for.
  double finest_step = 1;
  double coarsest_step = 1e9;
};

/// A Gaussian pyramid of float planes, in the image's own units.
class AUTOAAM_VISIBLE Pyramid {
 public:
  struct Level {
    int width = 0, height = 0;
    double step = 1;  ///< pixel (x, y) lies at origin + step (x, y) in the image
    Point origin;
    std::shared_ptr<float[]> planes;
  };

  Pyramid(const ImageView& image, const PyramidOptions& options);

  [[nodiscard]] int channels() const { return channels_; }
  /// The part of the image that is held, from its first pixel's centre to its last.
  [[nodiscard]] Box window() const;
  /// The level to sample from at points `step` image pixels apart.
  [[nodiscard]] const Level& select_level(double step) const;
  /// The pyramid of the same image, `width` pixels wide, with left and right swapped.
  [[nodiscard]] Pyramid mirrored(int width) const;
  /// The pyramid of the same image, converted to 1 or 3 channels.
  [[nodiscard]] Pyramid with_channels(int channels) const;
  /// The pyramid of the same image, with every value multiplied.
  [[nodiscard]] Pyramid scaled(float gain) const;

 private:
  int channels_;
  std::vector<Level> levels_;
};

}  // namespace autoaam
