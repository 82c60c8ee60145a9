// The exported table of the network's kernels. It is a constant, for the reason in ../table.cpp.
#include "activations.hpp"
#include "convolution.hpp"

namespace autoaam::kernels {

constexpr NetworkTable network_table = {
    .multiply = multiply_small,
    .transform_filters = transform_filters,
    .convolve = convolve,
    .backpropagate_convolution = backpropagate_convolution,
    .activate = activate,
    .backpropagate_activation = backpropagate_activation,
    .add_upsampled = add_upsampled,
    .add_downsampled = add_downsampled,
    .apply_softmax = apply_softmax,
};

}  // namespace autoaam::kernels

const autoaam::kernels::NetworkTable* AUTOAAM_NETWORK_ENTRY() {
  return &autoaam::kernels::network_table;
}
