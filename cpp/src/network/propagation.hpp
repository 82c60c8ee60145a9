// The forward pass, which training and inference share, and the backward pass.
#pragma once

#include <span>

#include "architecture.hpp"
#include "support/scratch.hpp"

namespace autoaam {

// A network with its filters in the forms that the kernels read.
struct PreparedNetwork {
  PreparedNetwork(Network source, bool with_transposes);

  // Call after the block's weights change. Different blocks may be prepared concurrently.
  void prepare_block(int index);
  [[nodiscard]] const float* get_matrix(int index) const {
    return network.weights.data() + blocks[index].offset;
  }
  [[nodiscard]] const float* get_bias(int index) const {
    return network.weights.data() + blocks[index].get_bias_offset();
  }

  Network network;
  std::vector<ParameterBlock> blocks;
  std::vector<Scratch> filters, transposed_filters;  // the second is empty for inference
};

// The input of one pass.
struct Crop {
  int columns = 0, rows = 0;  // heatmap cells
  Scratch pixels;             // interleaved RGB, with a border of one pixel around the cells
  Scratch tokens;             // at the stride of token_layer

  [[nodiscard]] int get_width() const { return heatmap_stride * columns + 2; }
  [[nodiscard]] int get_height() const { return heatmap_stride * rows + 2; }
};

// The buffers of one thread's passes.
class Propagation {
 public:
  // Returns the heatmaps, whose depth is the point count rounded up. They are valid until the next
  // call.
  kernels::FeatureMap run_forward(const PreparedNetwork& network, const Crop& crop);
  // Of each heatmap: the probability that its point is hidden or outside the crop.
  [[nodiscard]] const float* get_absent_probabilities() const { return absent_.data(); }
  // After run_forward: returns the loss for `points`, in cells, and writes its gradient.
  double run_backward(const PreparedNetwork& network, const Crop& crop,
                      std::span<const Point> points, const std::vector<bool>& is_hidden,
                      float* gradient);

 private:
  struct Buffer {
    kernels::FeatureMap map{};
    Scratch storage;

    kernels::FeatureMap resize(int width, int height, int depth);
    kernels::FeatureMap assign_zeros(kernels::FeatureMap like);
  };
  struct LayerBuffers {
    Buffer resampled, output, gradient;
    kernels::FeatureMap input{};
    Scratch inverse_deviations;
  };

  kernels::FeatureMap resample_input(int index);
  void backpropagate_layer(const PreparedNetwork& network, int index, float* gradient);

  std::array<LayerBuffers, layer_count> layers_;
  Buffer heatmaps_, resampled_gradient_;
  Scratch absent_, scratch_ = Scratch(kernels::convolution_scratch_size);
};

}  // namespace autoaam
