// Object detection by Hough voting of the parts' filter responses.
#include <numbers>

#include "autoaam/matcher.hpp"
#include "geometry/raster.hpp"
#include "geometry/similarity.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

// A grid's descriptors serve three sizes, by scaling only the parts' offsets.
constexpr std::array offset_scales = {0.85, 1.0, 1.18};
constexpr double grid_ratio = 1.64;  // between the sizes of the grids
// Non-maximum suppression merges poses within this angle, and this fraction of the object's width.
constexpr double suppression_angle = 0.8;
constexpr double suppression_distance = 0.3;
constexpr double max_typical_cost = 2;  // above the minimum, for a rotation to be typical

struct Candidate {
  SimilarityTransform pose;
  double votes = 0;
  double objective = 0;  // the votes less the prior's cost
};

// The best centre for each rotation and scale, on a grid with cells of `cell` pixels.
void accumulate_votes(const Describer& describer, const SearchTemplate& object,
                      const PosePrior& prior, const Pyramid& image,
                      const SimilarityTransform& expected, double cell, int max_cell_count,
                      std::vector<Candidate>& candidates) {
  const Box window = image.window();
  const auto get_grid_size = [&](double length) {
    return static_cast<int>(std::clamp(length / cell + 2, 1.0 * Describer::min_grid_size, 1e4));
  };
  const int width = get_grid_size(window.width);
  const int height = get_grid_size(window.height);
  const int cells = width * height;
  if (cells > max_cell_count || std::max(width, height) > 1024) return;
  const Complex middle{window.x + window.width / 2, window.y + window.height / 2};
  const Field field = describer.describe(image, {cell, middle}, width, height);
  require_size("a filter", object.filters.columns, field.descriptors.columns);

  const auto get_cell_centre = [&](Eigen::Index index) {
    const Eigen::Index row = index / width;
    return middle + cell * Complex(index % width - (width - 1) / 2.0, row - (height - 1) / 2.0);
  };
  Eigen::ArrayXf costs(cells);
  for (int index = 0; index < cells; ++index)
    costs[index] = prior.compute_centre_cost(get_cell_centre(index), expected);

  const int parts = static_cast<int>(object.parts.size());
  constexpr int sizes = offset_scales.size();
  thread_local auto& maps = create_thread_local<std::vector<float>>();
  thread_local auto& scratch = create_thread_local<std::vector<float>>();
  ensure_size(maps, static_cast<std::size_t>(parts) * cells);
  ensure_size(scratch, kernels::get_vote_scratch_size(width, height, sizes));
  Eigen::ArrayXXf votes(cells, sizes);
  std::vector<std::int32_t> offsets;
  for (int t = 0; t < std::ssize(object.rotations); ++t) {
    const SimilarityTransform& rotation = object.rotations[t];
    if (std::isinf(
            prior.compute_cost({cell * rotation.factor, middle, rotation.mirrored}, expected)))
      continue;
    offsets.clear();
    for (const double offset_scale : offset_scales) {
      for (const Point part : transform_points(to_affine(rotation), object.parts)) {
        for (const double offset : {part.x, part.y})
          offsets.push_back(
              static_cast<int>(std::lround(std::clamp(offset_scale * offset, -1e4, 1e4))));
      }
    }
    kernels::get_table().compute_responses(object.filters.view().row(t * parts).data(), parts,
                                           field.descriptors.view().data, cells,
                                           object.filters.columns, maps.data());
    kernels::get_table().add_votes({maps.data(), width, height, parts}, offsets.data(), sizes,
                                   scratch.data(), votes.data());
    for (int k = 0; k < sizes; ++k) {
      Eigen::Index index = 0;
      (votes.col(k) - costs).maxCoeff(&index);
      const SimilarityTransform pose{cell * offset_scales[k] * rotation.factor,
                                     get_cell_centre(index), rotation.mirrored};
      candidates.push_back(
          {pose, votes(index, k), votes(index, k) - prior.compute_cost(pose, expected)});
    }
  }
}

