// Landmark localisation: a cascade of heatmap networks, fused with the mesh's prediction.
#pragma once

#include <array>
#include <functional>
#include <memory>

#include "autoaam/network.hpp"
#include "autoaam/posterior.hpp"

namespace autoaam {

/// The object's coordinate frame, in which its bounding box has a diagonal of 1.
struct AUTOAAM_VISIBLE ObjectFrame {
  Shape reference;  ///< the mean shape
  /// If so, the frame rotates, scales and reflects with the object. Otherwise it only translates,
  /// and has the first of `search_poses`.
  bool normalizes_pose = false;
  /// The poses that a search tries, in an image whose diagonal is 1. Their centres are ignored.
  std::vector<SimilarityTransform> search_poses;
  double size_exponent = 1;  ///< the object's size grows as this power of the image's diagonal
  Shape exemplars;           ///< annotated shapes in this frame, concatenated
  std::vector<double> exemplar_errors;  ///< each point's median distance from the nearest exemplar
  /// For a bilaterally symmetric object that is never mirrored: each point's counterpart.
  std::vector<int> symmetric_indices;

  /// From the frame to an image with this diagonal, for the object at `points`. NaN is ignored.
  [[nodiscard]] SimilarityTransform estimate_pose(const Shape& points, double image_diagonal) const;
};

/// The least-squares similarity from `reference` to `points`, of which NaN are ignored. It reflects
/// where that fits clearly better, or equally well with less rotation.
AUTOAAM_VISIBLE SimilarityTransform fit_pose(const Shape& reference, const Shape& points);

/// What held-out annotations calibrate. Lengths are in object sizes.
struct Calibration {
  std::vector<double> prior_errors;   ///< each point's median error before this stage
  std::vector<double> outlier_rates;  ///< how often the prior is far from each point
  std::vector<double> error_floors;
  std::vector<double> visibility_gains;  ///< times the odds of presence; 0 if never hidden
  double prior_scale = 2;                ///< times prior_errors, as the width of the prior
  double mode_deviation = 0.3;           ///< cells: the network's error beyond a mode's spread
  double typical_support = 1;
  double prior_reliability = 1;       ///< how often the prior is on the object
  double min_relocation_support = 0;  ///< for a search to overrule a reliable prior
  double error_gain = 1;
};

struct LandmarkStage {
  Network network;
  double cell_size = 0.04;  ///< object sizes
  Calibration calibration;
};

struct AUTOAAM_VISIBLE LandmarkModel {
  ObjectFrame frame;
  std::vector<LandmarkStage> stages;  ///< coarse to fine; only the first may search the image

  /// Throws Error unless the sizes agree and all values are usable.
  void validate() const;
};

/// A local maximum of a heatmap, in image pixels.
struct HeatmapMode {
  double mass = 0;  ///< as a fraction of the heatmap's
  Point mean;
  std::array<double, 3> covariance{};  ///< xx, xy, yy
};

/// The output of one stage's network for an image.
struct Detection {
  Shape prior;
  SimilarityTransform pose;
  std::vector<std::vector<HeatmapMode>> modes;  ///< for each point
  std::vector<double> presence;                 ///< each heatmap's total mass
  double support = 0;
  bool is_relocated = false;
};

/// Returns the tokens that cover a grid of columns x rows cells around the transform's centre.
using TokenSource = std::function<TokenMap(const Pyramid&, const SimilarityTransform&, int, int)>;

/// Immutable, so threads can share one.
class AUTOAAM_VISIBLE LandmarkLocator {
 public:
  explicit LandmarkLocator(LandmarkModel model);

  /// The finest sampling distance that `locate` needs, in pixels.
  [[nodiscard]] double get_finest_step(const Shape& prior, double image_diagonal) const;
  /// Runs the cascade on the pyramid of a whole image. `prior` has the mesh's points. If the
  /// network does not support them, it tries `previous`, unless that is empty, and then the whole
  /// image.
  [[nodiscard]] Posterior locate(const Pyramid& image, const Shape& prior,
                                 const Shape& previous = {}, const TokenSource& tokens = {}) const;
  /// One stage of `locate`, before fusion.
  [[nodiscard]] Detection detect(std::size_t stage_index, const Pyramid& image, const Shape& prior,
                                 const Shape& previous = {}, const TokenSource& tokens = {}) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

/// Multiplies each heatmap by a heavy-tailed prior at the detection's prior point.
AUTOAAM_VISIBLE Posterior fuse_detection(const Detection& detection, const ObjectFrame& frame,
                                         const Calibration& calibration, double cell_size);

}  // namespace autoaam
