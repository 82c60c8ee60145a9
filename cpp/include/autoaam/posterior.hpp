// Where the landmarks may be in one image, and their trajectories through a sequence.
#pragma once

#include <span>
#include <vector>

#include "autoaam/mesh.hpp"

namespace autoaam {

/// One Gaussian of a mixture, in image pixels.
struct PosteriorMode {
  double weight = 0;
  Point mean;
  double variance = 0;  ///< the expected squared distance from `mean`
};

struct LandmarkPosterior {
  std::vector<PosteriorMode> modes;  ///< whose weights sum to 1
  Point prior_mean;
  double visibility = 1;   ///< the probability that a person could mark the point
  double error_floor = 0;  ///< pixels: the error that the modes' spread does not explain
};

struct Posterior {
  std::vector<LandmarkPosterior> landmarks;
  double object_size = 1;  ///< pixels: the diagonal of the landmarks' bounding box
  double error_gain = 1;   ///< calibrates the modes' spread
  /// How much of the heatmaps' mass agrees with one object. A held-out image has about 1.
  double support = 0;
  bool is_relocated = false;  ///< whether the network rejected the prior and searched the image
  bool is_mirrored = false;
};

struct Landmarks {
  Shape points;
  std::vector<double> uncertainty;  ///< pixels: the radius that holds a manual mark 9 times in 10
  std::vector<double> visibility;
  double object_size = 1;  ///< as in Posterior, like the flags below
  bool is_found = false;   ///< whether the support reaches min_found_support
  bool is_relocated = false;
  bool is_mirrored = false;
};

/// Below this Posterior::support, the network has not found the object.
constexpr double min_found_support = 0.3;

/// The geometric median of each posterior, which minimises the expected distance.
AUTOAAM_VISIBLE Landmarks estimate_landmarks(const Posterior& posterior);

/// The forward recursion of a hidden Markov model whose states are each landmark's modes.
class AUTOAAM_VISIBLE TrajectoryFilter {
 public:
  /// Returns `posterior` with its modes reweighted by the earlier frames.
  Posterior filter_modes(Posterior posterior);
  /// Averages each point's offset from its prior with the earlier frames', where they agree.
  Shape reduce_jitter(const Posterior& posterior, Shape points);

 private:
  Posterior previous_;
  std::vector<double> step_lengths_;  // running means, in object sizes
  Shape offsets_;
};

/// Estimates consecutive frames' landmarks from both the earlier and the later frames.
AUTOAAM_VISIBLE std::vector<Landmarks> smooth_trajectories(std::vector<Posterior> posteriors);

}  // namespace autoaam
