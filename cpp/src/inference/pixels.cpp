#include "pixels.hpp"

#include "geometry/transforms.hpp"
#include "support/check.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

constexpr int thumbnail_size = 16;    // samples, from which colour and brightness are estimated
constexpr double min_chroma = 0.004;  // of the range of values
// White is at 1, 255 or 65535.
constexpr std::array gains = {1.0, 255.0, 257.0, 65535.0};
// The maximum ratio of the object's brightness to the training mean: in the model's pixel type; in
// another; and where 16 bits may hold 10, 12 or 14.
constexpr double max_same_type_ratio = 64;
constexpr double max_other_type_ratio = 10;
constexpr double max_16_bit_ratio = 3;

// Each row as the grey image's texture: the luma of pixels, or the features without their chroma.
Matrix convert_to_grey(MatrixView rows, Features features, int area) {
  Matrix result(rows.rows, area * count_planes(features, 1));
  for (int i = 0; i < rows.rows; ++i) {
    if (features == Features::intensity) {
      kernels::get_table().convert(ImageView::planar(rows.row(i).data(), area, 1, 3), 1,
                                   result.row(i));
    } else {
      std::copy_n(rows.row(i).data(), result.columns, result.row(i));
    }
  }
  return result;
}

// Replaces the PCA, and returns the matrix that takes its parameters to the old one's.
Matrix make_grey(const Mesh& mesh, Appearance& appearance) {
  const Pca old = appearance.pca;
  const Frame frame(mesh, appearance.scale);
  const int area = static_cast<int>(frame.mask().size());
  const int count = old.basis.rows;
  const int length = static_cast<int>(old.mean.size());
  const Matrix mean = convert_to_grey({old.mean.data(), 1, length}, appearance.features, area);
  if (mean.columns == length) return {};
  const Matrix modes = convert_to_grey(old.basis.view(), appearance.features, area);

  // These samples have exactly the grey modes' covariance.
  Rows<float> samples = Rows<float>::Zero(2 * count + 1, mean.columns);
  for (int k = 0; k < count; ++k) {
    const float amplitude = std::sqrt(old.variances[k] * (static_cast<float>(count) + 0.5F));
    samples.row(k) = amplitude * view_dense(modes.view()).row(k);
    samples.row(count + k) = -samples.row(k);
  }
  PcaOptions options{.max_modes = count, .threads = 1};
  while (std::ssize(options.weights) < mean.columns)
    options.weights.insert(options.weights.end(), frame.mask().begin(), frame.mask().end());
  Pca& grey = appearance.pca = pca(view(samples), options);
  const double residual_variance =
      std::max(old.total_variance - view_dense(old.variances).sum(), 0.0);
  const double noise = residual_variance / std::max(old.samples, 1.0) * mean.columns / length;
  grey.total_variance += residual_variance * mean.columns / length;
  grey.samples = old.samples;

  // The regression of the old parameters on the new: their covariance over the new variance.
  Matrix to_colour(count, grey.basis.rows);
  for (int k = 0; k < count; ++k) {
    const std::vector<float> params = grey.encode(modes.view().row(k), options.weights);
    for (int j = 0; j < to_colour.columns; ++j)
      to_colour.row(k)[j] =
          static_cast<float>(old.variances[k] * params[j] / (grey.variances[j] + 0.01 * noise));
  }
  grey.mean = mean.values;
  return to_colour;
}

double sum_masked_squares(const Frame& frame, std::span<const float> texture) {
  const auto mask = view_dense(frame.mask());
  double sum = 0;
  for (std::size_t first = 0; first < texture.size(); first += mask.size())
    sum += view_dense(texture.subspan(first, mask.size())).cwiseAbs2().dot(mask);
  return sum;
}

double count_masked_values(const Frame& frame, int channels) {
  return std::max(static_cast<double>(view_dense(frame.mask()).sum()) * channels, 1.0);
}

