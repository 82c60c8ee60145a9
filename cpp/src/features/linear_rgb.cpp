#include "autoaam/light.hpp"
#include "kernels.hpp"
#include "support/check.hpp"
#include "support/parallel.hpp"

namespace autoaam {

namespace {

constexpr int band_size = 1 << 17;  // pixels or values that a thread takes at a time

template <class Level>
void encode_bands(std::span<const float> linear, PixelType type, std::span<Level> out,
                  int threads) {
  require_size("the output", out.size(), linear.size());
  parallel_for((linear.size() + band_size - 1) / band_size, threads, [&](std::size_t band) {
    const std::size_t first = band * band_size;
    const auto count = static_cast<int>(std::min<std::size_t>(band_size, linear.size() - first));
    kernels::get_table().encode_srgb(&linear[first], count, type, &out[first]);
  });
}

}  // namespace

void add_light(Interleaved<const float> image, float white, const Lattice& warp,
               Interleaved<float> canvas, int threads) {
  require_image_size(image.width, image.height, 1);
  require_image_size(canvas.width, canvas.height, 1);
  require_channels(image.channels);
  require(image.data != nullptr && canvas.data != nullptr, "the image or the canvas is null");
  require(canvas.channels == image.channels, "the canvas has ", canvas.channels,
          " channels, but the image has ", image.channels);
  require_range("the lattice's step", warp.step, 1, 1 << 16);
  const int step = warp.step;
  const std::size_t columns = (canvas.width - 1) / step + 2;
  const std::size_t plane = columns * ((canvas.height - 1) / step + 2);
  require_size("the lattice", warp.nodes.size(), 3 * plane);

  const auto& kernel = kernels::get_table();
  const int rows = 1 + band_size / canvas.width;
  parallel_for((canvas.height + rows - 1) / rows, threads, [&](std::size_t band) {
    const std::vector<float> row(canvas.width + step + kernels::span_padding);
    std::array values = {row, row, row};  // x, y and weight
    const int first = static_cast<int>(band) * rows;
    for (int y = first; y < std::min(first + rows, canvas.height); ++y) {
      const float fraction = static_cast<float>(y % step) / static_cast<float>(step);
      for (std::size_t k = 0; k < values.size(); ++k) {
        const float* upper = &warp.nodes[k * plane + y / step * columns];
        kernel.interpolate_lattice_row(upper, upper + columns, fraction, step, canvas.width,
                                       values[k].data());
      }
      kernel.accumulate_linear_rgb(
          image, values[0].data(), values[1].data(), values[2].data(), canvas.width, white,
          canvas.data + static_cast<std::size_t>(y) * canvas.width * canvas.channels);
    }
  });
}

void encode_light(std::span<const float> linear, std::span<std::uint8_t> out, int threads) {
  encode_bands(linear, PixelType::uint8, out, threads);
}

void encode_light(std::span<const float> linear, std::span<std::uint16_t> out, int threads) {
  encode_bands(linear, PixelType::uint16, out, threads);
}

}  // namespace autoaam
