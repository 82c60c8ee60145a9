#include "autoaam/frame.hpp"

#include "raster.hpp"
#include "support/check.hpp"
#include "support/parallel.hpp"

namespace autoaam {

namespace {

constexpr std::size_t pixels_per_band = 1 << 17;
constexpr std::size_t max_band_count = 32;

// A span is too short to sample alone, so spans are concatenated.
void draw_spans(std::span<const Span> spans, const std::vector<kernels::Affine>& maps,
                kernels::Planes texture, Frame::Rendering& image) {
  const int channels = texture.count;
  const int max_length = image.width + 1024;
  Scratch xs(max_length + kernels::span_padding);
  Scratch ys(max_length + kernels::span_padding);
  Scratch values(static_cast<std::size_t>(max_length) * channels);
  while (!spans.empty()) {
    int count = 0;
    int length = 0;
    for (; count < std::ssize(spans) && length + image.width <= max_length; ++count)
      length += spans[count].end - spans[count].begin;
    kernels::get_table().compute_span_positions(spans.data(), count, maps.data(), xs.data(),
                                                ys.data());
    kernels::get_table().sample_sharp(texture, xs.data(), ys.data(), length, values.data());
    const float* from = values.data();
    for (const Span& span : spans.first(count)) {
      const std::size_t row = static_cast<std::size_t>(span.y) * image.width;
      for (std::size_t index = row + span.begin; index < row + span.end; ++index, ++from) {
        image.covered[index] = 1;
        for (std::ptrdiff_t c = 0; c < channels; ++c)
          image.pixels[index * channels + c] = from[c * length];
      }
    }
    spans = spans.subspan(count);
  }
}

}  // namespace

Frame::Frame(const Mesh& mesh, double scale) : raster_(std::make_shared<Raster>(mesh, scale)) {}

int Frame::width() const { return raster_->width; }
int Frame::height() const { return raster_->height; }
const Mesh& Frame::mesh() const { return raster_->mesh; }
std::span<const float> Frame::mask() const { return raster_->mask; }

void Frame::warp(const Pyramid& image, std::span<const Point> shape, Features features,
                 std::span<float> texture, std::span<float> visible) const {
  require_shape("the shape", shape, mesh());
  require_size("the texture", texture.size(),
               mask().size() * count_planes(features, image.channels()));
  if (!visible.empty()) require_size("visible", visible.size(), mask().size());
  warp_frame(*raster_, image, shape, {features, features == Features::intensity}, texture.data(),
             visible.empty() ? nullptr : visible.data());
}

void Frame::warp(std::span<const Pyramid* const> images, std::span<const Shape> shapes,
                 Features features, std::span<float> textures, std::span<float> visible,
                 int threads) const {
  require_size("shapes", shapes.size(), images.size());
  require_size("visible", visible.size(), images.size() * mask().size());
  parallel_for(images.size(), threads, [&](std::size_t i) {
    require(images[i] != nullptr, "image ", i, " is null");
    const std::size_t length = textures.size() / images.size();
    warp(*images[i], shapes[i], features, textures.subspan(i * length, length),
         visible.subspan(i * mask().size(), mask().size()));
  });
}

Frame::Rendering Frame::draw(std::span<const float> texture, std::span<const Point> shape,
                             int width, int height, int threads) const {
  require(!texture.empty() && texture.size() % mask().size() == 0, "the texture has ",
          texture.size(), " values, but must be whole planes of ", mask().size());
  const std::vector<Span> spans = mesh().rasterise(shape, width, height);
  std::vector<kernels::Affine> maps(mesh().triangles.size());
  for (std::size_t t = 0; t < maps.size(); ++t)
    maps[t] = raster_->get_triangle_map(shape, t).inverse().to_float();

  const int channels = static_cast<int>(texture.size() / mask().size());
  const auto size = static_cast<std::size_t>(width) * height;
  Rendering image{width, height, channels, std::vector<float>(size * channels),
                  std::vector<std::uint8_t>(size)};
  const kernels::Planes planes = raster_->planes(texture.data(), channels);
  // Threads take bands of rows, not triangles, since those of a folded mesh overlap.
  const std::size_t bands = std::min(1 + size / pixels_per_band, max_band_count);
  parallel_for(bands, threads, [&](std::size_t band) {
    std::vector<Span> band_spans;
    std::ranges::copy_if(spans, std::back_inserter(band_spans), [&](const Span& span) {
      return span.y * bands >= band * height && span.y * bands < (band + 1) * height;
    });
    draw_spans(band_spans, maps, planes, image);
  });
  return image;
}

}  // namespace autoaam
