#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "autoaam/detector.hpp"
#include "autoaam/frame.hpp"
#include "autoaam/pca.hpp"
#include "autoaam/scene.hpp"
#include "autoaam/status.hpp"

namespace autoaam {

struct LandmarkModel;

/// Takes the base shape's centroid to (x, y), and scales and rotates about it.
struct Pose {
  double x = 0, y = 0;
  double scale = 1;
  double angle = 0;  ///< radians, from the x axis towards the y axis
};

/// All that is needed to draw an image.
struct Code {
  std::optional<Pose> pose;  ///< empty for the mean position, and for a model without pose
  std::vector<float> shape_params;
  std::vector<float> appearance_params;
};

/// A linear model of the textures in Frame(mesh, scale), orthonormal over the frame's mask.
struct Appearance {
  double scale = 1;
  Features features = Features::intensity;
  Pca pca;
};

/// An Active Appearance Model, as a plain value. Fitting lives in Fitter.
struct AUTOAAM_VISIBLE Model {
  static constexpr int format_version = 4;

  Mesh mesh;            ///< the base shape, at the object's mean pose in the training images
  int image_width = 0;  ///< the size of image that this position refers to
  int image_height = 0;
  int channels = 1;       ///< 1 for grey, 3 for RGB
  bool has_pose = true;   ///< if not, the shape modes hold position, size and rotation too
  bool may_fold = false;  ///< landmarks may cross, as lips do; an estimated mesh never flips
  Pca shape;              ///< of displacements from the mesh, as x1 y1 x2 y2 ...
  Appearance appearance;  ///< real pixels: what appearance_params code
  std::vector<Appearance> levels;  ///< what fitting matches, coarse to fine
  bool fit_pixels = true;          ///< whether fitting ends by matching `appearance`
  Pca combined;  ///< of shape_params * shape_weight, then appearance_params; may be empty
  double shape_weight = 1;
  std::vector<Point> points;             ///< the user's points, on the base shape
  std::vector<std::string> point_names;  ///< one for each point, or none
  std::optional<PixelType> pixel_type;   ///< of the training images, if known
  std::optional<Detector> detector;      ///< without one, a search uses the mean image
  std::vector<Stage> stages;             ///< coarse to fine; the last has the model's mesh
  StaticScene scene;
  /// For the scores of `stages`. Without them, the finest of `levels` scores a fit.
  std::optional<StatusThresholds> thresholds;
  /// Locates `points` in an image. Without one, they follow the mesh.
  std::shared_ptr<const LandmarkModel> landmarks;
  /// The same with DINOv2's tokens as a further input, which only the Python package computes.
  std::shared_ptr<const LandmarkModel> token_landmarks;
  /// vertices x points, with `landmarks`: how far each vertex follows each point's displacement.
  SharedMatrix point_influence;
  /// Of points that follow the mesh, in pixels of the base shape; empty if it is not known.
  std::vector<double> point_uncertainty;
  double typical_confidence = 0;      ///< of an image with that uncertainty; 0 if unknown
  double typical_shape_distance = 0;  ///< the norm of its shape parameters; 0 if unknown
  /// The annotated training images, as an archive that only the Python package reads.
  std::vector<std::byte> examples;

  static Model load(const std::filesystem::path& path);
  static Model from_bytes(std::span<const std::byte> bytes);
  /// Replaces `path` atomically, so that a failure leaves an earlier file intact.
  void save(const std::filesystem::path& path) const;
  [[nodiscard]] std::vector<std::byte> to_bytes() const;

  /// Throws Error, naming the field, unless the parts agree with each other and with the limits.
  void validate() const;

  /// The mesh of a code (Baker eq. 6, then the pose).
  [[nodiscard]] Shape shape_of(const Code& code) const;
  /// The pose and shape parameters nearest to a mesh.
  [[nodiscard]] Code project(std::span<const Point> vertices) const;
  /// `vertices`, deformed so that the model's points lie at `targets`. If `vertices` is empty, the
  /// base shape is first moved onto them, after a reflection if `is_mirrored`. Needs
  /// point_influence.
  [[nodiscard]] Shape constrain_mesh(std::span<const Point> vertices, const Shape& targets,
                                     bool is_mirrored) const;
  /// The image of a code (Baker eq. 8), in the units of the training images. Large ones are
  /// drawn on `threads` threads; 0 uses every core.
  [[nodiscard]] Frame::Rendering decode(const Code& code, int width, int height,
                                        int threads = 0) const;
};

/// Rounds `values` to 8-bit mantissas, with one exponent for each block of 32. A model file stores
/// a matrix of such values in a quarter of the space, and any other matrix exactly too.
AUTOAAM_VISIBLE void quantize_blocks(std::span<float> values);

}  // namespace autoaam
