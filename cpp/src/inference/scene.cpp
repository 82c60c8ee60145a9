#include "autoaam/scene.hpp"

#include <array>

#include "geometry/transforms.hpp"
#include "image_buffer.hpp"

namespace autoaam {

namespace {

constexpr double min_overlay_correlation = 0.5;
constexpr int probe_count = 16;  // along each axis, to test whether the background is present
// A brightness ratio beyond this is another bit depth, and not a change of exposure.
constexpr double max_exposure_ratio = 16;

ImageView select_green_channel(ImageView image) {
  if (image.order != ChannelOrder::grey) image.data = get_address(image, 0, 0, 1);
  image.order = ChannelOrder::grey;
  return image;
}

bool has_aspect_ratio(const SharedMatrix& plane, const ImageView& image) {
  return plane.rows > 0 && std::abs(1.0 * image.height * plane.columns / image.width - plane.rows) <
                               1 + 1.0 * plane.columns / image.width;
}

// The index among `count` of the cell that contains the centre of cell `index` of `other_count`.
int rescale_index(int index, int other_count, int count) {
  return static_cast<int>((2 * std::int64_t{index} + 1) * count / (2 * std::int64_t{other_count}));
}

struct Hole {
  int x, y;
  std::array<float, 3> sums{};
  float weight = 0;
};

// Returns the pixels of `image` under the overlay, row by row, or none if it does not show it.
std::vector<Hole> find_holes(const SharedMatrix& overlay, const ImageView& image) {
  const ImageView green = select_green_channel(image);
  std::vector<int> columns(image.width);
  for (int x = 0; x < image.width; ++x) columns[x] = rescale_index(x, image.width, overlay.columns);
  std::vector<Hole> holes;
  Point sum;  // x is the overlay's value and y the image's
  Point squares;
  double product = 0;
  for (int y = 0; y < image.height; ++y) {
    const float* row = overlay.row(rescale_index(y, image.height, overlay.rows));
    for (int x = 0; x < image.width; ++x) {
      if (std::isnan(row[columns[x]])) continue;
      holes.push_back({x, y});
      const Point value{row[columns[x]], read_pixel(green, x, y, 0)};
      sum = sum + value;
      squares = squares + Point{value.x * value.x, value.y * value.y};
      product += value.x * value.y;
    }
  }
  const auto count = static_cast<double>(holes.size());
  const double correlation =
      (count * product - sum.x * sum.y) /
      std::sqrt((count * squares.x - sum.x * sum.x) * (count * squares.y - sum.y * sum.y));
  if (!(correlation > min_overlay_correlation)) holes.clear();
  return holes;
}

// Adds the linear interpolation across each run of `holes`, which are sorted along `along` within
// `across`. A short run has the larger weight, so a bar is interpolated across its width.
void interpolate_runs(const std::vector<Hole*>& holes, int Hole::* along, int Hole::* across,
                      const ImageView& image, int channel_count) {
  for (auto first = holes.begin(), stop = first; first != holes.end(); first = stop) {
    const Hole& start = **first;
    while (stop != holes.end() && (*stop)->*across == start.*across &&
           (*stop)->*along == start.*along + (stop - first))
      ++stop;
    const auto length = static_cast<int>(stop - first);
    for (const int position : {start.*along - 1, start.*along + length}) {
      Hole source = start;
      source.*along = position;
      if (position < 0 || source.x >= image.width || source.y >= image.height) continue;
      for (int channel = 0; channel < channel_count; ++channel)
        source.sums[channel] = read_pixel(image, source.x, source.y, channel);
      for (Hole* hole : std::span(first, stop)) {
        const float weight = 1.F / static_cast<float>(std::abs(hole->*along - position)) /
                             static_cast<float>(length + 1);
        for (int channel = 0; channel < channel_count; ++channel)
          hole->sums[channel] += weight * source.sums[channel];
        hole->weight += weight;
      }
    }
  }
}

// Returns the gain that takes `green` to the background's units, or 0 if it shows another scene.
float estimate_background_gain(const StaticScene& scene, const ImageView& green) {
  Shape probes;  // x is the background's value and y the image's
  for (int row = 0; row < probe_count; ++row) {
    const float* values =
        scene.background.row(rescale_index(row, probe_count, scene.background.rows));
    for (int column = 0; column < probe_count; ++column) {
      probes.push_back({values[rescale_index(column, probe_count, scene.background.columns)],
                        read_pixel(green, rescale_index(column, probe_count, green.width),
                                   rescale_index(row, probe_count, green.height), 0)});
    }
  }
  const Point mean = compute_centroid(probes);
  const double ratio = mean.x / mean.y;
  const bool is_other_depth =
      std::isfinite(ratio) && ratio > 0 && std::abs(std::log(ratio)) > std::log(max_exposure_ratio);
  const double gain = is_other_depth ? ratio : 1;
  const auto match_count = std::ranges::count_if(
      probes, [&](Point probe) { return std::abs(gain * probe.y - probe.x) < scene.contrast; });
  return 2 * match_count > std::ssize(probes) ? static_cast<float>(gain) : 0;
}

// The nearest lower index of `count`, and the weight of the next one, for each pixel of a level.
std::vector<std::pair<int, float>> make_linear_taps(double first, double step, int length,
                                                    int count) {
  std::vector<std::pair<int, float>> taps;
  for (int index = 0; index < length; ++index) {
    const double position = std::clamp(first + index * step, 0.0, count - 1.0);
    const int lower = std::min(static_cast<int>(position), count - 2);
    taps.emplace_back(lower, static_cast<float>(position - lower));
  }
  return taps;
}

}  // namespace

void StaticScene::validate() const {
  for (const SharedMatrix* plane : {&overlay, &background}) {
    if (plane->rows > 0) require_image_size(plane->columns, plane->rows, 2);
  }
  require_finite("background", background.values);
  require_range("fill_value", fill_value, -1e15, 1e15);
  require_range("contrast", contrast, 1e-30, 1e15);
}

SampledImage StaticScene::inpaint_overlay(const SampledImage& image) const {
  require(image.pixels.data != nullptr, "the image has no pixels");
  require_image_size(image.pixels.width, image.pixels.height, 2);
  if (!has_aspect_ratio(overlay, image.pixels)) return image;
  std::vector<Hole> holes = find_holes(overlay, image.pixels);
  if (holes.empty()) return image;
  ImageBuffer buffer(image);
  const int channel_count = buffer.get_channel_count();
  std::vector<Hole*> order(holes.size());
  std::ranges::transform(holes, order.begin(), [](Hole& hole) { return &hole; });
  interpolate_runs(order, &Hole::x, &Hole::y, image.pixels, channel_count);
  std::ranges::stable_sort(order, {}, &Hole::x);
  interpolate_runs(order, &Hole::y, &Hole::x, image.pixels, channel_count);
  for (const Hole& hole : holes) {
    for (int channel = 0; hole.weight > 0 && channel < channel_count; ++channel)
      buffer.write_pixel(hole.x, hole.y, channel, hole.sums[channel] / hole.weight);
  }
  return buffer.get_image();
}

Pyramid StaticScene::make_pyramid(const SampledImage& image, PyramidOptions options) const {
  SampledImage green = image;
  green.pixels = select_green_channel(image.pixels);
  const float gain = has_aspect_ratio(background, image.pixels)
                         ? estimate_background_gain(*this, green.pixels)
                         : 0;
  if (gain == 0) return image.make_pyramid(options);

  // The image is reduced to the background's resolution, which is `step` original pixels.
  const double step = 1.0 * image.shrink * image.pixels.width / background.columns;
  const Pyramid reduced =
      green.make_pyramid({.window = options.window, .finest_step = step, .coarsest_step = step});
  const Pyramid::Level& level = reduced.select_level(step);
  const Point corner = image.origin - (image.shrink / 2.0) * Point{1, 1};
  const Point first = (1 / step) * (level.origin - corner) - Point{0.5, 0.5};
  const auto columns =
      make_linear_taps(first.x, level.step / step, level.width, background.columns);
  const auto rows = make_linear_taps(first.y, level.step / step, level.height, background.rows);
  const auto fill = static_cast<float>(fill_value);
  const auto inverse_contrast = static_cast<float>(1 / contrast);
  const auto blend = [](float from, float to, float weight) { return from + weight * (to - from); };
  float* pixel = level.planes.get();
  for (const auto& [y, row_weight] : rows) {
    const float* upper = background.row(y);
    const float* lower = background.row(y + 1);
    for (const auto& [x, weight] : columns) {
      const float expected = blend(blend(upper[x], upper[x + 1], weight),
                                   blend(lower[x], lower[x + 1], weight), row_weight);
      const float value = gain * *pixel;
      const float difference = (value - expected) * inverse_contrast;
      *pixel++ = blend(fill, value, std::min(difference * difference, 1.F));
    }
  }
  return {ImageView::planar(level.planes.get(), level.width, level.height, 1),
          {.shrink = static_cast<int>(level.step),
           .origin = level.origin,
           .finest_step = options.finest_step,
           .coarsest_step = options.coarsest_step}};
}

}  // namespace autoaam
