#include "sampling.hpp"

#include "geometry/similarity.hpp"
#include "support/check.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

constexpr int exposure_samples = 32;  // along each side of the image

kernels::Planes view_planes(const Pyramid& image, const Pyramid::Level& level) {
  return {level.planes.get(), level.width, level.height, image.channels()};
}

// Writes the positions that `transform` gives to a grid of width x height indices.
void compute_positions(const Affine& transform, int width, int height, Scratch& xs, Scratch& ys) {
  ensure_size(xs, static_cast<std::size_t>(width) * height);
  ensure_size(ys, xs.size());
  const kernels::Affine map = transform.to_float();
  for (int y = 0; y < height; ++y) {
    const auto row = static_cast<float>(y);
    for (int x = 0; x < width; ++x) {
      xs[y * width + x] = map.xx * static_cast<float>(x) + (map.xy * row + map.x0);
      ys[y * width + x] = map.yx * static_cast<float>(x) + (map.yy * row + map.y0);
    }
  }
}

void interpolate_token(const TokenMap& map, Point position, float* out) {
  const int rows = map.tokens.rows / map.columns;
  const double x = std::clamp(position.x, 0.0, map.columns - 1.001);
  const double y = std::clamp(position.y, 0.0, rows - 1.001);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  Eigen::Map<Eigen::VectorXf> token(out, map.tokens.columns);
  token.setZero();
  for (const int row : {top, top + 1}) {
    for (const int column : {left, left + 1}) {
      const auto weight = static_cast<float>((1 - std::abs(x - column)) * (1 - std::abs(y - row)));
      token += weight * view_dense(map.tokens.view().row(row * map.columns + column));
    }
  }
}

void sample_tokens(const TokenMap& map, const Pyramid::Level& level, const float* xs,
                   const float* ys, Crop& crop) {
  const Affine to_grid = get_level_transform(level).compose(to_affine(map.transform)).inverse();
  const int stride = heatmap_stride << layers[token_layer].level;
  const int width = crop.get_width();
  ensure_size(crop.tokens, static_cast<std::size_t>(width / stride) * (crop.get_height() / stride) *
                               map.tokens.columns);
  float* token = crop.tokens.data();
  for (int y = stride / 2; y < crop.get_height(); y += stride) {
    for (int x = stride / 2; x < width; x += stride, token += map.tokens.columns)
      interpolate_token(map, to_grid({xs[y * width + x], ys[y * width + x]}), token);
  }
}

}  // namespace

ColourTransform compute_standardization(const Pyramid& image) {
  const Box box = image.window();
  const Point step = (1.0 / exposure_samples) * Point{box.width, box.height};
  const Pyramid::Level& level = image.select_level(std::min(step.x, step.y) / 2);
  Scratch xs;
  Scratch ys;
  compute_positions(get_level_transform(level).compose(
                        {{step.x, 0}, {0, step.y}, Point{box.x, box.y} + 0.5 * step}),
                    exposure_samples, exposure_samples, xs, ys);
  const int channels = image.channels();
  Rows<float> samples(channels, xs.size());
  kernels::get_table().sample_linear(view_planes(image, level), xs.data(), ys.data(),
                                     static_cast<int>(xs.size()), samples.data());
  const Eigen::VectorXf mean = samples.rowwise().mean();
  // The floor keeps the noise of a blank image from being amplified.
  const float deviation = std::sqrt((samples.colwise() - mean).array().square().mean()) +
                          0.01F * mean.cwiseAbs().maxCoeff() + 1e-20F;
  ColourTransform result;
  for (int c = 0; c < 3; ++c) {
    result.matrix(c, c % channels) = 1 / deviation;
    result.offset[c] = -mean[c % channels] / deviation;
  }
  return result;
}

void sample_crop(const NetworkInput& input, const Pyramid::Level& level, const float* xs,
                 const float* ys, const ColourTransform& colours, Crop& crop) {
  const int count = crop.get_width() * crop.get_height();
  thread_local auto& planes = create_thread_local<Scratch>();
  ensure_size(planes, 3 * static_cast<std::size_t>(count));
  ensure_size(crop.pixels, 3 * static_cast<std::size_t>(count) + 1);
  kernels::get_table().sample_linear(view_planes(input.image, level), xs, ys, count, planes.data());
  // Each pixel is stored as 4 floats, of which the next pixel overwrites the last.
  Eigen::Matrix4f columns = Eigen::Matrix4f::Zero();
  columns.topRows<3>() << colours.matrix, colours.offset;
  const float* red = planes.data();
  const std::ptrdiff_t stride = input.image.channels() == 3 ? count : 0;
  float* pixel = crop.pixels.data();
  for (int i = 0; i < count; ++i, pixel += 3) {
    Eigen::Map<Eigen::Vector4f>{pixel} = columns.col(0) * red[i] +
                                         columns.col(1) * red[stride + i] +
                                         columns.col(2) * red[2 * stride + i] + columns.col(3);
  }
  if (input.tokens) sample_tokens(*input.tokens, level, xs, ys, crop);
}

void sample_crop(const NetworkInput& input, const Affine& to_image, Crop& crop) {
  constexpr double step = 1.0 / heatmap_stride;
  const Pyramid::Level& level = input.image.select_level(step * to_image.scale());
  const Affine to_cells{{step, 0}, {0, step}, {convert_to_cells(0), convert_to_cells(0)}};
  thread_local auto& xs = create_thread_local<Scratch>();
  thread_local auto& ys = create_thread_local<Scratch>();
  compute_positions(get_level_transform(level).compose(to_image).compose(to_cells),
                    crop.get_width(), crop.get_height(), xs, ys);
  sample_crop(input, level, xs.data(), ys.data(), compute_standardization(input.image), crop);
}

void check_input(const Network& network, const NetworkInput& input) {
  require_size("each token", input.tokens ? input.tokens->tokens.columns : 0, network.token_depth);
  if (!input.tokens) return;
  const auto& [transform, columns, tokens] = *input.tokens;
  require(columns >= 2 && tokens.rows >= 2 * columns && tokens.rows % columns == 0,
          "the tokens must be a grid of at least 2x2 cells");
}

}  // namespace autoaam