double get_rotation_cost(const PosePrior& prior, const SimilarityTransform& pose,
                         const SimilarityTransform& expected) {
  const auto steps = std::ssize(prior.rotation_costs) / 2;
  require(steps > 0, "the prior has no rotation_costs");
  const double revolutions = std::arg(pose.factor / expected.factor) / (2 * std::numbers::pi);
  return prior
      .rotation_costs[std::lround((revolutions + 1) * steps) % steps + (pose.mirrored ? steps : 0)];
}

bool is_same_pose(const SimilarityTransform& a, const SimilarityTransform& b, double width) {
  return a.mirrored == b.mirrored && std::abs(std::arg(a.factor / b.factor)) < suppression_angle &&
         std::abs(a.centre - b.centre) < suppression_distance * width * std::abs(a.factor);
}

}  // namespace

// Position and size have heavy tails, so that clear evidence wins anywhere.
double PosePrior::compute_centre_cost(Complex position, const SimilarityTransform& expected) const {
  const Complex offset = (position - expected.centre) / expected.factor - centre;
  return 2 * noise * std::log1p(std::norm(offset) / (2 * spread * spread));
}

double PosePrior::compute_cost(const SimilarityTransform& pose,
                               const SimilarityTransform& expected) const {
  const double deviations = std::log(std::abs(pose.factor / expected.factor) / size) / size_spread;
  require(std::isfinite(deviations), "a pose has a scale of 0");
  return compute_centre_cost(pose.centre, expected) +
         noise * (2 * std::log1p(deviations * deviations / 3) +
                  get_rotation_cost(*this, pose, expected));
}

std::vector<SimilarityTransform> search_poses(const Describer& describer,
                                              const SearchTemplate& object, const PosePrior& prior,
                                              const Pyramid& image,
                                              const SimilarityTransform& expected,
                                              const SearchOptions& options) {
  require(!object.parts.empty() && !object.rotations.empty(),
          "the search has no parts or no rotations");
  require_size("the filters", object.filters.rows, object.parts.size() * object.rotations.size());
  require_points("the parts", object.parts);
  require_range("size_range", options.size_range, 1.0, 64.0);
  require_range("the expected size", prior.size * std::abs(expected.factor), 1e-6, 1e9);

  std::vector<Candidate> candidates;
  const double cell = prior.size * std::abs(expected.factor / object.rotations[0].factor);
  const auto grids = std::lround(std::log(options.size_range) / std::log(grid_ratio));
  for (auto grid = -grids; grid <= grids; ++grid) {
    accumulate_votes(describer, object, prior, image, expected, cell * std::pow(grid_ratio, grid),
                     options.max_cell_count, candidates);
  }
  if (candidates.empty())
    return {{prior.size * expected.factor, expected.centre + prior.centre * expected.factor}};
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::objective);

  const Box box = compute_bounds(object.parts);
  std::vector<SimilarityTransform> poses;
  for (const auto& [pose, votes, objective] : candidates) {
    const auto is_near = [&, &current = pose](const SimilarityTransform& other) {
      return is_same_pose(other, current, std::max(box.width, box.height));
    };
    const bool is_candidate = std::ssize(poses) < options.count &&
                              votes >= options.min_vote_ratio * candidates[0].votes &&
                              std::ranges::none_of(poses, is_near);
    if (poses.empty() || is_candidate) poses.push_back(pose);
  }
  // Coarse votes may favour a symmetric object's other rotations, so a typical rotation is always a
  // candidate.
  const double min_cost = std::ranges::min(prior.rotation_costs);
  const auto is_typical = [&](const SimilarityTransform& pose) {
    return get_rotation_cost(prior, pose, expected) < min_cost + max_typical_cost;
  };
  if (options.count > 1 && std::ranges::none_of(poses, is_typical)) {
    const auto typical = std::ranges::find_if(candidates, is_typical, &Candidate::pose);
    if (typical != candidates.end()) poses.push_back(typical->pose);
  }
  const bool is_mirrored = poses[0].mirrored;
  if (options.both_reflections &&
      std::ranges::count(poses, !is_mirrored, &SimilarityTransform::mirrored) == 0) {
    const auto other = std::ranges::max(candidates, {}, [&](const Candidate& candidate) {
      return std::pair{candidate.pose.mirrored != is_mirrored, candidate.votes};
    });
    if (other.pose.mirrored != is_mirrored) poses.push_back(other.pose);
  }
  return poses;
}

}  // namespace autoaam
