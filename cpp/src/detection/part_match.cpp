// Soft matching of a deformable part model's parts under a Gaussian prior on their displacement.
#include <Eigen/Cholesky>

#include "autoaam/matcher.hpp"
#include "geometry/raster.hpp"
#include "geometry/similarity.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

constexpr double field_margin = 3;  // cells that are described around the parts

// A square root of the precision that a part's response map gives its position.
struct Evidence {
  Eigen::Matrix2f root = Eigen::Matrix2f::Zero();
  Point target;
};

// The window's precision is subtracted from the match's, so a flat map has none and an edge has
// precision only along its normal.
Evidence compute_evidence(const kernels::Moments& moments, Point from, double window, double weight,
                          const MatchOptions& options) {
  if (moments.mass < 1e-3) return {};  // the window is off the grid
  const Point displacement{moments.x, moments.y};
  const double response = std::max(options.temperature * std::log(moments.mass), 0.02);
  const double confidence = options.match_weight * weight * response * response /
                            (1 + dot(displacement, displacement) / (window * window));
  const auto compute_root = [&](double variance) {
    const double precision = 1 / (std::max(variance, 0.0) + options.min_variance) -
                             1 / (window * window + options.min_variance);
    return std::sqrt(confidence * std::max(precision, 0.02 / (window * window)));
  };
  const Complex anisotropy{(moments.xx - moments.yy) / 2, moments.xy};
  const double middle = (moments.xx + moments.yy) / 2;
  const Complex axis = std::polar(1.0, std::arg(anisotropy) / 2);
  const Complex along = compute_root(middle + std::abs(anisotropy)) * axis;
  const Complex across = compute_root(middle - std::abs(anisotropy)) * axis * Complex{0, 1};
  const Eigen::Matrix2d root{{along.real(), along.imag()}, {across.real(), across.imag()}};
  return {root.cast<float>(), from + displacement};
}

// The most probable positions, given the evidence and a unit Gaussian on the modes' coefficients.
Shape solve_positions(const PartTemplate& object, const std::vector<Evidence>& evidence) {
  const auto modes = view_dense(object.modes.view());
  const int count = object.modes.rows;
  // The targets are a last row, so that one Gram matrix holds both sides of the equations.
  Rows<float> rows(count + 1, modes.cols());
  Eigen::Array2Xf by_x(2, evidence.size());
  Eigen::Array2Xf by_y(2, evidence.size());
  for (Eigen::Index k = 0; k < std::ssize(evidence); ++k) {
    const auto& [root, target] = evidence[k];
    const Point displacement = target - object.parts[k];
    by_x.col(k) = root.col(0);
    by_y.col(k) = root.col(1);
    rows.block<1, 2>(count, 2 * k) =
        root * Eigen::Vector2d(displacement.x, displacement.y).cast<float>();
  }
  for (int row = 0; row < count; ++row) {
    const float* mode = modes.row(row).data();
    float* __restrict to = &rows(row, 0);
    for (Eigen::Index i = 0; i < modes.cols(); i += 2) {
      to[i] = by_x(i) * mode[i] + by_y(i) * mode[i + 1];
      to[i + 1] = by_x(i + 1) * mode[i] + by_y(i + 1) * mode[i + 1];
    }
  }
  Eigen::MatrixXf system = Eigen::MatrixXf::Identity(count + 1, count + 1);
  kernels::get_table().add_gram(rows.data(), count + 1, object.modes.columns, system.data());
  const Eigen::VectorXd params =
      system.topLeftCorner(count, count)
          .cast<double>()
          .llt()
          .solve(system.row(count).head(count).cast<double>().transpose());
  const Eigen::RowVectorXf displacements = params.cast<float>().transpose() * modes;
  Shape result = object.parts;
  for (Eigen::Index k = 0; k < std::ssize(result); ++k)
    result[k] = result[k] + Point{displacements[2 * k], displacements[2 * k + 1]};
  return result;
}

