#pragma once

#include <array>
#include <vector>

#include "autoaam/descriptors.hpp"

namespace autoaam {

/// A deformable part model: parts on a grid of cells, and their displacement modes. Lengths are in
/// cells.
struct PartTemplate {
  Shape parts;
  std::vector<float> weights;  ///< of each part's reliability; their mean is 1
  Matrix filters;  ///< a unit LDA filter for each part; its dot product with a descriptor is a
                   ///< response
  Matrix modes;    ///< displacements of one standard deviation, one a row, as x1 y1 x2 y2 ...
  Shape bias;      ///< added to the matched parts; may be empty
};

struct MatchOptions {
  std::vector<double> windows = {3, 2, 1.2, 0.8};  ///< sigma of each step's window, in cells
  double temperature = 0.07;     ///< the increase in response that makes a cell e times as probable
  double chance_response = 0.1;  ///< the response of an unrelated cell
  double min_variance = 0.15;    ///< of a match, in squared cells
  double match_weight = 4;       ///< weight of a part that matches perfectly, against the prior
  double mark_weight = 30;       ///< per squared cell
};

struct Match {
  Shape points;              ///< the parts, in image pixels
  SimilarityTransform pose;  ///< the least-squares fit to them
  Matrix descriptors;        ///< the image's, at the parts
  double score = 0;          ///< the weighted mean response, at most about 1
};

/// The weighted least-squares similarity from a template's parts to `points`.
AUTOAAM_VISIBLE SimilarityTransform fit_part_pose(const PartTemplate& object,
                                                  std::span<const Point> points, bool mirrored);

/// Moves the parts from `start` to where they match, under the template's prior. `marks` constrains
/// the first parts to positions in the image; NaN leaves one free. `filters`, if given, replaces
/// the template's.
AUTOAAM_VISIBLE Match match_parts(const Describer& describer, const PartTemplate& object,
                                  const Pyramid& image, std::span<const Point> start, bool mirrored,
                                  const MatchOptions& options = {},
                                  std::span<const Point> marks = {}, MatrixView filters = {});

/// Whether two matches are further apart than two estimates of one pose would be.
AUTOAAM_VISIBLE bool is_distinct_match(const Match& first, const Match& second);

/// Points that are detected independently, on a square grid.
struct PointTemplate {
  /// Unit rows, equally many for each point: its descriptor in each annotated image, and last their
  /// mean.
  Matrix filters;
  std::vector<float> spreads;  ///< of each point around its expected position; 0 fixes it
  int grid_size = 0;           ///< cells
  double temperature = 0.1;    ///< as in MatchOptions
};

/// The geometric median of each point's posterior, under a heavy-tailed prior. Points are in image
/// pixels.
AUTOAAM_VISIBLE Shape locate_points(const Describer& describer, const PointTemplate& object,
                                    const Pyramid& image, const SimilarityTransform& grid,
                                    std::span<const Point> expected);

/// A prior on the object's pose, relative to the pose that is expected of an image.
struct AUTOAAM_VISIBLE PosePrior {
  std::complex<double> centre = 0;  ///< cells from the expected centre
  double spread = 1e6;              ///< cells
  double size = 1;                  ///< times the expected size
  double size_spread = 1e6;         ///< of its logarithm
  /// The negative log density at equally spaced angles; and then the same, mirrored. An infinite
  /// cost excludes a rotation.
  std::vector<double> rotation_costs = {0, 0};
  double noise = 0.04;  ///< the increase in score that makes a pose e times as probable

  /// The negative log density of a pose, in units of a match's score.
  [[nodiscard]] double compute_cost(const SimilarityTransform& pose,
                                    const SimilarityTransform& expected) const;
  /// The term of compute_cost for the position.
  [[nodiscard]] double compute_centre_cost(std::complex<double> position,
                                           const SimilarityTransform& expected) const;
};

/// Filters for a subset of a template's parts on a coarser grid, at each of several rotations.
struct SearchTemplate {
  Shape parts;  ///< in the template's cells
  /// From the template's cells to the coarser grid's. All have one size and no centre.
  std::vector<SimilarityTransform> rotations;
  Matrix filters;  ///< by rotation and then by part, times the part's normalised weight
};

struct SearchOptions {
  int count = 3;                  ///< the maximum number of poses
  double min_vote_ratio = 0.7;    ///< of a further candidate's votes to the best one's
  bool both_reflections = false;  ///< add the best pose of the other handedness, if there is none
  double size_range = 2;  ///< sizes are searched from 1 / this to this times the expected size
  int max_cell_count = 25'000;  ///< a size that needs a larger grid for the image is skipped
};

/// The most probable distinct poses in an image, best first, by Hough voting of the parts'
/// responses. There is always at least one.
AUTOAAM_VISIBLE std::vector<SimilarityTransform> search_poses(
    const Describer& describer, const SearchTemplate& object, const PosePrior& prior,
    const Pyramid& image, const SimilarityTransform& expected, const SearchOptions& options = {});

}  // namespace autoaam
