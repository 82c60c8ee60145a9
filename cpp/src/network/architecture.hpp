// The network's layers, and where their parameters lie in Network::weights. This is part of the
// model format.
#pragma once

#include <array>
#include <vector>

#include "autoaam/network.hpp"
#include "network_kernels.hpp"

namespace autoaam {

// Layer 0 reads 6x6 RGB pixels at stride 4. The others are 3x3 convolutions of the layer before,
// which is downsampled where `level` rises, and upsampled and added to layer `skip` where it falls.
struct Layer {
  int level;  // the stride is 2^level cells
  int depth;
  int skip = -1;
};

constexpr int stem_size = 6;
constexpr int stem_depth = 3 * stem_size * stem_size;
constexpr int layer_count = 11;
constexpr std::array<Layer, layer_count> layers = {{{0, 32},
                                                    {0, 32},
                                                    {1, 64},
                                                    {1, 64},
                                                    {2, 64},
                                                    {2, 64},
                                                    {3, 64},
                                                    {3, 64},
                                                    {2, 64, 5},
                                                    {1, 32, 3},
                                                    {0, 48, 1}}};
constexpr int token_layer = 2;  // a linear map of the tokens is added before its activation

// A row-major matrix of inputs x outputs, followed by one bias for each output.
struct ParameterBlock {
  std::size_t offset;
  int inputs, outputs;

  [[nodiscard]] int get_matrix_size() const { return inputs * outputs; }
  [[nodiscard]] std::size_t get_bias_offset() const { return offset + get_matrix_size(); }
  [[nodiscard]] std::size_t get_end() const { return get_bias_offset() + outputs; }
};

// The blocks of the layers come first, then these.
constexpr int head_block = layer_count;
constexpr int token_block = layer_count + 1;

inline bool is_convolution(int block_index) { return block_index > 0 && block_index < layer_count; }

inline std::vector<ParameterBlock> get_parameter_blocks(const Network& network) {
  std::vector<ParameterBlock> blocks = {{0, stem_depth, layers[0].depth}};
  const auto append = [&](int inputs, int outputs) {
    blocks.push_back({blocks.back().get_end(), inputs, outputs});
  };
  for (int i = 1; i < layer_count; ++i)
    append(kernels::filter_area * layers[i - 1].depth, layers[i].depth);
  append(layers.back().depth, (network.point_count + kernels::max_simd_width - 1) /
                                  kernels::max_simd_width * kernels::max_simd_width);
  if (network.token_depth > 0) append(network.token_depth, layers[token_layer].depth);
  return blocks;
}

}  // namespace autoaam
