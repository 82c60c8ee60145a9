// What a Frame precomputes, and the warp that uses it.
#pragma once

#include "autoaam/frame.hpp"
#include "kernels.hpp"
#include "support/scratch.hpp"
#include "transforms.hpp"

namespace autoaam {

struct Raster {
  static constexpr int margin = 3;  // pixels around the mesh, the radius of sharp sampling

  // A pixel outside the mesh lies at an offset from the nearest pixel inside. Extending a triangle
  // is ill-conditioned for the thin triangles at the boundary.
  struct Outside {
    std::int32_t pixel, nearest;
    float dx, dy;
  };

  Mesh mesh;
  int width = 0, height = 0;
  std::vector<float> mask;
  std::vector<Span> inside;  // in row-major order
  std::vector<Span> cover;   // the same with the gaps filled, so that they cover the frame
  std::vector<Span> runs;    // `inside`, with adjacent spans merged
  std::vector<Outside> outside;
  std::vector<Affine> to_weights;  // for each triangle
  std::vector<std::int32_t> first_member;
  std::vector<kernels::Member> members;
  std::vector<float> member_xs, member_ys;  // their coordinates, padded for kernels::MemberWarp

  Raster(const Mesh& base, double scale);

  [[nodiscard]] int size() const { return width * height; }
  [[nodiscard]] int pixels_inside() const { return static_cast<int>(members.size()); }
  [[nodiscard]] kernels::Planes planes(const float* data, int count) const {
    return {data, width, height, count};
  }
  [[nodiscard]] kernels::Triangles triangles(const kernels::Affine* inverse = nullptr) const;
  // The affine map of triangle t from the frame to `shape`.
  [[nodiscard]] Affine get_triangle_map(std::span<const Point> shape, std::size_t t) const {
    return make_barycentric_map(shape, mesh.triangles[t]).compose(to_weights[t]);
  }
};

struct Sampling {
  Features features = Features::intensity;
  bool sharp = false;
  int subsample = 1;  // read the pyramid as if the frame were this many times finer
};

// Writes a texture and, unless it is null, the plane `visible`. Arguments are not checked.
void warp_frame(const Raster& raster, const Pyramid& image, std::span<const Point> shape,
                const Sampling& sampling, float* texture, float* visible);

// The same for intensities, with 0 outside the mesh. `visible` must not be null.
void warp_masked(const Raster& raster, const Pyramid& image, std::span<const Point> shape,
                 const Sampling& sampling, float* texture, float* visible);

// Writes the intensities of Raster::members minus `target`, contiguously for each channel.
void compute_member_residuals(const Raster& raster, const Pyramid& image,
                              std::span<const Point> shape, int subsample, const float* target,
                              float* residuals);

// Whether a shape lies in the part of the image that the pyramid holds, or so nearly that the
// replicated border approximates the rest.
bool is_within_image(const Pyramid& image, std::span<const Point> shape);

}  // namespace autoaam
