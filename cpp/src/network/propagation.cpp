#include "propagation.hpp"

#include "loss.hpp"
#include "random.hpp"
#include "support/check.hpp"
#include "support/dense.hpp"

namespace autoaam {

using kernels::FeatureMap;

namespace {

constexpr float downsampling_gain = 0.25F;  // makes the transposed upsampling an average
constexpr int max_point_count = 10'000;
constexpr int max_token_depth = 1024;

void check_sizes(const Network& network) {
  require_range("the network's point_count", network.point_count, 1, max_point_count);
  require_range("the network's token_depth", network.token_depth, 0, max_token_depth);
}

// output = input matrix, for each pixel.
void apply_linear(FeatureMap input, const float* matrix, bool accumulate, FeatureMap output) {
  kernels::get_network_table().multiply({input.data, input.depth, 1}, matrix,
                                        output.get_pixel_count(), input.depth, output.depth,
                                        accumulate, output.data);
}

// The gradient of the matrix in apply_linear. Bands of pixels keep both factors in the cache.
void compute_matrix_gradient(FeatureMap input, FeatureMap output_gradient, float* gradient) {
  constexpr int band = 64;
  const int pixel_count = output_gradient.get_pixel_count();
  for (int first = 0; first < pixel_count; first += band) {
    kernels::get_network_table().multiply({input.get_pixel(first, 0), 1, input.depth},
                                          output_gradient.get_pixel(first, 0), input.depth,
                                          std::min(band, pixel_count - first),
                                          output_gradient.depth, first > 0, gradient);
  }
}

void extract_patches(const Crop& crop, FeatureMap patches) {
  constexpr int line = 3 * stem_size;
  for (int y = 0; y < crop.rows; ++y) {
    for (int x = 0; x < crop.columns; ++x) {
      for (int k = 0; k < stem_size; ++k) {
        const int pixel = (heatmap_stride * y + k) * crop.get_width() + heatmap_stride * x;
        std::memcpy(patches.get_pixel(x, y) + k * line, &crop.pixels[3 * pixel],
                    line * sizeof(float));
      }
    }
  }
}

FeatureMap view_tokens(const PreparedNetwork& network, const Crop& crop) {
  const int level = layers[token_layer].level;
  return {const_cast<float*>(crop.tokens.data()), crop.columns >> level, crop.rows >> level,
          network.network.token_depth};
}

}  // namespace

Network Network::initialize(int point_count, int token_depth, std::uint64_t seed) {
  Network network{point_count, token_depth};
  check_sizes(network);
  const std::vector<ParameterBlock> blocks = get_parameter_blocks(network);
  network.weights.resize(blocks.back().get_end());
  RandomStream random(seed, 0);
  for (int index = 0; index < std::ssize(blocks); ++index) {
    const ParameterBlock& block = blocks[index];
    const double deviation = (index == head_block ? 0.1 : 1) / std::sqrt(block.inputs);
    for (float& weight : std::span(network.weights).subspan(block.offset, block.get_matrix_size()))
      weight = static_cast<float>(deviation * random.draw_normal());
  }
  // A training crop then starts with about equal probabilities for "present" and "absent".
  const ParameterBlock& head = blocks[head_block];
  std::fill_n(&network.weights[head.get_bias_offset()], head.outputs, -7.F);
  return network;
}

void Network::validate() const {
  check_sizes(*this);
  require_size("the network's weights", weights.size(),
               get_parameter_blocks(*this).back().get_end());
  require_finite("the network's weights", weights);
}

PreparedNetwork::PreparedNetwork(Network source, bool with_transposes)
    : network(std::move(source)) {
  network.validate();
  blocks = get_parameter_blocks(network);
  filters.resize(blocks.size());
  transposed_filters.resize(with_transposes ? blocks.size() : 0);
  for (int index = 0; index < std::ssize(blocks); ++index) prepare_block(index);
}

void PreparedNetwork::prepare_block(int index) {
  const ParameterBlock& block = blocks[index];
  const int tap_count = is_convolution(index) ? kernels::filter_area : 1;
  const int inputs = block.inputs / tap_count;
  const int count = inputs * block.outputs;
  const auto transform = [&](const float* taps, Scratch& out) {
    out.resize(kernels::winograd_area * kernels::get_winograd_stride(count));
    kernels::get_network_table().transform_filters(taps, count, out.data());
  };
  if (is_convolution(index)) transform(get_matrix(index), filters[index]);
  if (transposed_filters.empty() || !(is_convolution(index) || index == head_block)) return;
  Scratch transposed(block.get_matrix_size());
  for (int tap = 0; tap < tap_count; ++tap) {
    Eigen::Map<Rows<float>>(&transposed[tap * count], block.outputs, inputs) =
        view_dense(MatrixView{get_matrix(index) + tap * count, inputs, block.outputs}).transpose();
  }
  if (is_convolution(index)) {
    transform(transposed.data(), transposed_filters[index]);
  } else {
    transposed_filters[index] = std::move(transposed);
  }
}

FeatureMap Propagation::Buffer::resize(int width, int height, int depth) {
  ensure_size(storage, static_cast<std::size_t>(width) * height * depth);
  return map = {storage.data(), width, height, depth};
}

FeatureMap Propagation::Buffer::assign_zeros(FeatureMap like) {
  resize(like.width, like.height, like.depth);
  std::fill_n(map.data, static_cast<std::size_t>(map.get_pixel_count()) * map.depth, 0.F);
  return map;
}

FeatureMap Propagation::resample_input(int index) {
  const auto& kernel = kernels::get_network_table();
  const FeatureMap previous = layers_[index - 1].output.map;
  Buffer& buffer = layers_[index].resampled;
  if (layers[index].level == layers[index - 1].level) return previous;
  if (layers[index].skip < 0) {
    buffer.assign_zeros({nullptr, previous.width / 2, previous.height / 2, previous.depth});
    kernel.add_downsampled(previous, downsampling_gain, buffer.map);
  } else {
    const FeatureMap skipped = layers_[layers[index].skip].output.map;
    buffer.resize(skipped.width, skipped.height, skipped.depth);
    std::copy_n(skipped.data, skipped.get_pixel_count() * skipped.depth, buffer.map.data);
    kernel.add_upsampled(previous, 1, buffer.map);
  }
  return buffer.map;
}

FeatureMap Propagation::run_forward(const PreparedNetwork& network, const Crop& crop) {
  const auto& kernel = kernels::get_network_table();
  for (int index = 0; index < layer_count; ++index) {
    LayerBuffers& layer = layers_[index];
    const int level = layers[index].level;
    const FeatureMap output =
        layer.output.resize(crop.columns >> level, crop.rows >> level, layers[index].depth);
    if (index == 0) {
      layer.input = layer.resampled.resize(crop.columns, crop.rows, stem_depth);
      extract_patches(crop, layer.input);
      apply_linear(layer.input, network.get_matrix(index), false, output);
    } else {
      layer.input = resample_input(index);
      kernel.convolve(layer.input, network.filters[index].data(), scratch_.data(), output);
    }
    if (index == token_layer && network.network.token_depth > 0)
      apply_linear(view_tokens(network, crop), network.get_matrix(token_block), true, output);
    ensure_size(layer.inverse_deviations, output.get_pixel_count());
    kernel.activate(output, network.get_bias(index), layer.inverse_deviations.data());
  }
  heatmaps_.resize(crop.columns, crop.rows, network.blocks[head_block].outputs);
  apply_linear(layers_.back().output.map, network.get_matrix(head_block), false, heatmaps_.map);
  ensure_size(absent_, heatmaps_.map.depth);
  kernel.apply_softmax(heatmaps_.map, network.get_bias(head_block), absent_.data());
  return heatmaps_.map;
}

void Propagation::backpropagate_layer(const PreparedNetwork& network, int index, float* gradient) {
  const auto& kernel = kernels::get_network_table();
  const LayerBuffers& layer = layers_[index];
  const ParameterBlock& block = network.blocks[index];
  kernel.backpropagate_activation(layer.output.map, layer.inverse_deviations.data(),
                                  layer.gradient.map.data, gradient + block.get_bias_offset());
  if (index == 0) {
    compute_matrix_gradient(layer.input, layer.gradient.map, gradient + block.offset);
    return;
  }
  // A skipped layer has no gradient yet, so its buffer takes that of the sum.
  const FeatureMap previous = layers_[index - 1].gradient.map;
  const int level_change = layers[index].level - layers[index - 1].level;
  const FeatureMap input_gradient = level_change == 0 ? previous
                                    : level_change > 0
                                        ? resampled_gradient_.assign_zeros(layer.input)
                                        : layers_[layers[index].skip].gradient.map;
  kernel.backpropagate_convolution(layer.input, layer.gradient.map,
                                   network.transposed_filters[index].data(), scratch_.data(),
                                   input_gradient.data, gradient + block.offset);
  if (level_change > 0) kernel.add_upsampled(input_gradient, downsampling_gain, previous);
  if (level_change < 0) kernel.add_downsampled(input_gradient, 1, previous);
}

double Propagation::run_backward(const PreparedNetwork& network, const Crop& crop,
                                 std::span<const Point> points, const std::vector<bool>& is_hidden,
                                 float* gradient) {
  const FeatureMap logit_gradient = heatmaps_.map;
  const ParameterBlock& head = network.blocks[head_block];
  const double loss = convert_to_loss_gradient(logit_gradient, absent_.data(), points, is_hidden,
                                               gradient + head.get_bias_offset());
  compute_matrix_gradient(layers_.back().output.map, logit_gradient, gradient + head.offset);
  for (LayerBuffers& layer : layers_) layer.gradient.assign_zeros(layer.output.map);
  apply_linear(logit_gradient, network.transposed_filters[head_block].data(), false,
               layers_.back().gradient.map);
  for (int index = layer_count - 1; index >= 0; --index)
    backpropagate_layer(network, index, gradient);
  if (network.network.token_depth > 0) {
    compute_matrix_gradient(view_tokens(network, crop), layers_[token_layer].gradient.map,
                            gradient + network.blocks[token_block].offset);
  }
  return loss;
}

}  // namespace autoaam
