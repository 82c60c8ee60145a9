// What a Fitter precomputes, which a Tracker shares.
#pragma once

#include "autoaam/landmarks.hpp"
#include "coder.hpp"
#include "lazy.hpp"
#include "pixels.hpp"

namespace autoaam {

// The steps of a fit, in their order. `inpainted` is `image` after StaticScene::inpaint_overlay.
struct Fitter::State {
  State(Model source, const FitOptions& settings);

  // Returns the mesh, its points and its status. `is_hint` says whether the detector may move a
  // start mesh, which tolerates a far larger motion than a descent does.
  [[nodiscard]] Fit fit_mesh(const SampledImage& inpainted, const Start& start, bool is_hint) const;
  // The landmark network's posterior near the points of `fit`; empty if no network is used.
  [[nodiscard]] std::optional<Posterior> locate_landmarks(const SampledImage& image, const Fit& fit,
                                                          const Shape& previous) const;
  // Returns `fit` following the `landmarks`, with its code and its points' uncertainty.
  [[nodiscard]] Fit complete_fit(const SampledImage& inpainted, Fit fit,
                                 std::optional<Landmarks> landmarks) const;
  // The part of complete_fit for points that follow the mesh.
  void estimate_uncertainty(Fit& fit) const;

  MeshFitter mesh_fitter;
  const Model& model;
  FitOptions options;
  bool is_staged;
  Coder coder;
  std::vector<Anchor> anchors;  // of the model's points

 private:
  enum class Coding : std::uint8_t { encode, encode_and_score, descend_and_score };

  // Whether the stages' scores classify a fit, and not the coder's.
  [[nodiscard]] bool is_calibrated() const { return is_staged && model.thresholds; }
  void code_image(const SampledImage& image, Coding coding, Fit& fit) const;

  BitDepthConverter depth_converter_;
  Lazy<LandmarkLocator> locator_;
  Lazy<GreyModel> grey_;
  Lazy<Coder> grey_coder_;
};

}  // namespace autoaam
