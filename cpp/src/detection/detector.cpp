#include "autoaam/detector.hpp"

#include <utility>

#include "support/check.hpp"

namespace autoaam {

namespace {

constexpr int max_part_count = 4096;
constexpr double max_part_distance = 200;  // cells

void require_matrix(const char* name, const Matrix& matrix, std::size_t rows, std::size_t columns) {
  require(std::cmp_equal(matrix.rows, rows) && std::cmp_equal(matrix.columns, columns) &&
              matrix.values.size() == rows * columns,
          name, " must be ", rows, "x", columns);
  require_finite(name, matrix.values);
}

void require_values(const char* name, std::span<const float> values, std::size_t count) {
  require_size(name, values.size(), count);
  require_finite(name, values);
}

void require_parts(const Shape& parts) {
  require_range("the number of parts", std::ssize(parts), 1, max_part_count);
  for (const Point part : parts)
    require_range("a part's distance", std::hypot(part.x, part.y), 0.0, max_part_distance);
}

void validate_values(const PosePrior& prior) {
  require_range("the prior's centre", std::abs(prior.centre), 0.0, limits::coordinate);
  for (const double value : {prior.spread, prior.size_spread, prior.noise})
    require_range("a spread of the prior", value, 1e-9, 1e9);
  require_range("the prior's size", prior.size, 1e-3, 1e3);
  require(!prior.rotation_costs.empty() && prior.rotation_costs.size() % 2 == 0 &&
              std::ranges::all_of(prior.rotation_costs, [](double cost) { return cost > -1e9; }),
          "the prior needs a cost for each rotation, unmirrored and mirrored");
}

int validate_whitening(const Whitening& whitening) {
  const int depth = whitening.projection.columns;
  require_range("the descriptors' depth", depth, 1, Describer::raw_depth);
  require_matrix("the projection", whitening.projection, Describer::raw_depth, depth);
  require_values("the offset", whitening.offset, depth);
  require_values("the background", whitening.background, depth);
  return depth;
}

void validate_values(const FreePoints& free) {
  const auto& [filters, spreads, grid_size, temperature] = free.object;
  const int count = static_cast<int>(free.points.size());
  require_points("the free points", free.points);
  require_values("their spreads", spreads, count);
  require(count > 0 && filters.rows > count && filters.rows % count == 0,
          "each free point needs equally many filters");
  require_matrix("their filters", filters, filters.rows, validate_whitening(free.whitening));
  require_range("their grid_size", grid_size, Describer::min_grid_size, 400);
  require_range("their temperature", temperature, 1e-3, 1e3);
  require_range("their cell", free.cell, 1e-6, limits::coordinate);
}

}  // namespace

void Detector::validate() const {
  const int depth = validate_whitening(whitening);
  if (free) validate_values(*free);
  const std::size_t count = object.parts.size();
  require_parts(object.parts);
  require_values("the weights", object.weights, count);
  require_matrix("the filters", object.filters, count, depth);
  require_range("the number of modes", object.modes.rows, 1, limits::modes);
  require_matrix("the modes", object.modes, object.modes.rows, 2 * count);
  if (!object.bias.empty()) require_size("the bias", object.bias.size(), count);
  require_points("the bias", object.bias);

  require_parts(search.parts);
  require_range("the number of rotations", std::ssize(search.rotations), 1, 720);
  for (const SimilarityTransform& rotation : search.rotations)
    require_range("a rotation's scale", std::abs(rotation.factor), 0.01, 10.0);
  require_matrix("the search's filters", search.filters,
                 search.parts.size() * search.rotations.size(), depth);
  validate_values(prior);
  require_range("cell", cell, 1e-6, limits::coordinate);
  require_points("centre", std::array{centre});
  require_range("typical_score", typical_score, -2.0, 2.0);
  require_range("chance_score", chance_score, -2.0, 2.0);
}

void Stage::validate() const {
  const Frame frame(mesh, scale);
  const std::size_t count = mesh.vertices.size();
  require_shape("entry", entry, mesh);
  require_channels(channels);
  require_range("the number of textures", textures.rows, 1, limits::modes);
  require_size("a texture", textures.columns,
               frame.mask().size() * count_planes(options.features, channels));
  require_finite("the textures", textures.values);
  require(options.features != Features::intensity, "a stage must hold features, not pixels");
  require_range("max_iterations", options.max_iterations, 0, 1000);
  require_range("similarity_gain", similarity_gain, 0.0, 1e3);
  for (const auto& [row, column, value] : smoothness.stiffness) {
    require(std::min(row, column) >= 0 && std::cmp_less(std::max(row, column), count) &&
                std::isfinite(value),
            "the stiffness matrix has an invalid entry");
  }
  require_range("the number of free modes", smoothness.modes.rows, 0, limits::modes);
  require_matrix("the free modes", smoothness.modes, smoothness.modes.rows, 2 * count);
  require_values("the penalties", smoothness.penalties, smoothness.modes.rows);
  if (!smoothness.rest.empty()) require_shape("the rest shape", smoothness.rest, mesh);
}

}  // namespace autoaam
