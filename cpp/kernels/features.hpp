// The gradient features. Saved models hold these channels, so the constants are part of the format.
#pragma once

#include "filters.hpp"

namespace autoaam::kernels {

constexpr float contrast_sigma = 3;  // pixels over which contrast is measured
constexpr float channel_sigma = 0.8F;
constexpr float detail_weight = 0.5F;
constexpr float shading_weight = 0.7F;
constexpr float chroma_weight = 0.5F;
constexpr float chroma_floor = 0.03F;  // a deviation of chroma that may be noise
constexpr float chroma_dark = 0.2F;    // fraction of the mean brightness below which chroma fades

// Two colour-opponent planes, free of brightness and standardised over the mesh.
inline void compute_chroma_features(Planes image, const ConstValues& grey, const ConstValues& mask,
                                    float* out) {
  const auto size = get_area(image);
  const float pixels = mask.sum();
  const float dark = chroma_dark * (grey.abs() * mask).sum() / pixels + 1e-20F;
  Values red_green(out, size);
  Values blue_yellow(out + size, size);
  blue_yellow = (grey.abs() + dark).inverse();
  red_green = (get_plane(image, 0) - get_plane(image, 1)) * blue_yellow;
  blue_yellow *= get_plane(image, 2) - grey;
  red_green -= (red_green * mask).sum() / pixels;
  blue_yellow -= (blue_yellow * mask).sum() / pixels;
  const float variance = ((red_green.square() + blue_yellow.square()) * mask).sum() / pixels;
  Values(out, 2 * size) *= chroma_weight / std::sqrt(variance + chroma_floor * chroma_floor);
}

inline void compute_gradient_features(Planes image, Features features, const float* mask,
                                      float* scratch, float* out) {
  const int width = image.width;
  const auto size = get_area(image);
  const auto smooth = [&](const float* from, float sigma, float* to) {
    blur({from, width, image.height, 1}, sigma, scratch + 2 * size, to);
  };
  const ConstValues inside(mask, size);
  if (image.count == 3)
    Values(scratch + size, size) =
        compute_luma(get_plane(image, 0), get_plane(image, 1), get_plane(image, 2));
  const ConstValues grey(image.count == 3 ? scratch + size : image.data, size);
  if (features == Features::colour_gradients && image.count == 3)
    compute_chroma_features(image, grey, inside, out + 5 * size);

  Values detail(out, size);
  Values gradient_x(out + size, size);
  Values gradient_y(out + 3 * size, size);
  gradient_x.segment(1, size - 2) = grey.tail(size - 2) - grey.head(size - 2);
  for (std::ptrdiff_t row = 0; row < size; row += width) {
    gradient_x[row] = gradient_x[row + 1];
    gradient_x[row + width - 1] = gradient_x[row + width - 2];
  }
  const auto middle = size - 2 * width;
  gradient_y.segment(width, middle) = grey.tail(middle) - grey.head(middle);
  gradient_y.head(width) = gradient_y.segment(width, width);
  gradient_y.tail(width) = gradient_y.segment(middle, width);

  Values contrast(scratch, size);
  for (std::ptrdiff_t i = 0; i < size; ++i)
    contrast[i] = std::sqrt(gradient_x[i] * gradient_x[i] + gradient_y[i] * gradient_y[i]);
  // Below the mean contrast, noise is not amplified; nor is rounding error in a blank image.
  const float pixels = inside.sum();
  const float floor = ((contrast + 1e-4F * grey.abs()) * inside).sum() / pixels;
  smooth(contrast.data(), contrast_sigma, contrast.data());
  smooth(grey.data(), contrast_sigma, detail.data());
  // Half-wave rectification: the positive part stays, and the negative part goes to the next plane.
  visit_vectors(0, size, [&]<class Vector>(std::ptrdiff_t i, Vector zero) {
    const Vector scale = 1 / (load_vector<Vector>(contrast.data() + i) + (floor + 1e-20F));
    store_vector(out + i,
                 detail_weight *
                     (load_vector<Vector>(grey.data() + i) - load_vector<Vector>(out + i)) * scale);
    for (float* forward : {gradient_x.data() + i, gradient_y.data() + i}) {
      const Vector gradient = load_vector<Vector>(forward) * scale;
      const Vector positive = gradient > zero ? gradient : zero;
      store_vector(forward, positive);
      store_vector(forward + size, positive - gradient);
    }
  });
  if (features == Features::shaded_gradients) {
    const float mean = (grey * inside).sum() / pixels;
    const float variance = ((grey - mean).square() * inside).sum() / pixels;
    detail += (grey - mean) * (shading_weight / std::sqrt(variance + 1e-8F * mean * mean + 1e-30F));
  }
  for (int c = 1; c < 5; ++c) smooth(out + c * size, channel_sigma, out + c * size);
}

}  // namespace autoaam::kernels
