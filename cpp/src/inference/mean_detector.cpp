// A detector for a model that was saved without one.
#include "geometry/similarity.hpp"
#include "object_locator.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

constexpr double cells_across = 21;
constexpr int part_spacing = 2;       // cells
constexpr double search_scale = 0.6;  // cells of the search per cell
constexpr std::array search_angles = {0.0, -0.45, 0.45};
constexpr double shift = 3;     // the deviation of the parts' common translation, in cells
constexpr double strain = 0.1;  // and of their affine map
// One image gives no score distribution, so the threshold is low and the fit's quality decides.
constexpr double default_typical_score = 0.3;

void normalise_filters(Matrix& filters, float length) {
  auto rows = Eigen::Map<Rows<float>>(filters.values.data(), filters.rows, filters.columns);
  for (auto row : rows.rowwise()) row *= length / (row.norm() + 1e-12F);
}

Shape list_parts_inside(const Mesh& mesh, const SimilarityTransform& rest) {
  Shape grid;
  constexpr int radius = 2 * static_cast<int>(cells_across);
  for (int y = -radius; y <= radius; y += part_spacing) {
    for (int x = -radius; x <= radius; x += part_spacing) grid.push_back({1.0 * x, 1.0 * y});
  }
  const std::vector<Anchor> anchors =
      mesh.locate(mesh.vertices, transform_points(to_affine(rest), grid));
  Shape parts;
  for (std::size_t k = 0; k < grid.size(); ++k) {
    if (std::abs(to_complex(anchors[k].offset) / rest.factor) < 1) parts.push_back(grid[k]);
  }
  return parts;
}

Matrix make_affine_modes(const Shape& parts) {
  Matrix modes(6, 2 * static_cast<int>(parts.size()));
  for (int mode = 0; mode < modes.rows; ++mode) {
    for (std::size_t k = 0; k < parts.size(); ++k) {
      const std::array displacements = {shift, strain * parts[k].x, strain * parts[k].y};
      modes.row(mode)[2 * k + mode % 2] = static_cast<float>(displacements[mode / 2]);
    }
  }
  return modes;
}

// Returns a Whitening that only subtracts the mean of `raw`.
Whitening make_centring(const Matrix& raw) {
  const Eigen::RowVectorXf mean = view_dense(raw.view()).colwise().mean();
  Whitening result{Matrix(raw.columns, raw.columns),
                   {mean.begin(), mean.end()},
                   std::vector<float>(raw.columns)};
  for (int i = 0; i < raw.columns; ++i) result.projection.row(i)[i] = 1;
  return result;
}

}  // namespace

Detector make_mean_detector(const Model& model) {
  const Frame frame(model.mesh, model.appearance.scale);
  const Pyramid image(ImageView::planar(model.appearance.pca.mean.data(), frame.width(),
                                        frame.height(), model.channels),
                      {});
  const Box box = compute_bounds(model.mesh.vertices);
  const double length = std::max(box.width, box.height);
  Detector result{.cell = std::max(std::sqrt(box.width * box.height), length / 2.5) / cells_across,
                  .centre = {box.x + box.width / 2, box.y + box.height / 2},
                  .typical_score = default_typical_score};
  const Shape parts = list_parts_inside(model.mesh, result.rest());
  const Complex middle =
      to_complex(fit_similarity(model.mesh.vertices, frame.mesh().vertices)(result.centre));
  const auto compute_filters = [&](Complex rotation) {
    const int grid_size = static_cast<int>(1.5 * std::abs(rotation) * length / result.cell) + 2;
    const SimilarityTransform grid{result.cell * model.appearance.scale / rotation, middle};
    return Describer{result.whitening, {}}
        .describe(image, grid, grid_size, grid_size)
        .at(transform_points(to_affine({rotation}), parts));
  };
  result.whitening = make_centring(compute_filters(1));
  result.object = {
      parts, std::vector<float>(parts.size(), 1), compute_filters(1), make_affine_modes(parts), {}};
  normalise_filters(result.object.filters, 1);

  auto& [search_parts, rotations, filters] = result.search;
  search_parts = parts;
  filters.columns = Describer::raw_depth;
  for (const double angle : search_angles) {
    rotations.push_back({std::polar(search_scale, angle)});
    const Matrix rotated = compute_filters(rotations.back().factor);
    filters.values.insert(filters.values.end(), rotated.values.begin(), rotated.values.end());
    filters.rows += rotated.rows;
  }
  normalise_filters(filters, 1 / static_cast<float>(parts.size()));
  result.prior = {.spread = cells_across / 4, .size_spread = 0.25};
  return result;
}

}  // namespace autoaam