void validate_arguments(const PartTemplate& object, MatrixView filters, std::size_t marks,
                        const MatchOptions& options) {
  const std::size_t count = object.parts.size();
  require_size("the filters", filters.rows, count);
  require_size("a mode", object.modes.columns, 2 * count);
  require(object.modes.rows > 0, "the template has no modes");
  if (!object.bias.empty()) require_size("the bias", object.bias.size(), count);
  require_range("the number of marks", marks, std::size_t{0}, count);
  require_range("temperature", options.temperature, 0.03, 1e3);
  for (const double window : options.windows) require_range("a window", window, 0.1, 1e3);
}

}  // namespace

SimilarityTransform fit_part_pose(const PartTemplate& object, std::span<const Point> points,
                                  bool mirrored) {
  require_size("the points", points.size(), object.parts.size());
  require_size("the weights", object.weights.size(), object.parts.size());
  require_points("the points", points);
  require_points("the parts", object.parts);
  double total = 0;
  double squares = 0;
  Complex from = 0;
  Complex to = 0;
  Complex products = 0;
  for (std::size_t k = 0; k < points.size(); ++k) {
    const double weight = object.weights[k];
    const Complex part{mirrored ? -object.parts[k].x : object.parts[k].x, object.parts[k].y};
    total += weight;
    from += weight * part;
    to += weight * to_complex(points[k]);
    squares += weight * std::norm(part);
    products += weight * std::conj(part) * to_complex(points[k]);
  }
  const Complex factor =
      (products - std::conj(from) * to / total) / (squares - std::norm(from) / total);
  return {factor, (to - factor * from) / total, mirrored};
}

Match match_parts(const Describer& describer, const PartTemplate& object, const Pyramid& image,
                  std::span<const Point> start, bool mirrored, const MatchOptions& options,
                  std::span<const Point> marks, MatrixView filters) {
  if (filters.rows == 0) filters = object.filters.view();
  validate_arguments(object, filters, marks.size(), options);
  const auto& kernel = kernels::get_table();
  const int count = filters.rows;
  const SimilarityTransform pose = fit_part_pose(object, start, mirrored);
  const Affine to_image = to_affine(pose);
  const Box box = compute_bounds(object.parts);
  const auto get_grid_size = [](double low, double length) {
    return 2 * static_cast<int>(std::ceil(std::max({-low, low + length, 1.0}) + field_margin));
  };
  const Field field = describer.describe(image, pose, get_grid_size(box.x, box.width),
                                         get_grid_size(box.y, box.height));
  require_size("a filter", filters.columns, field.descriptors.columns);

  thread_local auto& maps = create_thread_local<std::vector<float>>();
  const std::ptrdiff_t values = std::ptrdiff_t{count} * field.descriptors.rows;
  ensure_size(maps, values + kernels::lanes);
  if (!options.windows.empty()) {
    kernel.compute_responses(filters.data, count, field.descriptors.view().data,
                             field.descriptors.rows, filters.columns, maps.data());
    kernel.exponentiate(
        maps.data(), values, static_cast<float>(1 / options.temperature),
        static_cast<float>(std::exp(options.chance_response / options.temperature)));
  }

  Shape cells = transform_points(to_image.inverse(), start);
  const Shape constraints = transform_points(to_image.inverse(), marks);
  const auto is_constrained = [&](int k) {
    return k < std::ssize(constraints) && std::isfinite(constraints[k].x);
  };
  std::vector<float> centres(2 * count);
  std::vector<kernels::Moments> moments(count);
  std::vector<Evidence> evidence(count);
  for (const double window : options.windows) {
    for (int k = 0; k < count; ++k) {
      centres[2 * k] = static_cast<float>(cells[k].x + (field.width - 1) / 2.0);
      centres[2 * k + 1] = static_cast<float>(cells[k].y + (field.height - 1) / 2.0);
    }
    kernel.compute_window_moments({maps.data(), field.width, field.height, count}, centres.data(),
                                  static_cast<float>(window), moments.data());
    for (int k = 0; k < count; ++k) {
      evidence[k] =
          is_constrained(k)
              ? Evidence{std::sqrt(options.mark_weight) * Eigen::Matrix2f::Identity(),
                         constraints[k]}
              : compute_evidence(moments[k], cells[k], window, object.weights[k], options);
    }
    cells = solve_positions(object, evidence);
  }
  for (int k = 0; k < count; ++k) {
    if (marks.empty() && !object.bias.empty()) cells[k] = cells[k] + object.bias[k];
    if (is_constrained(k)) cells[k] = constraints[k];
  }

  Match match{transform_points(to_image, cells), {}, field.at(cells)};
  match.pose = fit_part_pose(object, match.points, mirrored);
  match.score = view_dense(match.descriptors.view())
                    .cwiseProduct(view_dense(filters))
                    .rowwise()
                    .sum()
                    .dot(view_dense(object.weights)) /
                static_cast<double>(count);
  return match;
}

