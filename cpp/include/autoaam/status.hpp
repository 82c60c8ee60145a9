// From the scores of a match to its confidence, its status and the uncertainty of its points.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "autoaam/export.hpp"

namespace autoaam {

/// The values are those that runs store.
enum class Status : std::uint8_t {
  ok,
  doubtful,  ///< the match is poor or ambiguous, or the points are uncertain
  outlier,   ///< the image does not show the object
  mirrored,  ///< like `ok`, for the object's mirror image
};

/// At most 1. `visible` is the fraction of the mesh inside the image; a small part would correlate
/// by chance.
inline double compute_match_quality(double correlation, double visible) {
  return correlation * std::pow(visible, 0.25);
}

/// From 0 to 1, for ranking images. A strongly deformed mesh is less likely to be right;
/// `roughness` is as in Alignment.
inline double compute_match_confidence(double quality, double roughness) {
  return std::clamp(quality, 0.0, 1.0) / (1 + 30 * std::max(roughness, 0.0));
}

struct MatchScores {
  double quality = 0;  ///< compute_match_quality of the aligned image and the template
  /// The detector's mean part response; NaN if the detector did not run.
  double part_score = std::numeric_limits<double>::quiet_NaN();
  /// Of the pose against the best distinct one; infinite if none competed.
  double log_odds = std::numeric_limits<double>::infinity();
  bool is_searched = false;  ///< whether the pose was the best of many, and may match by chance
};

/// Thresholds on MatchScores, from the scores of the training images.
struct StatusThresholds {
  double doubtful_quality = 0;
  double doubtful_part_score = 0;
  double outlier_quality = 0;
  double outlier_part_score = 0;
  double outlier_evidence = 0;  ///< quality times part score, after a search
  double found_evidence = 0;    ///< the same, below which the match may be clutter
};

/// The thresholds for images whose good matches reach `typical_quality` and `typical_part_score`,
/// while the best match in clutter reaches `chance_part_score`.
AUTOAAM_VISIBLE StatusThresholds make_status_thresholds(double typical_quality,
                                                        double typical_part_score,
                                                        double chance_part_score);

/// Whether a search's match is too weak to show that the object is present.
inline bool has_weak_evidence(const MatchScores& scores, const StatusThresholds& thresholds) {
  return scores.is_searched && scores.quality * scores.part_score < thresholds.found_evidence;
}

AUTOAAM_VISIBLE Status classify_status(const MatchScores& scores, bool is_mirrored,
                                       const StatusThresholds& thresholds);

/// The pose must be 20 times as probable as any other.
constexpr double min_log_odds = 3;

/// Of the object's size. An image whose points have a larger mean radius is doubtful.
constexpr double doubtful_radius = 0.165;

/// The expected error of an image's points, relative to that of a typical image. A shape distance
/// is the norm of the shape parameters; a typical one of 0 means unknown.
AUTOAAM_VISIBLE double compute_error_factor(double confidence, double shape_distance,
                                            double typical_confidence,
                                            double typical_shape_distance);

}  // namespace autoaam
