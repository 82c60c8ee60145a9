#pragma once

#include <span>
#include <vector>

#include "autoaam/matrix.hpp"

namespace autoaam {

/// A linear model: mean + params * basis (Baker eq. 1, 6 and 7).
struct AUTOAAM_VISIBLE Pca {
  std::vector<float> mean;
  SharedMatrix basis;  ///< orthonormal modes, one a row; each one's largest entry is positive
  std::vector<float> variances;  ///< scatter / samples for each mode, descending
  double samples = 0;            ///< the effective sample count, after forgetting
  double total_variance = 0;     ///< with the discarded modes

  /// Throws Error unless the sizes agree with `dimensions` and all values are finite.
  void validate(std::size_t dimensions) const;
  /// Baker eq. 3. `weights` are those that the model was estimated with.
  [[nodiscard]] std::vector<float> encode(std::span<const float> sample,
                                          std::span<const float> weights = {}) const;
  /// Baker eq. 1. Missing trailing parameters count as 0.
  [[nodiscard]] std::vector<float> decode(std::span<const float> params) const;
  [[nodiscard]] Pca truncated(int modes) const;
  /// This model's samples in terms of `inner`, which is a PCA of their parameters.
  /// `residual_variance` is the variance that those parameters do not explain.
  [[nodiscard]] Pca composed(const Pca& inner, double residual_variance) const;
};

struct PcaOptions {
  int max_modes = 20;
  /// Each new sample multiplies the weight of the earlier ones by 1 - forgetting. With 0 all weigh
  /// the same, which is Saragih's amnesic factor n / (n + 1).
  double forgetting = 0;
  /// A weight for each column; modes are orthonormal under it. Columns of weight 0 are
  /// reconstructed, but do not influence the modes. Empty means all 1.
  std::vector<float> weights;
  int threads = 0;  ///< 0 uses every core
};

/// Incremental PCA: `model` with the rows of `samples` added and its mean updated. Exact as long as
/// no mode has been discarded. `model` may be empty.
AUTOAAM_VISIBLE Pca update_pca(const Pca& model, MatrixView samples, const PcaOptions& options);

/// The PCA of the samples of two models together, as exact as their modes allow. Either may be
/// empty. Both must have been estimated with these weights; `forgetting` is not used.
AUTOAAM_VISIBLE Pca merge_pca(const Pca& one, const Pca& other, const PcaOptions& options);

/// Batch PCA of the rows of `samples` (Baker eq. 4). Modes without variance are omitted.
AUTOAAM_VISIBLE Pca pca(MatrixView samples, const PcaOptions& options);

}  // namespace autoaam
