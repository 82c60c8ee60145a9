#pragma once

#include <memory>
#include <span>
#include <vector>

#include "autoaam/frame.hpp"
#include "autoaam/matrix.hpp"
#include "autoaam/robust.hpp"

namespace autoaam {

/// The prior d^T Q d on a displacement d in frame pixels (Baker eq. 16), minus its projection on
/// the free modes: min over p of (d - B p)^T Q (d - B p) + sum of penalty_k p_k^2.
struct Smoothness {
  struct Entry {
    std::int32_t row, column;
    double value;
  };
  std::vector<Entry>
      stiffness;  ///< Q: symmetric, vertices x vertices, for x and y alike; duplicates are summed
  Matrix modes;   ///< B: one mode a row, as x1 y1 x2 y2 ...
  std::vector<float> penalties;
  Shape rest;  ///< the shape that d is measured from; empty means the frame's mesh
};

struct AlignOptions {
  Features features = Features::gradients;
  int max_iterations = 10;
  double tolerance = 0.02;  ///< stop when the RMS step of the vertices < tolerance, in frame pixels
  /// The image's weight in the gradient; the template has the rest. 1 is Gauss-Newton as Saragih
  /// and Goecke write it. 0 ignores clutter that the template does not have.
  double image_gradient = 0;
  double damping = 1e-3;  ///< added to the Hessian's diagonal
  Robust robust;
  bool relative = false;    ///< divide the data term by the squared robust scale, as in their paper
  bool joint = false;       ///< solve for shape and appearance in one step, instead of alternating
  bool remove_pose = true;  ///< measure displacement after the start's position, size and rotation
};

/// A quadratic penalty on the distance from a point of the mesh to a position in the image.
struct PointConstraint {
  Anchor anchor;
  Point position;
  double weight = 1;  ///< per squared frame pixel
};

struct AlignJob {
  const Pyramid* image = nullptr;
  Shape start;
  std::span<const float> target;  ///< the template, a texture
  std::vector<PointConstraint> constraints;
  std::span<float> texture;         ///< optional output: the image's texture at the result
  std::span<float> robust_weights;  ///< optional output: the final weight of each pixel
  /// False saves the last warp. Only the result's `shape` and `iterations` are then set, and the
  /// optional outputs must be empty.
  bool is_scored = true;
};

struct Alignment {
  Shape shape;
  double error = 0;        ///< mean squared residual of a visible pixel
  double roughness = 0;    ///< the prior's value, per pixel of the mesh
  double correlation = 0;  ///< of the texture with the template
  double visible = 0;      ///< fraction of the mesh inside the image
  int iterations = 0;
};

/// Forward-additive alignment of free vertices (Baker eq. 14 and 16; Saragih's C = Cd + eta Cs).
/// No triangle is flipped. Immutable, so threads can share one.
class AUTOAAM_VISIBLE Aligner {
 public:
  /// `appearance` holds textures, orthonormal over the mesh, that may be added to any template.
  Aligner(const Frame& frame, const Smoothness& smoothness, const AlignOptions& options,
          MatrixView appearance = {});

  [[nodiscard]] Alignment align(const AlignJob& job) const;
  [[nodiscard]] std::vector<Alignment> align(std::span<const AlignJob> jobs, int threads = 0) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace autoaam