bool is_distinct_match(const Match& first, const Match& second) {
  constexpr double min_distance = 0.15;  // of the parts' diagonal
  require_size("the second match", second.points.size(), first.points.size());
  const Box box = compute_bounds(first.points);
  double sum = 0;
  for (std::size_t k = 0; k < first.points.size(); ++k)
    sum += std::abs(to_complex(second.points[k] - first.points[k]));
  return sum > min_distance * std::hypot(box.width, box.height) * first.points.size();
}

Shape locate_points(const Describer& describer, const PointTemplate& object, const Pyramid& image,
                    const SimilarityTransform& grid, std::span<const Point> expected) {
  require_size("the expected points", expected.size(), object.spreads.size());
  require_points("the expected points", expected);
  const int grid_size = object.grid_size;
  const int filters_per_point =
      object.filters.rows / std::max(static_cast<int>(expected.size()), 1);
  require(filters_per_point > 1, "each point needs a filter and their mean");
  const Field field = describer.describe(image, grid, grid_size, grid_size);
  require_size("a filter", object.filters.columns, field.descriptors.columns);
  const Eigen::ArrayXf axis =
      Eigen::ArrayXf::LinSpaced(grid_size, (1 - grid_size) / 2.0, (grid_size - 1) / 2.0);
  const Eigen::ArrayXf xs = axis.replicate(grid_size, 1);
  const Eigen::ArrayXf ys = axis.transpose().replicate(grid_size, 1).reshaped();
  const auto squares = [&](Point centre) {
    return (xs - centre.x).square() + (ys - centre.y).square();
  };

  const Affine to_image = to_affine(grid);
  Shape cells = transform_points(to_image.inverse(), expected);
  Eigen::ArrayXXf maps(xs.size(), filters_per_point);
  for (int k = 0; k < std::ssize(cells); ++k) {
    const float spread = object.spreads[k];
    if (spread <= 0) continue;
    dot_rows({object.filters.view().row(k * filters_per_point).data(), filters_per_point,
              object.filters.columns},
             field.descriptors.view(), maps.data());
    const Eigen::ArrayXf response = (maps.leftCols(filters_per_point - 1).rowwise().maxCoeff() +
                                     maps.col(filters_per_point - 1)) /
                                    2;
    const Eigen::ArrayXd weights =
        ((response - response.maxCoeff()) / object.temperature).cast<double>().exp() /
        (1 + squares(cells[k]) / (2 * spread * spread + 0.3)).cast<double>().cube();
    Eigen::ArrayXd normalized_weights = weights;
    for (int step = 0; step < 8; ++step) {  // Weiszfeld's iteration
      normalized_weights /= normalized_weights.sum();
      cells[k] = {(normalized_weights * xs.cast<double>()).sum(),
                  (normalized_weights * ys.cast<double>()).sum()};
      normalized_weights = weights * (squares(cells[k]) + 1).cast<double>().rsqrt();
    }
  }
  return transform_points(to_image, cells);
}

}  // namespace autoaam
