#include "augmentation.hpp"

#include "geometry/similarity.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

// A smooth field over a crop is b(y)^T C b(x), where b holds 1, the coordinate, and Gaussian bumps.
constexpr int bump_count = 6;
constexpr int basis_size = 2 + bump_count;
using Basis = Eigen::Matrix<float, basis_size, 1>;
using SmoothField = Eigen::Matrix<float, basis_size, basis_size>;

// Fractions of a crop's size.
constexpr double landmark_jitter = 0.3;  // of the crop's centre about a landmark
constexpr double crop_jitter = 0.12;     // of the centre in any case
constexpr double object_extent = 0.35;   // from the centre, within which the object is kept
constexpr double max_occlusion_size = 0.35;

constexpr double grey_probability = 0.1;
constexpr double exchange_probability = 0.5;
constexpr double min_patch_radius = 2, max_patch_radius = 5;  // cells

Basis evaluate_basis(double cell, int cell_count) {
  Basis basis;
  basis.head<2>() << 1, static_cast<float>(cell);
  for (int k = 0; k < bump_count; ++k) {
    const double distance = cell / cell_count * (bump_count - 1) - k;
    basis[2 + k] = static_cast<float>(0.9 * std::exp(-distance * distance));
  }
  return basis;
}

SmoothField draw_field(double deviation, RandomStream& random) {
  SmoothField field = SmoothField::Zero();
  for (float& value : field.bottomRightCorner<bump_count, bump_count>().reshaped())
    value = static_cast<float>(deviation * random.draw_normal());
  return field;
}

// Evaluates fields at every pixel of a crop.
class FieldRasterizer {
 public:
  explicit FieldRasterizer(const Crop& crop)
      : along_x_(basis_size, crop.get_width()), along_y_(crop.get_height(), basis_size) {
    for (int x = 0; x < along_x_.cols(); ++x)
      along_x_.col(x) = evaluate_basis(convert_to_cells(x), crop.columns);
    for (int y = 0; y < along_y_.rows(); ++y)
      along_y_.row(y) = evaluate_basis(convert_to_cells(y), crop.rows);
  }

  void rasterize(const SmoothField& field, Scratch& out) const {
    const Rows<float> rows = along_y_.lazyProduct(field);
    ensure_size(out, along_y_.rows() * along_x_.cols());
    multiply_into(view(rows), view(along_x_), out.data());
  }

 private:
  Rows<float> along_x_, along_y_;
};

Affine draw_linear_map(const Augmentation& augmentation, bool is_reflected, RandomStream& random) {
  const double angle = random.draw_symmetric(augmentation.max_rotation);
  const double scale = std::exp(random.draw_symmetric(augmentation.max_log_scale));
  Affine map = to_affine({std::polar(scale, angle)});
  for (double* entry : {&map.along_x.x, &map.along_x.y, &map.along_y.x, &map.along_y.y})
    *entry += random.draw_symmetric(augmentation.max_shear);
  if (!is_reflected) return map;
  const Point normal = augmentation.reflection_normal;
  return Affine{Point{1, 0} - 2 * normal.x * normal, Point{0, 1} - 2 * normal.y * normal}.compose(
      map);
}

// Along one axis: near `landmark`, but no further out than shows the end of the object.
double draw_centre(double landmark, double first, double length, int size, RandomStream& random) {
  const double slack = std::max(length / 2 - object_extent * size, 0.0);
  const double middle = first + length / 2;
  const double centre = std::clamp(landmark + random.draw_symmetric(landmark_jitter * size),
                                   middle - slack, middle + slack);
  return centre + random.draw_symmetric(crop_jitter * size);
}

// From the crop's cells to the image.
Affine draw_transform(const TrainingExample& example, const Augmentation& augmentation,
                      bool is_reflected, RandomStream& random) {
  const Affine rotated = to_affine(example.input.transform)
                             .compose(draw_linear_map(augmentation, is_reflected, random));
  Shape points = transform_points(rotated.inverse(), example.points);
  std::erase_if(points, [](Point point) { return std::isnan(point.x + point.y); });
  Point centre;
  if (points.empty() || random.draw_uniform() < augmentation.background_fraction) {
    const Box window = example.input.image.window();
    centre = rotated.inverse()({window.x + window.width * random.draw_uniform(),
                                window.y + window.height * random.draw_uniform()});
  } else {
    const Point landmark = points[random.draw_index(points.size())];
    const Box box = compute_bounds(points);
    centre = {draw_centre(landmark.x, box.x, box.width, augmentation.columns, random),
              draw_centre(landmark.y, box.y, box.height, augmentation.rows, random)};
  }
  return rotated.compose(
      {.shift = centre - 0.5 * Point{augmentation.columns - 1.0, augmentation.rows - 1.0}});
}

