// Pixel conversion, the pyramid's filter and Gaussian blur.
#pragma once

#include <cmath>
#include <cstring>
#include <type_traits>
#include <utility>

#include "simd.hpp"

namespace autoaam::kernels {

// ITU-R BT.601 luma.
template <class T>
EIGEN_ALWAYS_INLINE auto compute_luma(const T& red, const T& green, const T& blue) {
  return 0.299F * red + 0.587F * green + 0.114F * blue;
}

template <class Pixel>
EIGEN_ALWAYS_INLINE float read_sample(const unsigned char* address) {
  Pixel value;
  std::memcpy(&value, address, sizeof value);
  return static_cast<float>(value);
}

// `Step` is a compile-time constant for packed pixels, which lets the compiler vectorise.
template <class Pixel, class Step>
void convert_rows(const ImageView& image, Step step, std::ptrdiff_t channel_step, int channels,
                  float* out) {
  const int width = image.width;
  const auto size = static_cast<std::ptrdiff_t>(width) * image.height;
  const bool grey = image.order == ChannelOrder::grey;
  const std::ptrdiff_t red = image.order == ChannelOrder::bgr ? 2 : 0;
  for (int y = 0; y < image.height; ++y, out += width) {
    const auto* __restrict row =
        static_cast<const unsigned char*>(image.data) + y * image.row_stride;
    if (grey || channels == 3) {
      for (int c = 0; c < channels; ++c) {
        const auto* __restrict from = row + (grey ? 0 : std::abs(red - c) * channel_step);
        float* __restrict to = out + c * size;
        for (int x = 0; x < width; ++x) to[x] = read_sample<Pixel>(from + x * step);
      }
      continue;
    }
    const auto* reds = row + red * channel_step;
    const auto* blues = row + (2 - red) * channel_step;
    for (int x = 0; x < width; ++x) {
      out[x] = compute_luma(read_sample<Pixel>(reds + x * step),
                            read_sample<Pixel>(row + channel_step + x * step),
                            read_sample<Pixel>(blues + x * step));
    }
  }
}

template <class Pixel>
void convert_pixels(const ImageView& image, int channels, float* out) {
  constexpr std::ptrdiff_t bytes = sizeof(Pixel);
  const auto rows = [&](auto step) {
    convert_rows<Pixel>(image, step, image.channel_stride, channels, out);
  };
  if (image.pixel_stride == bytes) {
    rows(std::integral_constant<std::ptrdiff_t, bytes>{});
  } else if (image.pixel_stride == 3 * bytes) {
    rows(std::integral_constant<std::ptrdiff_t, 3 * bytes>{});
  } else {
    rows(image.pixel_stride);
  }
}

inline bool convert(const ImageView& image, int channels, float* out) {
  if (image.type == PixelType::uint8) {
    convert_pixels<std::uint8_t>(image, channels, out);
  } else if (image.type == PixelType::uint16) {
    convert_pixels<std::uint16_t>(image, channels, out);
  } else {
    convert_pixels<float>(image, channels, out);
    const auto size = static_cast<std::ptrdiff_t>(image.width) * image.height * channels;
    return (ConstValues(out, size) * 0).sum() == 0;
  }
  return true;
}

inline void downsample(Planes image, float* __restrict row, float* __restrict out) {
  const int width = image.width;
  for (int c = 0; c < image.count; ++c) {
    const auto get_row = [&](int y) {
      return get_plane(image, c).segment(std::ptrdiff_t{clamp_index(y, image.height)} * width,
                                         width);
    };
    for (int y = 0; y + 1 < image.height; y += 2, out += width / 2) {
      Values(row + 1, width) = get_row(y - 1) + get_row(y + 2) + 3 * (get_row(y) + get_row(y + 1));
      row[0] = row[1];
      row[width + 1] = row[width];
      for (std::ptrdiff_t x = 0; x < width / 2; ++x) {
        out[x] = (row[2 * x] + row[2 * x + 3] + 3 * (row[2 * x + 1] + row[2 * x + 2])) / 64;
      }
    }
  }
}

// tap(k) returns the values that are displaced by k.
template <class Tap, class Radius>
EIGEN_ALWAYS_INLINE auto sum_taps(const float* weights, Radius radius, const Tap& tap) {
  auto sum = weights[0] * tap(0);
  for (int k = 1; k <= radius; ++k) sum += weights[k] * (tap(-k) + tap(k));
  return sum;
}

template <class Vector, class Radius>
EIGEN_ALWAYS_INLINE Vector sum_row_taps(const float* weights, Radius radius, const float* address) {
#ifdef __AVX512F__
  // Every displaced load would straddle two cache lines; shifting registers is twice as fast.
  if constexpr (std::is_class_v<Radius> && sizeof(Vector) == sizeof(SimdVector)) {
    const auto bits = [&](int k) { return _mm512_loadu_si512(address + k); };
    return [&]<int... k>(std::integer_sequence<int, k...>) {
      return ((weights[0] * load_vector(address)) + ... +
              (weights[k + 1] *
               (_mm512_castsi512_ps(
                    _mm512_alignr_epi32(bits(0), bits(-simd_width), simd_width - 1 - k)) +
                _mm512_castsi512_ps(_mm512_alignr_epi32(bits(simd_width), bits(0), k + 1)))));
    }(std::make_integer_sequence<int, Radius::value>{});
  }
#endif
  return sum_taps(weights, radius, [&](int k) { return load_vector<Vector>(address + k); });
}

// A symmetric filter down the columns and then along the rows. `Radius` is a compile-time constant
// for the common radii, so that the weights stay in registers.
template <class Vector, class Radius>
[[gnu::flatten]] void apply_separable_filter(Planes image, const float* __restrict weights,
                                             Radius radius, float* __restrict scratch, float* out) {
  constexpr int lane_count = sizeof(Vector) / sizeof(float);
  const int width = image.width;
  const int height = image.height;
  // The last vector overlaps the one before it.
  const auto write_row = [&](float* to, const auto& compute_value) {
    for (int x = 0; x + lane_count < width; x += lane_count) store_vector(to + x, compute_value(x));
    store_vector(to + width - lane_count, compute_value(width - lane_count));
  };
  const int margin = (radius + lane_count - 1) / lane_count * lane_count;
  const std::ptrdiff_t stride = (width + lane_count - 1) / lane_count * lane_count + 2 * margin;
  const auto get_row = [&](int y) { return scratch + y * stride + margin; };
  for (int y = 0; y < height; ++y) {
    const auto filter_columns = [&](const auto& row) {
      write_row(get_row(y), [&](int x) {
        return sum_taps(weights, radius, [&](int k) {
          return load_vector<Vector>(image.data + std::ptrdiff_t{row(y + k)} * width + x);
        });
      });
    };
    if (y >= radius && y + radius < height) {
      filter_columns([](int row) { return row; });
    } else {
      filter_columns([&](int row) { return clamp_index(row, height); });
    }
  }
  for (int y = 0; y < height; ++y) {
    for (int k = 0; k < radius; k += lane_count) {
      store_vector(get_row(y) - k - lane_count, get_row(y)[0] - Vector{});
      store_vector(get_row(y) + width + k, get_row(y)[width - 1] - Vector{});
    }
  }
  for (int y = 0; y < height; ++y) {
    write_row(out + std::ptrdiff_t{y} * width,
              [&](int x) { return sum_row_taps<Vector>(weights, radius, get_row(y) + x); });
  }
}

inline void blur(Planes image, float sigma, float* scratch, float* out) {
  const int gaussian_radius = static_cast<int>(std::ceil(2 * sigma));
  const int radius = gaussian_radius < max_blur_radius ? gaussian_radius : max_blur_radius;
  float weights[max_blur_radius + 1] = {1};
  float sum = 1;
  for (int k = 1; k <= radius; ++k) {
    weights[k] = std::exp(-0.5F * static_cast<float>(k * k) / (sigma * sigma));
    sum += 2 * weights[k];
  }
  for (int k = 0; k <= radius; ++k) weights[k] /= sum;

  const auto apply_filter = [&](auto fixed_radius) {
    apply_separable_filter<SimdVector>(image, weights, fixed_radius, scratch, out);
  };
  if (image.width < simd_width) {
    apply_separable_filter<Quad>(image, weights, radius, scratch, out);
  } else if (radius == 2) {
    apply_filter(std::integral_constant<int, 2>{});
  } else if (radius == 4) {
    apply_filter(std::integral_constant<int, 4>{});
  } else if (radius == 6) {
    apply_filter(std::integral_constant<int, 6>{});
  } else {
    apply_filter(radius);
  }
}

}  // namespace autoaam::kernels
