// The parts of a model that detect the object and align its mesh.
#pragma once

#include <optional>
#include <vector>

#include "autoaam/aligner.hpp"
#include "autoaam/matcher.hpp"

namespace autoaam {

/// Local detectors of the user's points that move independently of the mesh (model format 2).
struct FreePoints {
  Whitening whitening;
  PointTemplate object;
  double cell = 1;  ///< pixels of the base shape in a cell
  Shape points;     ///< on the base shape; a model with other points does not use the detectors
};

/// A deformable part model on whitened gradient descriptors.
struct AUTOAAM_VISIBLE Detector {
  Whitening whitening;
  PartTemplate object;
  SearchTemplate search;
  PosePrior prior;           ///< relative to `rest`, scaled with the image
  double cell = 1;           ///< pixels of the base shape in a cell
  Point centre;              ///< of the cells, on the base shape
  double typical_score = 1;  ///< of a training image, against the template of the others
  double chance_score = 0;   ///< of the best matches in clutter
  std::optional<FreePoints> free;

  /// The rest pose: from the template's cells to the base shape.
  [[nodiscard]] SimilarityTransform rest() const { return {cell, {centre.x, centre.y}}; }
  /// Throws Error unless the sizes agree and all values are usable.
  void validate() const;
};

/// One resolution of the build's refinement: free vertices, aligned to a template.
struct AUTOAAM_VISIBLE Stage {
  Mesh mesh;
  double scale = 1;  ///< frame pixels per unit of the mesh
  Shape entry;  ///< its vertices on the mesh of the stage before; for the first, on the model's
  int channels = 1;  ///< of the images that it was trained on
  Smoothness smoothness;
  AlignOptions options;
  SharedMatrix textures;  ///< the template, and then the exemplars
  double similarity_gain =
      0;  ///< an exemplar's log weight, per standard deviation of its similarity

  /// Throws Error unless the sizes agree and all values are usable.
  void validate() const;
};

}  // namespace autoaam