// Contrast, brightness, saturation and a mixing of the channels.
ColourTransform draw_colours(const ColourTransform& standardization, bool has_colour,
                             double strength, RandomStream& random) {
  const auto draw = [&](double limit) {
    return static_cast<float>(random.draw_symmetric(strength * limit));
  };
  Eigen::Matrix3f mixing = Eigen::Matrix3f::Identity();
  Eigen::Vector3f offset = Eigen::Vector3f::Constant(draw(0.5));
  if (has_colour) {
    mixing += draw(0.6) * (mixing - Eigen::Matrix3f::Constant(1.F / 3));
    for (float& value : mixing.reshaped()) value += draw(0.12);
    for (float& value : offset) value += draw(0.15);
  }
  if (has_colour && random.draw_uniform() < grey_probability) mixing.setConstant(1.F / 3);
  mixing *= std::exp(draw(0.4));
  return {mixing * standardization.matrix, mixing * standardization.offset + offset};
}

// A monotonic tone curve, uneven illumination and noise.
void distort_intensities(const FieldRasterizer& rasterizer, double strength, RandomStream& random,
                         Crop& crop) {
  static const std::vector<float> noise = [] {
    RandomStream source(0, 0);
    std::vector<float> values(1U << 12U);
    for (float& value : values) value = static_cast<float>(source.draw_normal());
    return values;
  }();
  thread_local auto& shading = create_thread_local<Scratch>();
  rasterizer.rasterize(draw_field(0.15 * strength, random), shading);
  const auto curvature = static_cast<float>(random.draw_symmetric(std::min(0.4 * strength, 0.9)));
  const auto noise_level = static_cast<float>(0.1 * strength * random.draw_uniform());
  const int width = crop.get_width();
  for (int y = 0; y < crop.get_height(); ++y) {
    float* row = &crop.pixels[3 * y * width];
    const float* row_noise = &noise[random.draw_index(noise.size() - width)];
    for (int x = 0; x < width; ++x) {
      const float shift = shading[y * width + x] + noise_level * row_noise[x];
      for (int c = 0; c < 3; ++c) row[3 * x + c] += shift;
    }
    Eigen::Map<Eigen::ArrayXf> values(row, 3 * width);
    values += curvature * ((1 + values.square()).sqrt() - 1.3F);
  }
}

// Covers a rectangle with the pixels of another.
void occlude_rectangle(RandomStream& random, Crop& crop) {
  const auto draw_range = [&](int size) {
    const auto length =
        static_cast<int>(max_occlusion_size * size * (0.3 + 0.7 * random.draw_uniform()));
    return std::array{length, static_cast<int>(random.draw_index(size - length)),
                      static_cast<int>(random.draw_index(size - length))};
  };
  const auto [width, source_x, target_x] = draw_range(crop.get_width());
  const auto [height, source_y, target_y] = draw_range(crop.get_height());
  Eigen::Map<Rows<float>> pixels(crop.pixels.data(), crop.get_height(), 3 * crop.get_width());
  pixels.block(target_y, 3 * target_x, height, 3 * width) =
      pixels.block(source_y, 3 * source_x, height, 3 * width).colwise().reverse().eval();
}

