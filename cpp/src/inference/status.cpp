#include "autoaam/status.hpp"

namespace autoaam {

StatusThresholds make_status_thresholds(double typical_quality, double typical_part_score,
                                        double chance_part_score) {
  // Fractions of the typical values.
  constexpr double doubtful_ratio = 0.75;
  constexpr double outlier_ratio = 0.5;
  // A search tries many poses, so its evidence must exceed that of clutter by a margin.
  constexpr double chance_margin = 0.1;
  constexpr double min_evidence_ratio = 0.3;
  constexpr double max_evidence_ratio = 0.6;
  const double evidence_ratio =
      std::clamp(chance_part_score / std::max(typical_part_score, 1e-6) + chance_margin,
                 min_evidence_ratio, max_evidence_ratio);
  const double min_evidence = evidence_ratio * typical_quality * typical_part_score;
  return {.doubtful_quality = doubtful_ratio * typical_quality,
          .outlier_quality = outlier_ratio * typical_quality,
          .outlier_part_score = outlier_ratio * typical_part_score,
          .outlier_evidence = min_evidence,
          .found_evidence = min_evidence};
}

Status classify_status(const MatchScores& scores, bool is_mirrored,
                       const StatusThresholds& thresholds) {
  const auto& [quality, part_score, log_odds, is_searched] = scores;
  if (!(quality >= thresholds.outlier_quality) || part_score < thresholds.outlier_part_score ||
      (is_searched && quality * part_score < thresholds.outlier_evidence))
    return Status::outlier;
  if (quality < thresholds.doubtful_quality || part_score < thresholds.doubtful_part_score ||
      log_odds < min_log_odds || has_weak_evidence(scores, thresholds))
    return Status::doubtful;
  return is_mirrored ? Status::mirrored : Status::ok;
}

double compute_error_factor(double confidence, double shape_distance, double typical_confidence,
                            double typical_shape_distance) {
  constexpr double confidence_exponent = 0.75;
  constexpr double shape_distance_exponent = 0.3;
  const auto get_deficit = [](double value) { return 1 - std::clamp(value, 0.0, 0.995); };
  const double distance_ratio = typical_shape_distance > 0
                                    ? std::clamp(shape_distance / typical_shape_distance, 0.5, 8.0)
                                    : 1;
  return std::pow(get_deficit(confidence) / get_deficit(typical_confidence), confidence_exponent) *
         std::pow(distance_ratio, shape_distance_exponent);
}

}  // namespace autoaam
