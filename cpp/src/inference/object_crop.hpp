// A mirrored object is aligned and coded in the mirror image.
#pragma once

#include "autoaam/scene.hpp"
#include "geometry/transforms.hpp"
#include "support/check.hpp"

namespace autoaam {

// The surroundings of a mesh in an image, in the handedness of the base shape.
struct ObjectCrop {
  // Only the levels from `coarsest_scale` to `finest_scale`, in frame pixels per unit of `base`,
  // are computed.
  ObjectCrop(const StaticScene& scene, const SampledImage& image, const Shape& base,
             const Shape& shape, int channels, double coarsest_scale, double finest_scale)
      : mirrored(is_mirrored(base, shape)),
        reflection(mirrored ? Affine{{-1, 0}, {0, 1}, {image.width - 1.0, 0}} : Affine{}),
        start(transform_points(reflection, shape)),
        pyramid(
            scene.make_pyramid(image, {.channels = channels,
                                       .window = expand_box(compute_bounds(shape)),
                                       .finest_step = step_margin * get_size(base) / finest_scale,
                                       .coarsest_step = get_size(base) / coarsest_scale})) {
    if (mirrored) pyramid = pyramid.mirrored(image.width);
  }

  [[nodiscard]] double get_size(const Shape& base) const {
    const double size = fit_similarity(base, start).scale();
    require(size > 1e-6, "the start has no size");
    return size;
  }

  bool mirrored;
  Affine reflection;  // between the image and `pyramid`, in both directions
  Shape start;        // the mesh in `pyramid`
  Pyramid pyramid;
};

}  // namespace autoaam