// Exchanges the disc around an independently moving point with another. With few examples the
// network would otherwise learn where the point usually is, and not what it looks like.
void exchange_patch(std::span<const double> displacements, RandomStream& random,
                    TrainingCrop& out) {
  std::vector<std::size_t> indices;
  for (std::size_t k = 0; k < displacements.size(); ++k) {
    if (displacements[k] > 0 && !std::isnan(out.points[k].x)) indices.push_back(k);
  }
  if (indices.empty()) return;
  const std::size_t index = indices[random.draw_index(indices.size())];
  const Point source = out.points[index];
  const double radius = std::lerp(min_patch_radius, max_patch_radius, random.draw_uniform());
  const double distance = 2 * radius + displacements[index] * random.draw_uniform();
  const Complex direction =
      std::polar(distance * heatmap_stride, random.draw_symmetric(std::numbers::pi));
  const int shift_x = static_cast<int>(direction.real());
  const int shift_y = static_cast<int>(direction.imag());
  const Point shift = (1.0 / heatmap_stride) * Point{1.0 * shift_x, 1.0 * shift_y};
  Crop& crop = out.crop;
  for (const Point centre : {source, source + shift}) {
    if (std::min({centre.x, centre.y, crop.columns - 1 - centre.x, crop.rows - 1 - centre.y}) < 0)
      return;
  }
  const int width = crop.get_width();
  for (int y = std::max(0, -shift_y); y < crop.get_height() - std::max(0, shift_y); ++y) {
    if (std::abs(convert_to_cells(y) - source.y) >= radius) continue;
    for (int x = std::max(0, -shift_x); x < width - std::max(0, shift_x); ++x) {
      const Point offset = Point{convert_to_cells(x), convert_to_cells(y)} - source;
      // The edge fades over one cell.
      const auto weight =
          static_cast<float>(std::clamp(radius - std::sqrt(dot(offset, offset)), 0.0, 1.0));
      for (int c = 0; c < 3; ++c) {
        float& here = crop.pixels[3 * (y * width + x) + c];
        float& there = crop.pixels[3 * ((y + shift_y) * width + x + shift_x) + c];
        const float change = weight * (there - here);
        here += change;
        there -= change;
      }
    }
  }
  for (std::size_t k = 0; k < displacements.size(); ++k) {
    Point& point = out.points[k];
    const auto is_within = [&](Point centre) {
      return dot(point - centre, point - centre) < radius * radius;
    };
    if (displacements[k] > 0 && is_within(source)) point = point + shift;
  }
}

}  // namespace

void draw_training_crop(const TrainingExample& example, const ColourTransform& standardization,
                        const Augmentation& augmentation, RandomStream& random, TrainingCrop& out) {
  Crop& crop = out.crop;
  crop.columns = augmentation.columns;
  crop.rows = augmentation.rows;
  const bool is_reflected = !augmentation.reflected_indices.empty() && random.draw_uniform() < 0.5;
  const Affine to_image = draw_transform(example, augmentation, is_reflected, random);
  const SmoothField elastic_x = draw_field(augmentation.elastic_deviation, random);
  const SmoothField elastic_y = draw_field(augmentation.elastic_deviation, random);

  // Cell p shows the image at to_image(p + elastic(p)). Sometimes a coarser level blurs it.
  const double blur = std::exp(random.draw_symmetric(0.4));
  const Pyramid::Level& level =
      example.input.image.select_level(blur * to_image.scale() / heatmap_stride);
  const kernels::Affine map = get_level_transform(level).compose(to_image).to_float();
  SmoothField source_x = elastic_x;
  SmoothField source_y = elastic_y;
  source_x(0, 1) = source_y(1, 0) = 1;
  SmoothField level_x = map.xx * source_x + map.xy * source_y;
  SmoothField level_y = map.yx * source_x + map.yy * source_y;
  level_x(0, 0) = map.x0;
  level_y(0, 0) = map.y0;
  const FieldRasterizer rasterizer(crop);
  thread_local auto& xs = create_thread_local<Scratch>();
  thread_local auto& ys = create_thread_local<Scratch>();
  rasterizer.rasterize(level_x, xs);
  rasterizer.rasterize(level_y, ys);
  const double strength = augmentation.photometric_strength;
  sample_crop(example.input, level, xs.data(), ys.data(),
              draw_colours(standardization, example.input.image.channels() == 3, strength, random),
              crop);
  distort_intensities(rasterizer, strength, random, crop);
  if (random.draw_uniform() < augmentation.occlusion_probability) occlude_rectangle(random, crop);

  out.points.resize(example.points.size());
  out.is_hidden.resize(example.points.size());
  const Affine to_cells = to_image.inverse();
  for (std::size_t i = 0; i < example.points.size(); ++i) {
    const Point target = to_cells(example.points[i]);
    Point point = target;
    for (int iteration = 0; iteration < 4; ++iteration) {  // inverts the elastic field
      const Basis along_x = evaluate_basis(point.x, crop.columns);
      const Basis along_y = evaluate_basis(point.y, crop.rows);
      point = target - Point{along_y.dot(elastic_x * along_x), along_y.dot(elastic_y * along_x)};
    }
    const std::size_t index = is_reflected ? augmentation.reflected_indices[i] : i;
    out.points[index] = point;
    out.is_hidden[index] = example.is_hidden[i];
  }
  if (!augmentation.patch_displacements.empty() && random.draw_uniform() < exchange_probability)
    exchange_patch(augmentation.patch_displacements, random, out);
}

}  // namespace autoaam
