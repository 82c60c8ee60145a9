#include "autoaam/descriptors.hpp"

#include "geometry/raster.hpp"
#include "geometry/similarity.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

static_assert(Describer::raw_depth == kernels::descriptor_depth);
static_assert(Describer::min_grid_size >= kernels::lanes);

constexpr int max_grid_size = 1024;  // cells
constexpr float contrast_floor =
    0.1F;  // of the image's standard deviation; fainter edges are not amplified
constexpr double deviation_samples = 32;  // across the level on which that deviation is measured

float compute_standard_deviation(const Pyramid& image) {
  const Pyramid::Level& finest = image.select_level(0);
  const Pyramid::Level& level =
      image.select_level(finest.step * std::min(finest.width, finest.height) / deviation_samples);
  const auto size = static_cast<std::size_t>(level.width) * level.height;
  const auto green =
      view_dense(std::span<const float>(level.planes.get() + image.channels() / 2 * size, size))
          .array();
  const float mean = green.mean();
  // The second term keeps rounding error in a blank image from becoming edges.
  return std::sqrt((green - mean).square().mean()) + 1e-2F * std::abs(mean) + 1e-15F;
}

Matrix concatenate_columns(const Matrix& left, const Matrix& right) {
  require_size("the extra features", right.rows, left.rows);
  Matrix result(left.rows, left.columns + right.columns);
  Eigen::Map<Rows<float>>(result.values.data(), result.rows, result.columns)
      << view_dense(left.view()),
      view_dense(right.view());
  return result;
}

}  // namespace

Matrix cut_out(const Pyramid& image, const SimilarityTransform& grid, int width, int height,
               int samples) {
  require_range("a grid's width", width, 1, max_grid_size);
  require_range("a grid's height", height, 1, max_grid_size);
  require_range("samples", samples, 1, 16);
  const int columns = width * samples;
  const int rows = height * samples;
  const Pyramid::Level& level = image.select_level(std::abs(grid.factor) / samples);
  const double step = 1.0 / samples;
  const Affine to_cells{{step, 0}, {0, step}, -step / 2 * Point{columns - 1.0, rows - 1.0}};
  const kernels::Affine map = Affine{{level.step, 0}, {0, level.step}, level.origin}
                                  .inverse()
                                  .compose(to_affine(grid).compose(to_cells))
                                  .to_float();

  std::vector<Span> spans;
  spans.reserve(rows);
  for (int y = 0; y < rows; ++y) spans.push_back({y, 0, columns, 0});
  Matrix result(image.channels(), columns * rows);
  thread_local auto& xs = create_thread_local<std::vector<float>>();
  thread_local auto& ys = create_thread_local<std::vector<float>>();
  ensure_size(xs, result.columns + kernels::span_padding);
  ensure_size(ys, result.columns + kernels::span_padding);
  const auto& kernel = kernels::get_table();
  kernel.compute_span_positions(spans.data(), rows, &map, xs.data(), ys.data());
  kernel.sample_linear({level.planes.get(), level.width, level.height, image.channels()}, xs.data(),
                       ys.data(), result.columns, result.values.data());
  return result;
}

Field Describer::describe(const Pyramid& image, const SimilarityTransform& grid, int width,
                          int height) const {
  require_range("a grid's smaller size", std::min(width, height), min_grid_size, max_grid_size);
  const auto& kernel = kernels::get_table();
  const int columns = width * kernels::cell_samples;
  const int rows = height * kernels::cell_samples;
  Matrix pixels = cut_out(image, grid, width, height, kernels::cell_samples);
  if (pixels.rows == 3) {
    Matrix grey(1, pixels.columns);
    kernel.convert(ImageView::planar(pixels.values.data(), columns, rows, 3), 1, grey.row(0));
    pixels = std::move(grey);
  }
  thread_local auto& scratch = create_thread_local<std::vector<float>>();
  ensure_size(scratch, kernels::get_descriptor_scratch_size(columns, rows));
  Matrix raw(width * height, raw_depth);
  kernel.compute_descriptors({pixels.row(0), columns, rows, 1},
                             contrast_floor * compute_standard_deviation(image), scratch.data(),
                             raw.row(0));
  if (extra) raw = concatenate_columns(raw, extra(image, grid, width, height));

  const auto& [projection, offset, background] = whitening;
  if (projection.values.empty()) return {width, height, std::move(raw)};
  require_size("a raw descriptor", raw.columns, projection.rows);
  require_size("the whitening's offset", offset.size(), projection.columns);
  require_size("the whitening's background", background.size(), projection.columns);
  Field field{width, height, Matrix(raw.rows, projection.columns)};
  multiply_into(raw.view(), projection.view(), field.descriptors.row(0));
  kernel.normalise_rows(field.descriptors.row(0), raw.rows, projection.columns, offset.data(),
                        background.data());
  return field;
}

Matrix Field::at(std::span<const Point> points) const {
  require(width > 1 && height > 1 && descriptors.rows == std::int64_t{width} * height,
          "a field needs a descriptor for each of at least 2x2 cells");
  require_points("the points", points);
  Matrix result(static_cast<int>(points.size()), descriptors.columns);
  const auto cells = view_dense(descriptors.view());
  const auto split_coordinate = [](double value, int count) {
    const double position = std::clamp(value + (count - 1) / 2.0, 0.0, count - 1.0);
    const int index = std::min(static_cast<int>(position), count - 2);
    return std::pair{index, static_cast<float>(position - index)};
  };
  for (int i = 0; i < result.rows; ++i) {
    const auto [x, right] = split_coordinate(points[i].x, width);
    const auto [y, down] = split_coordinate(points[i].y, height);
    const int cell = y * width + x;
    Eigen::Map<Eigen::RowVectorXf>(result.row(i), result.columns) =
        (1 - down) * ((1 - right) * cells.row(cell) + right * cells.row(cell + 1)) +
        down * ((1 - right) * cells.row(cell + width) + right * cells.row(cell + width + 1));
  }
  return result;
}

}  // namespace autoaam
