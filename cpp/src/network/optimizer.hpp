// Muon (Jordan et al., 2024) for the filter banks, and Adam for the biases and the output layer.
#pragma once

#include "propagation.hpp"

namespace autoaam {

class Optimizer {
 public:
  explicit Optimizer(const Network& network);

  // Updates one block from the gradients of a batch's crops, which are summed in order. Different
  // blocks may be updated concurrently. `step` counts from 1.
  void update_block(PreparedNetwork& network, int index, std::span<Scratch> gradients, int step,
                    float learning_rate);

 private:
  Scratch first_moments_, second_moments_;
};

}  // namespace autoaam
