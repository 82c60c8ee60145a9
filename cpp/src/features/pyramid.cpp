#include "autoaam/pyramid.hpp"

#include "geometry/transforms.hpp"
#include "kernels.hpp"
#include "support/check.hpp"

namespace autoaam {

namespace {

// A level serves samples up to this many of its pixels apart; beyond that they would alias.
constexpr double max_step_ratio = 1.4;

void allocate_planes(Pyramid::Level& level, int channels) {
  level.planes.reset(new float[static_cast<std::size_t>(level.width) * level.height * channels]);
}

// The first pixel and the count, at least 2, of those from `start` to `start + length`.
std::pair<int, int> clip_range(double start, double length, int size) {
  const double first = std::clamp(std::floor(start), 0.0, size - 2.0);
  const double end =
      std::clamp(std::ceil(start + length) + 1, first + 2, static_cast<double>(size));
  return {static_cast<int>(first), static_cast<int>(end - first)};
}

// Narrows `image` to the pixels that are needed, and returns their geometry as a level without
// planes.
Pyramid::Level crop_image(ImageView& image, const PyramidOptions& options) {
  Pyramid::Level level;
  level.step = options.shrink;
  level.origin = options.origin;
  const Box& window = options.window;
  if (window.width > 0 && window.height > 0) {
    require_points("the window", std::array{Point{window.x, window.y}});
    const auto [left, width] = clip_range((window.x - level.origin.x) / level.step,
                                          window.width / level.step, image.width);
    const auto [top, height] = clip_range((window.y - level.origin.y) / level.step,
                                          window.height / level.step, image.height);
    image.data =
        static_cast<const char*>(image.data) + top * image.row_stride + left * image.pixel_stride;
    image.width = width;
    image.height = height;
    level.origin =
        level.origin + level.step * Point{static_cast<double>(left), static_cast<double>(top)};
  }
  // For a very large image, 4 x 4 samples a pixel of the finest level kept are as accurate as all.
  while (max_step_ratio * 4 * level.step < options.finest_step &&
         std::min(image.width, image.height) >= 256) {
    image.width = (image.width + 1) / 2;
    image.height = (image.height + 1) / 2;
    image.row_stride *= 2;
    image.pixel_stride *= 2;
    level.step *= 2;
  }
  level.width = image.width;
  level.height = image.height;
  return level;
}

Pyramid::Level convert_level(const ImageView& image, Pyramid::Level level, int channels) {
  level.height = image.height;
  allocate_planes(level, channels);
  require(kernels::get_table().convert(image, channels, level.planes.get()),
          "the image has NaN or infinite pixels");
  return level;
}

Pyramid::Level get_coarser_geometry(const Pyramid::Level& fine) {
  const Point origin = fine.origin + Point{fine.step / 2, fine.step / 2};
  return {fine.width / 2, fine.height / 2, 2 * fine.step, origin, {}};
}

bool needs_coarser(const Pyramid::Level& level, double step) {
  return std::min(level.width, level.height) >= 8 && max_step_ratio * level.step < step;
}

Pyramid::Level downsample_level(const Pyramid::Level& fine, int channels) {
  Pyramid::Level level = get_coarser_geometry(fine);
  allocate_planes(level, channels);
  std::vector<float> row(fine.width + 2);
  kernels::get_table().downsample({fine.planes.get(), fine.width, fine.height, channels},
                                  row.data(), level.planes.get());
  return level;
}

// The finest level that is kept. It is made in bands, so that the finer ones stay in the cache.
Pyramid::Level make_first_level(ImageView image, const PyramidOptions& options) {
  const Pyramid::Level full = crop_image(image, options);
  Pyramid::Level level = full;
  int factor = 1;
  for (; needs_coarser(level, std::min(options.finest_step, options.coarsest_step)); factor *= 2)
    level = get_coarser_geometry(level);
  if (factor == 1) return convert_level(image, full, options.channels);

  allocate_planes(level, options.channels);
  constexpr int band_rows = 16;
  const std::ptrdiff_t width = level.width;
  for (int top = 0; top < level.height; top += band_rows) {
    const int rows = std::min(band_rows, level.height - top);
    const int first = std::max(top - 1, 0);  // the filter reaches less than one row beyond a band
    ImageView part = image;
    part.data = static_cast<const char*>(image.data) + image.row_stride * first * factor;
    part.height = std::min((top + rows + 1) * factor, image.height) - first * factor;
    Pyramid::Level band = convert_level(part, full, options.channels);
    while (band.step < level.step) band = downsample_level(band, options.channels);
    for (int c = 0; c < options.channels; ++c) {
      std::copy_n(band.planes.get() + (c * band.height + top - first) * width, rows * width,
                  level.planes.get() + (c * level.height + top) * width);
    }
  }
  return level;
}

}  // namespace

ImageView ImageView::packed(const void* data, int width, int height, PixelType type,
                            ChannelOrder order, std::ptrdiff_t row_stride) {
  const std::ptrdiff_t bytes = type == PixelType::uint8 ? 1 : (type == PixelType::uint16 ? 2 : 4);
  const std::ptrdiff_t pixel = bytes * (order == ChannelOrder::grey ? 1 : 3);
  return {data,  width, height, type, order, row_stride != 0 ? row_stride : pixel * width,
          pixel, bytes};
}

ImageView ImageView::planar(const float* data, int width, int height, int channels) {
  constexpr std::ptrdiff_t bytes = sizeof(float);
  return {data,
          width,
          height,
          PixelType::float32,
          channels == 1 ? ChannelOrder::grey : ChannelOrder::rgb,
          bytes * width,
          bytes,
          bytes * width * height};
}

Pyramid::Pyramid(const ImageView& image, const PyramidOptions& options)
    : channels_(options.channels) {
  require(image.data != nullptr, "the image has no pixels");
  require_image_size(image.width, image.height, 2);
  require_channels(channels_);
  require_points("origin", std::array{options.origin});
  require_range("shrink", options.shrink, 1, 1024);
  levels_.push_back(make_first_level(image, options));
  while (needs_coarser(levels_.back(), options.coarsest_step))
    levels_.push_back(downsample_level(levels_.back(), channels_));
}

Pyramid Pyramid::mirrored(int width) const {
  Pyramid result = *this;
  for (Level& level : result.levels_) {
    const auto source = level.planes;
    allocate_planes(level, channels_);
    for (std::ptrdiff_t row = 0; row < std::ptrdiff_t{level.height} * channels_; ++row) {
      const float* first = source.get() + row * level.width;
      std::reverse_copy(first, first + level.width, level.planes.get() + row * level.width);
    }
    level.origin.x = width - 1 - level.origin.x - level.step * (level.width - 1);
  }
  return result;
}

Pyramid Pyramid::with_channels(int channels) const {
  require_channels(channels);
  Pyramid result = *this;
  if (channels == channels_) return result;
  result.channels_ = channels;
  for (Level& level : result.levels_) {
    const auto source = level.planes;
    allocate_planes(level, channels);
    kernels::get_table().convert(
        ImageView::planar(source.get(), level.width, level.height, channels_), channels,
        level.planes.get());
  }
  return result;
}

Pyramid Pyramid::scaled(float gain) const {
  Pyramid result = *this;
  for (Level& level : result.levels_) {
    const auto source = level.planes;
    allocate_planes(level, channels_);
    std::transform(source.get(),
                   source.get() + std::ptrdiff_t{level.width} * level.height * channels_,
                   level.planes.get(), [gain](float value) { return gain * value; });
  }
  return result;
}

Box Pyramid::window() const {
  const Level& level = levels_.front();
  return {level.origin.x, level.origin.y, level.step * (level.width - 1),
          level.step * (level.height - 1)};
}

const Pyramid::Level& Pyramid::select_level(double step) const {
  for (const Level& level : levels_) {
    if (step <= max_step_ratio * level.step) return level;
  }
  return levels_.back();
}

}  // namespace autoaam
