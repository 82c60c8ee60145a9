#pragma once

#include <memory>
#include <span>
#include <vector>

#include "autoaam/mesh_fitter.hpp"
#include "autoaam/robust.hpp"

namespace autoaam {

/// The inverse-compositional algorithms.
enum class Algorithm : std::uint8_t {
  project_out,   ///< one precomputed step; the fastest, but ignores the modes' gradients
  alternating,   ///< alternates appearance and shape steps
  simultaneous,  ///< both in one step, through the Schur complement (Wiberg's step)
};

struct FitOptions {
  Algorithm algorithm = Algorithm::simultaneous;
  int max_iterations = 20;  ///< at each level
  double tolerance = 0.01;  ///< stop when the RMS step of the vertices < tolerance, in frame pixels
  bool robust = false;      ///< downweight outlier pixels, such as those of an occluder
  double shape_prior = 1;   ///< strength of the Gaussian prior on shape_params; 0 for none
  double appearance_prior = 0;  ///< the same for the appearance parameters
  int subsample = 1;            ///< match every n-th pixel of every n-th row
  /// Whether the mesh is aligned through the stages of the build, if the model has them. Otherwise
  /// the algorithm above is used, and a start mesh is not matched by the detector first.
  bool staged = true;
  /// Whether the model's landmark network, if it has one, locates the points.
  bool use_network = true;
};

/// The penalty on a match's quality for an unlikely pose. `log_size` is relative to the expected
/// size and `angle` is in radians. It is small from 0.7 to 1.4 times the size, and prevents
/// collapse onto a detail.
constexpr double compute_pose_cost(double log_size, double angle) {
  const auto raise_to_fourth = [](double value) { return value * value * value * value; };
  return 0.15 * (raise_to_fourth(log_size / 0.5) + raise_to_fourth(angle / 0.6));
}

struct Fit : MeshFit {
  Code code;
  std::vector<Point> points;  ///< the user's points
  /// Pixels: the radius that holds a manual mark 9 times in 10. NaN if the model has no estimate.
  std::vector<double> point_uncertainty;
  std::vector<double> point_visibility;  ///< the probability that a person could mark each point
  double rms_error = 0;  ///< between the warped image and its code, in the image's units
};

/// Returns `points`, which lie on the mesh `shape`, with the free points of a format 2 model moved
/// to their matches. A fit does this itself.
AUTOAAM_VISIBLE Shape locate_free_points(const Model& model, const SampledImage& image,
                                         const Shape& shape, Shape points);

/// Encodes images with a model (Baker eq. 10). Immutable, so threads can share one.
class AUTOAAM_VISIBLE Fitter {
 public:
  explicit Fitter(Model model, const FitOptions& options = {});

  /// The image may be grey or colour, and have its white at 1, 255 or 65535, whatever the model
  /// was built from. Throws Error if the object's brightness implies another range.
  [[nodiscard]] Fit fit(const SampledImage& image, const Start& start = {}) const;
  /// `starts` is empty or has one entry for each image. `threads` = 0 uses every core.
  [[nodiscard]] std::vector<Fit> fit(std::span<const ImageView> images,
                                     std::span<const Start> starts, int threads = 0) const;
  /// For images that are fitted repeatedly. Each pyramid has the model's channels.
  [[nodiscard]] std::vector<Fit> fit(std::span<const Pyramid* const> images,
                                     std::span<const Shape> starts, int threads = 0) const;

 private:
  friend class Tracker;
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace autoaam