double compute_rms_level(const Model& model) {
  const Frame frame(model.mesh, model.appearance.scale);
  const Pca& pixels = model.appearance.pca;
  return std::sqrt((sum_masked_squares(frame, pixels.mean) + pixels.total_variance) /
                   count_masked_values(frame, model.channels));
}

Frame make_thumbnail_frame(const Model& model) {
  const Box box = compute_bounds(model.mesh.vertices);
  const double scale = thumbnail_size / std::min(box.width, box.height);
  return {model.mesh, std::min(scale, model.appearance.scale)};
}

const char* get_type_name(PixelType type) {
  return std::array{"8-bit", "16-bit", "floating-point"}[static_cast<int>(type)];
}

}  // namespace

bool has_colour(const ImageView& image) {
  if (image.order == ChannelOrder::grey) return false;
  const int step = std::max(std::min(image.width, image.height) / (2 * thumbnail_size), 1);
  ImageView sparse = image;
  sparse.width /= step;
  sparse.height /= step;
  sparse.row_stride *= step;
  sparse.pixel_stride *= step;
  const Pyramid pyramid(sparse, {.channels = 3, .coarsest_step = 1});
  const auto planes =
      view_dense(MatrixView{pyramid.select_level(1).planes.get(), 3, sparse.width * sparse.height});
  return (planes.colwise().maxCoeff() - planes.colwise().minCoeff()).mean() >
         min_chroma * (planes.maxCoeff() - planes.minCoeff());
}

GreyModel::GreyModel(const Model& colour) : model(colour) {
  model.channels = 1;
  model.combined = {};
  to_colour = make_grey(model.mesh, model.appearance);
  for (Appearance& level : model.levels) make_grey(model.mesh, level);
}

std::vector<float> GreyModel::convert_to_colour(std::span<const float> params) const {
  const Eigen::VectorXf result = view_dense(to_colour.view()) * view_dense(params);
  return {result.begin(), result.end()};
}

BitDepthConverter::BitDepthConverter(const Model& model)
    : type_(model.pixel_type),
      frame_(make_thumbnail_frame(model)),
      level_(compute_rms_level(model)) {}

BitDepthConverter::Conversion BitDepthConverter::estimate_conversion(PixelType type,
                                                                     const Pyramid& image,
                                                                     const Shape& shape) const {
  if (type == type_ && type == PixelType::uint8) return {};
  std::vector<float> texture(frame_.mask().size() * image.channels());
  frame_.warp(image, shape, Features::intensity, texture);
  const double level = std::sqrt(sum_masked_squares(frame_, texture) /
                                 count_masked_values(frame_, image.channels()));
  const double log_ratio = std::abs(std::log(level / level_));
  const PixelType model_type = type_.value_or(type);
  if (!std::isfinite(log_ratio) ||
      (type == model_type && log_ratio < std::log(max_same_type_ratio)))
    return {};

  // 255 and 257 cannot be distinguished by brightness: the larger of the two whites decides.
  const bool is_brighter = level > level_;
  const bool is_16_bit = (is_brighter ? level : level_) > 2 * gains[1];
  const double gain =
      std::ranges::min({gains[0], gains[is_16_bit ? 2 : 1], gains[3]}, {},
                       [&](double value) { return std::abs(log_ratio - std::log(value)); });
  Conversion result{is_brighter ? 1 / gain : gain, {}};
  const bool has_16_bit_type = type == PixelType::uint16 || model_type == PixelType::uint16;
  if (std::abs(log_ratio - std::log(gain)) >
      std::log(has_16_bit_type ? max_16_bit_ratio : max_other_type_ratio)) {
    std::ostringstream text;
    text.precision(4);
    text << "the image's bit depth is not the model's: it is " << get_type_name(type)
         << " with values around " << level << ", but the model was built from values around "
         << level_ << "; scale it to the model's range";
    result.error_message = text.str();
  }
  return result;
}

}  // namespace autoaam
