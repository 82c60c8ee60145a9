#include <numeric>

#include "geometry/similarity.hpp"
#include "heatmap_modes.hpp"
#include "network/sampling.hpp"

namespace autoaam {

namespace {

constexpr double window_margin = 4;  // cells of context around the landmarks' possible positions
constexpr int min_window_size = 32;  // cells, as in training
constexpr int max_window_cells = 1 << 18;
// A prior with this fraction of the typical support is accepted without a search.
constexpr double accepted_support = 0.65;
// A search's result replaces the prior if its support is greater by this factor.
constexpr double relocation_margin = 1.4;
constexpr double exemplar_exponent = 16;    // of an exemplar's support, as its weight
constexpr double max_support_radius = 0.3;  // object sizes
constexpr int anchor_count = 6;  // the most confident points, on which each exemplar is tried
// The network runs again if the landmarks' pose differs from the prior's by this log ratio.
constexpr double max_pose_change = 0.12;

// One image under one stage's network.
struct StageDetector {
  const ObjectFrame& frame;
  const LandmarkStage& stage;
  const PreparedNetwork& network;
  const Pyramid& image;
  const TokenSource& token_source;

  [[nodiscard]] double get_image_diagonal() const {
    const Box box = image.window();
    return std::hypot(box.width, box.height);
  }

  // The distance in pixels at which a mode stops supporting each prior point.
  [[nodiscard]] std::vector<double> get_support_radii(const Detection& detection) const {
    std::vector<double> radii =
        detection.is_relocated ? frame.exemplar_errors : stage.calibration.prior_errors;
    for (double& radius : radii)
      radius = std::abs(detection.pose.factor) *
               (std::min(4 * radius, max_support_radius) + 2 * stage.cell_size);
    return radii;
  }

  // The cells to evaluate, within the image: around `prior` and the exemplars, or all if it is
  // empty.
  [[nodiscard]] Box get_window(const Affine& to_image, const Shape& prior) const {
    const auto [x, y, width, height] = image.window();
    const Box limit = compute_bounds(transform_points(
        to_image.inverse(),
        std::array<Point, 4>{{{x, y}, {x + width, y}, {x, y + height}, {x + width, y + height}}}));
    Shape points = transform_points(to_image.inverse(), prior);
    for (const Point point : frame.exemplars) points.push_back((1 / stage.cell_size) * point);
    const Box box = prior.empty() ? limit : compute_bounds(points);
    const auto clip_axis = [](double first, double length, double limit_first,
                              double limit_length) {
      const double size =
          std::min(std::max(length + 2 * window_margin, 1.0 * min_window_size), limit_length + 2);
      const double slack = (limit_length + 2 - size) / 2;
      const double middle = limit_first + limit_length / 2;
      const double centre = std::clamp(first + length / 2, middle - slack, middle + slack);
      const double aligned = heatmap_alignment * std::ceil(size / heatmap_alignment);
      return std::pair{centre - (aligned - 1) / 2, aligned};
    };
    const auto [left, columns] = clip_axis(box.x, box.width, limit.x, limit.width);
    const auto [top, rows] = clip_axis(box.y, box.height, limit.y, limit.height);
    return {left, top, columns, rows};
  }

  // Runs the network at `pose`. An empty `prior` takes the whole image, and the best exemplar.
  [[nodiscard]] Detection run_network(const SimilarityTransform& pose, const Shape& prior,
                                      bool is_relocated) const {
    NetworkInput input{image, {stage.cell_size * pose.factor, pose.centre, pose.mirrored}};
    const Box window = get_window(to_affine(input.transform), prior);
    const std::size_t count = frame.reference.size();
    Detection detection{prior,
                        pose,
                        std::vector<std::vector<HeatmapMode>>(count),
                        std::vector<double>(count),
                        0,
                        is_relocated};
    detection.prior.resize(count, to_point(pose.centre));
    // Only a collapsed mesh, or an object far smaller than in training, gives such a window.
    if (!(window.width * window.height <= max_window_cells)) return detection;
    thread_local auto& crop = create_thread_local<Crop>();
    thread_local auto& propagation = create_thread_local<Propagation>();
    crop.columns = static_cast<int>(window.width);
    crop.rows = static_cast<int>(window.height);
    const Affine to_image = to_affine(input.transform).compose({.shift = {window.x, window.y}});
    if (network.network.token_depth > 0 && token_source) {
      SimilarityTransform centred = input.transform;
      centred.centre = to_complex(to_image(0.5 * Point{window.width - 1, window.height - 1}));
      input.tokens = token_source(image, centred, crop.columns, crop.rows);
    }
    check_input(network.network, input);
    sample_crop(input, to_image, crop);
    const kernels::FeatureMap heatmaps = propagation.run_forward(network, crop);
    const std::vector<double> radii = get_support_radii(detection);
    extract_modes(heatmaps, propagation.get_absent_probabilities(), to_image, radii, detection);
    detection.support = compute_support(detection, detection.prior, radii);
    if (is_relocated) match_exemplars(detection, radii);
    return detection;
  }

