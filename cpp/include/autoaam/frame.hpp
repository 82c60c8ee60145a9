#pragma once

#include <memory>
#include <span>
#include <vector>

#include "autoaam/features.hpp"
#include "autoaam/mesh.hpp"
#include "autoaam/pyramid.hpp"

namespace autoaam {

struct Raster;

/// A mesh rasterised at one scale: the reference frame that images are warped to.
///
/// A texture is planes x height x width floats. It covers a margin around the mesh too, so that
/// filters and interpolation see real pixels at the mesh's edge. Copies share their data.
class AUTOAAM_VISIBLE Frame {
 public:
  /// `scale` is in frame pixels per unit of the mesh.
  Frame(const Mesh& mesh, double scale);

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  /// The mesh in frame pixels.
  [[nodiscard]] const Mesh& mesh() const;
  /// One plane: 1 inside the mesh and 0 outside.
  [[nodiscard]] std::span<const float> mask() const;

  /// Writes the texture of an image under `shape`: I(W(x; s)). Features are computed after the
  /// warp, so they rotate and deform with the object. `visible`, if given, receives the mask
  /// without the pixels that fall outside the image.
  void warp(const Pyramid& image, std::span<const Point> shape, Features features,
            std::span<float> texture, std::span<float> visible = {}) const;
  /// The same for a batch, with the outputs concatenated. `threads` = 0 uses every core.
  void warp(std::span<const Pyramid* const> images, std::span<const Shape> shapes,
            Features features, std::span<float> textures, std::span<float> visible,
            int threads = 0) const;

  struct Rendering {
    int width = 0, height = 0, channels = 0;
    std::vector<float> pixels;          ///< height x width x channels; 0 where not covered
    std::vector<std::uint8_t> covered;  ///< height x width
  };

  /// Draws a texture onto `shape`: A(W^-1(x; s)), Baker eq. 8. `threads` = 0 uses every core.
  [[nodiscard]] Rendering draw(std::span<const float> texture, std::span<const Point> shape,
                               int width, int height, int threads = 0) const;

  /// Internal.
  [[nodiscard]] const Raster& raster() const { return *raster_; }

 private:
  std::shared_ptr<const Raster> raster_;
};

}  // namespace autoaam
