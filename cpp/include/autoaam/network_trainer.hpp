// Training a heatmap network on annotated images.
#pragma once

#include <memory>
#include <span>

#include "autoaam/network.hpp"

namespace autoaam {

struct TrainingExample {
  NetworkInput input;           ///< whose image may be a window, to save memory
  Pyramid thumbnail;            ///< of the whole image, for standardising the pixels
  Shape points;                 ///< in the image; NaN if hidden or not annotated
  std::vector<bool> is_hidden;  ///< one for each point
};

/// How training crops are drawn. Ranges are symmetric about the example's transform.
struct Augmentation {
  int columns = 32, rows = 32;  ///< of a crop, in heatmap cells
  double max_rotation = 0.3;    ///< radians
  double max_log_scale = 0.2;
  double max_shear = 0.07;
  double elastic_deviation = 0.5;  ///< cells
  double photometric_strength = 1;
  double occlusion_probability = 0;
  double background_fraction = 0;  ///< of the crops, that are centred anywhere in the image
  /// If not empty: how far each point moves against its surroundings, in cells; 0 if it does not.
  /// The patch around such a point is sometimes exchanged with another at about that distance.
  std::vector<double> patch_displacements;
  /// If not empty, half of the crops are reflected, and point i becomes reflected_indices[i].
  std::vector<int> reflected_indices;
  Point reflection_normal{1, 0};  ///< a unit vector, in cells
};

struct TrainingSchedule {
  int batch_size = 8;
  double learning_rate = 0.05;  ///< the relative change of a filter bank in one step
  double average_decay = 0.98;  ///< of the exponential moving average of the weights
};

/// Minimises the cross-entropy of the heatmaps against Gaussians at the annotations. The result
/// depends on `seed`, and not on the number of threads.
class AUTOAAM_VISIBLE NetworkTrainer {
 public:
  NetworkTrainer(const Network& network, std::vector<TrainingExample> examples,
                 Augmentation augmentation, std::uint64_t seed);
  NetworkTrainer(NetworkTrainer&&) noexcept;
  NetworkTrainer& operator=(NetworkTrainer&&) noexcept;
  ~NetworkTrainer();

  /// One optimiser step on crops of the examples with these indices. Returns the mean loss.
  double run_step(std::span<const int> example_indices, const TrainingSchedule& schedule,
                  int threads);
  /// The moving average of the weights.
  [[nodiscard]] Network get_network() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The loss of one crop and its gradient for each weight, as a training step computes them.
struct LossGradient {
  double loss = 0;
  std::vector<float> gradient;
  Matrix heatmaps;  ///< cells x points
};

/// For checking the network against other implementations. `pixels` has 4 rows + 2 rows of
/// 4 columns + 2 RGB pixels, and `points` are in cells.
AUTOAAM_VISIBLE LossGradient compute_loss_gradient(const Network& network, MatrixView pixels,
                                                   MatrixView tokens, const Shape& points,
                                                   const std::vector<bool>& is_hidden);

}  // namespace autoaam