  // The mean heatmap mass near `points`. Adds the weighted mean offset of that mass to `shift`.
  static double compute_support(const Detection& detection, std::span<const Point> points,
                                std::span<const double> radii, Point* shift = nullptr) {
    double total = 1e-300;
    Point sum;
    for (std::size_t k = 0; k < points.size(); ++k) {
      for (const HeatmapMode& mode : detection.modes[k]) {
        const Point offset = mode.mean - points[k];
        const double falloff = 1 + dot(offset, offset) / (radii[k] * radii[k]);
        const double weight = detection.presence[k] * mode.mass / (falloff * falloff);
        total += weight;
        sum = sum + weight * offset;
      }
    }
    if (shift != nullptr) *shift = *shift + (1 / total) * sum;
    return total / static_cast<double>(points.size());
  }

  // Consensus of exemplars (Belhumeur et al., 2011): the translated exemplars with most support
  // are averaged into the prior.
  void match_exemplars(Detection& detection, std::span<const double> radii) const {
    const std::size_t count = frame.reference.size();
    std::vector<std::size_t> anchors(count);
    std::iota(anchors.begin(), anchors.end(), 0);
    std::erase_if(anchors, [&](std::size_t k) { return detection.modes[k].empty(); });
    std::ranges::stable_sort(anchors, std::greater{}, [&](std::size_t k) {
      return detection.presence[k] * detection.modes[k][0].mass;
    });
    anchors.resize(std::min<std::size_t>(anchors.size(), anchor_count));
    detection.support = 0;
    Shape sums(count);
    double total = 0;
    for (std::size_t first = 0; first < frame.exemplars.size(); first += count) {
      const std::span exemplar = std::span(frame.exemplars).subspan(first, count);
      for (const std::size_t anchor : anchors) {
        Affine map = to_affine(detection.pose);
        map.shift = detection.modes[anchor][0].mean - map.linear(exemplar[anchor]);
        compute_support(detection, transform_points(map, exemplar), radii, &map.shift);
        const Shape points = transform_points(map, exemplar);
        const double support = compute_support(detection, points, radii);
        const double weight = std::pow(support, exemplar_exponent);
        for (std::size_t k = 0; k < count; ++k) sums[k] = sums[k] + weight * points[k];
        total += weight;
        detection.support = std::max(detection.support, support);
      }
    }
    if (total > 1e-300) detection.prior = transform_points({{1 / total, 0}, {0, 1 / total}}, sums);
  }

  [[nodiscard]] SimilarityTransform estimate_fused_pose(const Detection& detection) const {
    const Posterior posterior =
        fuse_detection(detection, frame, stage.calibration, stage.cell_size);
    return frame.estimate_pose(estimate_landmarks(posterior).points, get_image_diagonal());
  }

  // Runs the network around `prior`, and again if that changes the pose.
  [[nodiscard]] Detection detect_near(const Shape& prior, bool is_relocated) const {
    const SimilarityTransform pose = frame.estimate_pose(prior, get_image_diagonal());
    Detection detection = run_network(pose, prior, is_relocated);
    const SimilarityTransform fused = estimate_fused_pose(detection);
    if (std::abs(std::log(fused.factor / pose.factor)) < max_pose_change) return detection;
    Detection second = run_network(fused, prior, is_relocated);
    return second.support > detection.support ? second : detection;
  }

