#include "object_locator.hpp"

#include "geometry/similarity.hpp"

namespace autoaam {

namespace {

// The negative log probability that an image is framed differently from the training images.
constexpr double reframing_cost = 5;
// A match with this fraction of the typical score ends the search.
constexpr double sufficient_score_ratio = 0.85;
// From half to twice the training size. Each has its own candidates, because a small match on a
// part of the object would suppress the whole.
constexpr std::array size_factors = {0.61, 1.0, 1.64};
constexpr int max_cell_count = 200'000;       // of one grid: about 200 MB while it is searched
constexpr double same_size_ratio = 1.3;       // sizes within this factor are covered by one grid
constexpr double max_one_grid_spread = 0.12;  // of the log size, for that to cover the training set

struct Candidate {
  Match match;
  double objective = 0;  // the score minus the pose's cost
};

}  // namespace

ObjectLocator::ObjectLocator(const Model& model)
    : ObjectLocator(model, model.detector ? *model.detector : make_mean_detector(model)) {}

ObjectLocator::ObjectLocator(const Model& model, Detector detector)
    : model_(&model),
      detector_(std::move(detector)),
      describer_{detector_.whitening, {}},
      rotation_prior_{.rotation_costs = detector_.prior.rotation_costs,
                      .noise = detector_.prior.noise},
      parts_(transform_points(to_affine(detector_.rest()), detector_.object.parts)),
      anchors_(model.mesh.locate(model.mesh.vertices, parts_)),
      part_weights_(static_cast<int>(model.mesh.vertices.size()), static_cast<int>(parts_.size())) {
  // Gaussian weights, one cell wide. Subtracting the smallest distance prevents underflow.
  for (int v = 0; v < part_weights_.rows; ++v) {
    const std::span row(part_weights_.row(v), parts_.size());
    std::ranges::transform(parts_, row.begin(), [&](Point part) {
      const Point offset = (1 / detector_.cell) * (part - model.mesh.vertices[v]);
      return static_cast<float>(dot(offset, offset) / 2);
    });
    const float minimum = std::ranges::min(row);
    float total = 0;
    for (float& weight : row) total += weight = std::exp(std::max(minimum - weight, -30.F));
    for (float& weight : row) weight /= total;
  }
}

// Only a trained detector has a typical score.
double ObjectLocator::get_sufficient_score() const {
  return model_->detector ? sufficient_score_ratio * detector_.typical_score : INFINITY;
}

Pyramid ObjectLocator::make_pyramid(const SampledImage& image, const Box& window,
                                    double cell) const {
  return model_->scene.make_pyramid(
      image, {.window = window, .finest_step = cell / kernels::cell_samples});
}

MeshFit ObjectLocator::interpolate_mesh(const Match& match) const {
  const Affine map = fit_affine(parts_, match.points);
  Shape residuals = transform_points(map, parts_);
  for (std::size_t k = 0; k < residuals.size(); ++k) residuals[k] = match.points[k] - residuals[k];
  Shape shape = transform_points(map, model_->mesh.vertices);
  for (int v = 0; v < part_weights_.rows; ++v) {
    const auto weights = part_weights_.view().row(v);
    for (std::size_t k = 0; k < residuals.size(); ++k)
      shape[v] = shape[v] + weights[k] * residuals[k];
  }
  return {.shape = std::move(shape), .scores = {.part_score = match.score}};
}

MeshFit ObjectLocator::search(const SampledImage& image, const Box& window,
                              std::span<const Hypothesis> hypotheses) const {
  const PartTemplate& object = detector_.object;
  MatchOptions local;
  local.windows.erase(local.windows.begin());
  std::vector<Candidate> candidates;
  for (const auto& [prior, expected, options, cost, sufficient_score] : hypotheses) {
    if (!candidates.empty() && candidates.front().objective + cost > sufficient_score) break;
    const double cell = prior.size * std::abs(expected.factor) / options.size_range;
    const Pyramid pyramid = make_pyramid(image, window, cell);
    for (const SimilarityTransform& pose :
         search_poses(describer_, detector_.search, prior, pyramid, expected, options)) {
      // The first match underestimates the score, since its grid has the search's coarse pose.
      const Shape start = transform_points(to_affine(pose), object.parts);
      Match match = match_parts(describer_, object, pyramid, start, pose.mirrored);
      match = match_parts(describer_, object, pyramid, match.points, pose.mirrored, local);
      const double objective = match.score - cost - prior.compute_cost(match.pose, expected);
      candidates.push_back({std::move(match), objective});
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::objective);
  }
  const Candidate& best = candidates.front();
  MeshFit fit = interpolate_mesh(best.match);
  fit.scores.is_searched = true;
  const auto next = std::ranges::find_if(candidates, [&](const Candidate& other) {
    return is_distinct_match(best.match, other.match);
  });
  if (next != candidates.end() && std::isfinite(next->objective))
    fit.scores.log_odds = (best.objective - next->objective) / detector_.prior.noise;
  return fit;
}

// An image of another size is either a resized one, or shows more or less of the scene.
MeshFit ObjectLocator::locate(const SampledImage& image, const Search& /*start*/) const {
  const Point ratio{1.0 * image.width / model_->image_width,
                    1.0 * image.height / model_->image_height};
  const double size = std::sqrt(ratio.x * ratio.y);
  const SimilarityTransform resized{size * detector_.cell,
                                    {ratio.x * detector_.centre.x, ratio.y * detector_.centre.y}};
  const bool is_same_size = std::abs(std::log(size)) < std::log(same_size_ratio);
  SearchOptions options;
  if (is_same_size && detector_.prior.size_spread < max_one_grid_spread) options.size_range = 1;
  // An image of another size is probably reframed, so its match must also be clearly above chance.
  const double sufficient_score =
      std::max(get_sufficient_score(), is_same_size ? 0 : 2 * detector_.chance_score);
  std::vector hypotheses = {Hypothesis{detector_.prior, resized, options}};
  // The other hypotheses would repeat the first one's grids, unless it skips any as too large.
  const double finest_cell = size_factors.front() * detector_.prior.size *
                             std::abs(resized.factor / detector_.search.rotations[0].factor);
  const double finest_cell_count =
      (image.width / finest_cell + 2) * (image.height / finest_cell + 2);
  const bool covers_all_sizes =
      is_same_size && options.size_range > 1 && finest_cell_count <= options.max_cell_count;
  for (const double factor : size_factors) {
    if (covers_all_sizes) break;
    hypotheses.push_back({rotation_prior_,
                          {factor * detector_.cell, to_complex(detector_.centre)},
                          {.size_range = 1, .max_cell_count = max_cell_count},
                          reframing_cost * rotation_prior_.noise,
                          sufficient_score});
  }
  MeshFit fit = search(image, {}, hypotheses);
  fit.searched = true;
  return fit;
}

MeshFit ObjectLocator::locate(const SampledImage& image, const Box& box) const {
  require(box.width > 0 && box.height > 0, "the start box has no area");
  require_points("the start box", std::array{Point{box.x, box.y}, Point{box.width, box.height}});
  const Box base = compute_bounds(model_->mesh.vertices);
  const double size = std::sqrt(box.width * box.height / (base.width * base.height));
  const Point offset = detector_.centre - Point{base.x + base.width / 2, base.y + base.height / 2};
  const Point centre = Point{box.x + box.width / 2, box.y + box.height / 2} + size * offset;
  PosePrior prior = rotation_prior_;
  prior.spread = 0.2 * std::max(base.width, base.height) / detector_.cell;
  prior.size_spread = std::log(same_size_ratio);
  const SimilarityTransform expected{size * detector_.cell, to_complex(centre)};
  // The box may be of another size than the object, as a region that all images share is.
  return search(image, expand_box(box),
                std::array{Hypothesis{prior, expected, {.size_range = 1}},
                           Hypothesis{prior, expected, {}, 0, get_sufficient_score()}});
}

MeshFit ObjectLocator::locate(const SampledImage& image, const Shape& shape) const {
  require_shape("the start", shape, model_->mesh);
  const Shape parts = model_->mesh.place(shape, anchors_);
  const double cell = std::abs(
      fit_part_pose(detector_.object, parts, is_mirrored(model_->mesh.vertices, shape)).factor);
  require(cell > 1e-6, "the start has no size");
  return match_near(make_pyramid(image, expand_box(compute_bounds(shape)), cell), shape);
}

MeshFit ObjectLocator::match_near(const Pyramid& image, const Shape& shape) const {
  return interpolate_mesh(match_parts(describer_, detector_.object, image,
                                      model_->mesh.place(shape, anchors_),
                                      is_mirrored(model_->mesh.vertices, shape)));
}

}  // namespace autoaam
