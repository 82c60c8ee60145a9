#pragma once

#include <optional>

#include "autoaam/fitter.hpp"
#include "autoaam/posterior.hpp"

namespace autoaam {

/// Follows an object through frames that come one at a time. Use one for each stream.
class AUTOAAM_VISIBLE Tracker {
 public:
  explicit Tracker(Model model, const FitOptions& options = {});
  /// Shares what the fitter has precomputed.
  explicit Tracker(Fitter fitter);

  /// Follows the object from the last frame. If the confidence drops, or the object was absent,
  /// the whole frame is searched: `searched` and `found` of the result say so.
  Fit track(const SampledImage& frame);
  /// Discards the state of the earlier frames, as after a cut. The next one begins from `start`.
  void reset(Start start = {});

 private:
  Fitter fitter_;
  Start last_;
  std::optional<double> confidence_;  // a running mean over the frames with the object
  Shape last_points_;
  TrajectoryFilter filter_;
};

}  // namespace autoaam
