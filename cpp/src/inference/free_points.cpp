// The detectors of single points that models of format 2 store.
#include "autoaam/fitter.hpp"
#include "geometry/similarity.hpp"

namespace autoaam {

Shape locate_free_points(const Model& model, const SampledImage& image, const Shape& shape,
                         Shape points) {
  if (!model.detector || !model.detector->free) return points;
  const auto& [whitening, object, cell, trained_points] = *model.detector->free;
  const auto is_near = [size = cell](Point a, Point b) { return dot(a - b, a - b) < size * size; };
  if (!std::ranges::equal(trained_points, model.points, is_near)) return points;
  const PartTemplate base{
      transform_points(
          to_affine({cell, to_complex(compute_centroid(model.mesh.vertices))}).inverse(),
          model.mesh.vertices),
      std::vector(model.mesh.vertices.size(), 1.F)};
  const SimilarityTransform grid =
      fit_part_pose(base, shape, is_mirrored(model.mesh.vertices, shape));
  const Pyramid pyramid =
      image.make_pyramid({.window = expand_box(compute_bounds(shape)),
                          .finest_step = std::abs(grid.factor) / kernels::cell_samples});
  return locate_points({whitening, {}}, object, pyramid, grid, points);
}

}  // namespace autoaam