  [[nodiscard]] Detection search_image() const {
    const Box box = image.window();
    const double scale = std::pow(get_image_diagonal(), frame.size_exponent);
    Detection best{.support = -1};
    for (const SimilarityTransform& pose : frame.search_poses) {
      Detection detection = run_network(
          {scale * pose.factor, {box.x + box.width / 2, box.y + box.height / 2}, pose.mirrored}, {},
          true);
      if (detection.support > best.support) best = std::move(detection);
    }
    // A window around the object has its true pose, and no distractors in the softmax.
    return run_network(estimate_fused_pose(best), best.prior, true);
  }
};

// A mesh may match a symmetric object in either handedness, which exchanges left and right.
Shape restore_handedness(const ObjectFrame& frame, const Shape& points) {
  if (frame.symmetric_indices.empty() || !fit_pose(frame.reference, points).mirrored) return points;
  Shape result(points.size());
  for (std::size_t k = 0; k < points.size(); ++k) result[k] = points[frame.symmetric_indices[k]];
  return result;
}

}  // namespace

struct LandmarkLocator::State {
  LandmarkModel model;
  std::vector<PreparedNetwork> networks;
};

LandmarkLocator::LandmarkLocator(LandmarkModel model) {
  model.validate();
  State state{std::move(model)};
  for (const LandmarkStage& stage : state.model.stages)
    state.networks.emplace_back(stage.network, false);
  state_ = std::make_shared<const State>(std::move(state));
}

double LandmarkLocator::get_finest_step(const Shape& prior, double image_diagonal) const {
  const auto& [frame, stages] = state_->model;
  double size = std::abs(frame.estimate_pose(prior, image_diagonal).factor);
  for (const SimilarityTransform& pose : frame.search_poses)
    size = std::min(size, std::abs(pose.factor) * std::pow(image_diagonal, frame.size_exponent));
  return step_margin * size * stages.back().cell_size / heatmap_stride;
}

Detection LandmarkLocator::detect(std::size_t stage_index, const Pyramid& image, const Shape& prior,
                                  const Shape& previous, const TokenSource& tokens) const {
  const auto& [frame, stages] = state_->model;
  require_range("stage_index", stage_index, std::size_t{0}, stages.size() - 1);
  require_size("prior", prior.size(), frame.reference.size());
  require_points("prior", prior);
  require_points("previous", previous);
  const StageDetector detector{frame, stages[stage_index], state_->networks[stage_index], image,
                               tokens};
  const Calibration& calibration = stages[stage_index].calibration;
  const double sufficient = accepted_support * calibration.typical_support;
  const double reliability = calibration.prior_reliability;
  Detection detection = detector.detect_near(restore_handedness(frame, prior), false);
  if (stage_index > 0 || reliability * detection.support >= sufficient) return detection;
  Detection other;
  if (!previous.empty()) other = detector.detect_near(previous, true);
  if (other.support < sufficient) {
    Detection searched = detector.search_image();
    if (searched.support > other.support) other = std::move(searched);
  }
  const double required =
      std::max(relocation_margin * detection.support, calibration.min_relocation_support);
  return other.support > reliability * reliability * required ? other : detection;
}

Posterior LandmarkLocator::locate(const Pyramid& image, const Shape& prior, const Shape& previous,
                                  const TokenSource& tokens) const {
  const auto& [frame, stages] = state_->model;
  const auto run_stage = [&](std::size_t index, const Shape& points) {
    const LandmarkStage& stage = state_->model.stages[index];
    return fuse_detection(detect(index, image, points, previous, tokens), state_->model.frame,
                          stage.calibration, stage.cell_size);
  };
  Posterior posterior = run_stage(0, prior);
  for (std::size_t index = 1; index < stages.size(); ++index) {
    Posterior finer = run_stage(index, estimate_landmarks(posterior).points);
    finer.support = posterior.support;
    finer.is_relocated = posterior.is_relocated;
    posterior = std::move(finer);
  }
  // A point outside the image cannot be marked.
  const Box box = image.window();
  const double tolerance = stages.back().cell_size * posterior.object_size;
  const Shape points = estimate_landmarks(posterior).points;
  for (std::size_t k = 0; k < frame.reference.size(); ++k) {
    const auto [x, y] = points[k] - Point{box.x, box.y};
    if (std::max({-x, -y, x - box.width, y - box.height}) > tolerance)
      posterior.landmarks[k].visibility = 0;
  }
  return posterior;
}

}  // namespace autoaam
