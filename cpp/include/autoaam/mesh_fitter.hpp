// From an image to a mesh and its status. Building, fitting, tracking and cross-validation share
// it.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "autoaam/model.hpp"
#include "autoaam/posterior.hpp"

namespace autoaam {

enum class StopReason : std::uint8_t {
  converged,  ///< a step was below the tolerance
  max_iterations,
  lost,  ///< the object is not there, or the mesh left the image or collapsed
};

/// No start: search the whole image.
struct Search {};
/// A hint: a mesh, such as the last frame's fit.shape; the mesh's rough bounding box; or nothing.
using Start = std::variant<Search, Shape, Box>;

struct MeshFit {
  Shape shape;  ///< the mesh, in image pixels; after stages, freer than the code's
  MatchScores scores;
  double confidence = 0;  ///< from 0 to 1, for ranking images
  int iterations = 0;     ///< over all levels
  StopReason stop_reason = StopReason::max_iterations;
  Status status = Status::outlier;
  /// False for an `outlier`, and for a `doubtful` result of a search that clutter could match too.
  bool found = false;
  bool mirrored = false;  ///< if so, the code is that of the image with left and right swapped
  bool searched = false;  ///< whether the whole image was searched

  /// Sets `status`, and `found` and `stop_reason` to agree with it.
  void set_status(Status value) {
    status = value;
    set_found(value != Status::outlier);
  }

  void set_found(bool value) {
    found = value;
    if (!found) stop_reason = StopReason::lost;
  }

  /// Sets `status` and `found` from `scores`.
  void classify_scores(const StatusThresholds& thresholds) {
    set_status(classify_status(scores, mirrored, thresholds));
    if (has_weak_evidence(scores, thresholds)) set_found(false);
  }
};

/// What replaces a training image's influence on the model, for cross-validation.
struct Exclusion {
  Detector detector;                   ///< trained without the image
  std::vector<int> exemplar_indices;   ///< the image's in each stage, or -1
  std::vector<Matrix> mean_templates;  ///< empty, or one row for each stage, without the image
};

/// Immutable, so threads can share one. Images must have had StaticScene::inpaint_overlay applied.
class AUTOAAM_VISIBLE MeshFitter {
 public:
  explicit MeshFitter(Model model);

  /// Detects the object, aligns the mesh through the model's stages and classifies the result.
  [[nodiscard]] MeshFit fit(const SampledImage& image, const Start& start = {},
                            const Exclusion* exclusion = nullptr) const;
  /// The same on a pyramid from StaticScene::make_pyramid. `start` must not be mirrored.
  [[nodiscard]] MeshFit fit(const Pyramid& image, const Shape& start) const;
  /// The first step of `fit`: a rough mesh from the deformable part model.
  [[nodiscard]] MeshFit detect(const SampledImage& image, const Start& start,
                               const Exclusion* exclusion = nullptr) const;
  /// The other steps of `fit`, from the mesh and the scores of `initial`.
  [[nodiscard]] MeshFit align(const SampledImage& image, MeshFit initial,
                              const Exclusion* exclusion = nullptr) const;
  /// The same on a pyramid from StaticScene::make_pyramid. `initial.shape` must not be mirrored.
  [[nodiscard]] MeshFit align(const Pyramid& image, MeshFit initial,
                              const Exclusion* exclusion = nullptr) const;

  [[nodiscard]] const Model& get_model() const;
  /// The model's detector, or one that is made from its mean image.
  [[nodiscard]] const Detector& get_detector() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

/// The mean radius of the points, weighted by their visibility.
AUTOAAM_VISIBLE double compute_mean_radius(const Landmarks& landmarks);

/// Returns `fit` with its mesh deformed onto the network's `landmarks`, and with the confidence and
/// status that their uncertainty implies. An `outlier` is unchanged unless the network has found
/// the object.
AUTOAAM_VISIBLE MeshFit apply_landmarks(const Model& model, MeshFit fit,
                                        const Landmarks& landmarks);

}  // namespace autoaam
