// The piecewise-affine warp from an image to a frame.
#include "raster.hpp"

namespace autoaam {

namespace {

// Where pixels of the frame lie in one level of a pyramid.
struct Positions {
  kernels::Planes image{};
  Affine global_map;  // from the frame to the level, for the mesh as a whole
  Shape vertices;
  std::vector<kernels::Affine> maps;
  Scratch xs, ys;

  void compute_for_spans(const std::vector<Span>& spans) {
    kernels::get_table().compute_span_positions(spans.data(), static_cast<int>(spans.size()),
                                                maps.data(), xs.data(), ys.data());
  }
};

// Sets all but the values of `xs` and `ys`. Buffers are thread-local, so that an iteration
// allocates nothing.
Positions& prepare_positions(const Raster& raster, const Pyramid& image,
                             std::span<const Point> shape, int subsample) {
  thread_local auto& instance = create_thread_local<Positions>();
  Positions& result = instance;
  const Affine global_map = fit_affine(raster.mesh.vertices, shape);
  const Pyramid::Level& level = image.select_level(global_map.scale() / subsample);
  const Affine to_level = Affine{{level.step, 0}, {0, level.step}, level.origin}.inverse();
  result.image = {level.planes.get(), level.width, level.height, image.channels()};
  result.global_map = to_level.compose(global_map);
  result.maps.resize(raster.mesh.triangles.size());
  result.vertices.resize(shape.size());
  std::ranges::transform(shape, result.vertices.begin(), to_level);
  for (std::size_t t = 0; t < result.maps.size(); ++t)
    result.maps[t] = raster.get_triangle_map(result.vertices, t).to_float();
  ensure_size(result.xs, raster.size() + kernels::span_padding);
  ensure_size(result.ys, raster.size() + kernels::span_padding);
  return result;
}

// Expands the row-major values of the pixels inside the mesh to a plane, with 0 outside.
void scatter_runs(const Raster& raster, const float* values, float* plane) {
  float* next = plane;
  for (const Span& run : raster.runs) {
    float* first = plane + std::ptrdiff_t{run.y} * raster.width + run.begin;
    std::fill(next, first, 0.F);
    next = std::copy_n(values, run.end - run.begin, first);
    values += run.end - run.begin;
  }
  std::fill(next, plane + raster.size(), 0.F);
}

}  // namespace

void warp_frame(const Raster& raster, const Pyramid& image, std::span<const Point> shape,
                const Sampling& sampling, float* texture, float* visible) {
  const auto& kernel = kernels::get_table();
  Positions& positions = prepare_positions(raster, image, shape, sampling.subsample);
  positions.compute_for_spans(raster.cover);
  float* xs = positions.xs.data();
  float* ys = positions.ys.data();
  const kernels::Affine global_map = positions.global_map.to_float();
  for (const auto& [pixel, nearest, dx, dy] : raster.outside) {
    xs[pixel] = xs[nearest] + global_map.xx * dx + global_map.xy * dy;
    ys[pixel] = ys[nearest] + global_map.yx * dx + global_map.yy * dy;
  }
  if (visible != nullptr) {
    kernel.mask_outside(positions.image.width, positions.image.height, xs, ys, raster.mask.data(),
                        raster.size(), visible);
  }
  const auto sample = sampling.sharp ? kernel.sample_sharp : kernel.sample_linear;
  if (sampling.features == Features::intensity) {
    sample(positions.image, xs, ys, raster.size(), texture);
    return;
  }
  thread_local auto& pixels = create_thread_local<Scratch>();
  thread_local auto& scratch = create_thread_local<Scratch>();
  ensure_size(pixels, static_cast<std::size_t>(raster.size()) * image.channels());
  ensure_size(scratch, kernels::get_feature_scratch_size(raster.width, raster.height));
  sample(positions.image, xs, ys, raster.size(), pixels.data());
  kernel.compute_gradient_features(raster.planes(pixels.data(), image.channels()),
                                   sampling.features, raster.mask.data(), scratch.data(), texture);
}

void warp_masked(const Raster& raster, const Pyramid& image, std::span<const Point> shape,
                 const Sampling& sampling, float* texture, float* visible) {
  const auto& kernel = kernels::get_table();
  Positions& positions = prepare_positions(raster, image, shape, sampling.subsample);
  positions.compute_for_spans(raster.inside);
  const kernels::Planes level = positions.image;
  const int count = raster.pixels_inside();
  thread_local auto& values = create_thread_local<Scratch>();
  ensure_size(values, static_cast<std::size_t>(count) * level.count);
  (sampling.sharp ? kernel.sample_sharp : kernel.sample_linear)(
      level, positions.xs.data(), positions.ys.data(), count, values.data());
  for (std::ptrdiff_t c = 0; c < level.count; ++c)
    scatter_runs(raster, &values[c * count], texture + c * raster.size());

  const auto is_in_level = [&](Point p) {
    return p.x >= 0 && p.y >= 0 && p.x <= level.width - 1 && p.y <= level.height - 1;
  };
  if (std::ranges::all_of(positions.vertices, is_in_level)) {
    std::ranges::copy(raster.mask, visible);
    return;
  }
  std::fill_n(values.begin(), count, 1.F);
  kernel.mask_outside(level.width, level.height, positions.xs.data(), positions.ys.data(),
                      values.data(), count, values.data());
  scatter_runs(raster, values.data(), visible);
}

void compute_member_residuals(const Raster& raster, const Pyramid& image,
                              std::span<const Point> shape, int subsample, const float* target,
                              float* residuals) {
  const Positions& positions = prepare_positions(raster, image, shape, subsample);
  const kernels::MemberWarp warp{raster.member_xs.data(), raster.member_ys.data(),
                                 raster.first_member.data(), positions.maps.data(),
                                 static_cast<int>(positions.maps.size())};
  kernels::get_table().sample_member_residuals(positions.image, warp, target, residuals);
}

bool is_within_image(const Pyramid& image, std::span<const Point> shape) {
  const Pyramid::Level& level = image.select_level(0);
  const Box box = compute_bounds(shape);
  const Point low = (1 / level.step) * (Point{box.x, box.y} - level.origin);
  const Point high = low + (1 / level.step) * Point{box.width, box.height};
  const Point tolerance = 0.08 * (high - low);
  return low.x >= -tolerance.x && low.y >= -tolerance.y && high.x <= level.width + tolerance.x &&
         high.y <= level.height + tolerance.y;
}

}  // namespace autoaam
