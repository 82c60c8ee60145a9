#include <numeric>

#include "augmentation.hpp"
#include "optimizer.hpp"
#include "support/dense.hpp"
#include "support/parallel.hpp"

namespace autoaam {

namespace {

constexpr int max_crop_cells = 128;
constexpr int max_batch_size = 256;

void check_crop_size(int columns, int rows) {
  for (const int size : {columns, rows}) {
    require_range("a crop's size in cells", size, heatmap_alignment, max_crop_cells);
    require(size % heatmap_alignment == 0, "a crop's size is ", size,
            " cells, but must be a multiple of ", heatmap_alignment);
  }
}

void check_augmentation(const Augmentation& augmentation, int point_count) {
  check_crop_size(augmentation.columns, augmentation.rows);
  require_range("max_rotation", augmentation.max_rotation, 0.0, 4.0);
  require_range("max_log_scale", augmentation.max_log_scale, 0.0, 1.0);
  require_range("max_shear", augmentation.max_shear, 0.0, 0.15);
  require_range("elastic_deviation", augmentation.elastic_deviation, 0.0, 2.0);
  require_range("photometric_strength", augmentation.photometric_strength, 0.0, 4.0);
  if (!augmentation.patch_displacements.empty())
    require_size("patch_displacements", augmentation.patch_displacements.size(), point_count);
  for (const double displacement : augmentation.patch_displacements)
    require_range("patch_displacements", displacement, 0.0, 1e6);
  const Point normal = augmentation.reflection_normal;
  require_range("the squared length of reflection_normal", dot(normal, normal), 0.99, 1.01);
  std::vector<int> indices(point_count);
  std::iota(indices.begin(), indices.end(), 0);
  require(augmentation.reflected_indices.empty() ||
              std::ranges::is_permutation(augmentation.reflected_indices, indices),
          "reflected_indices must be a permutation of the ", point_count, " points");
}

struct Worker {
  Propagation propagation;
  TrainingCrop crop;
};

}  // namespace

struct NetworkTrainer::State {
  PreparedNetwork network;
  Optimizer optimizer;
  Network average;
  std::vector<TrainingExample> examples;
  Augmentation augmentation;
  std::uint64_t seed;
  std::vector<ColourTransform> standardizations;
  std::vector<int> block_order;    // largest first, which balances the threads
  std::vector<Scratch> gradients;  // of each crop in the batch
  std::vector<Worker> workers;
  int step = 0;
};

NetworkTrainer::NetworkTrainer(const Network& network, std::vector<TrainingExample> examples,
                               Augmentation augmentation, std::uint64_t seed)
    : state_(new State{PreparedNetwork(network, true), Optimizer(network), network,
                       std::move(examples), std::move(augmentation), seed}) {
  check_augmentation(state_->augmentation, network.point_count);
  for (const TrainingExample& example : state_->examples) {
    check_input(network, example.input);
    require(example.thumbnail.channels() == example.input.image.channels(),
            "an example's thumbnail and image must have the same channels");
    require_size("an example's points", example.points.size(), network.point_count);
    require_size("an example's is_hidden", example.is_hidden.size(), network.point_count);
    for (const Point& point : example.points) {
      if (!std::isnan(point.x + point.y)) require_points("an example's points", {&point, 1});
    }
    state_->standardizations.push_back(compute_standardization(example.thumbnail));
  }
  const auto& blocks = state_->network.blocks;
  state_->block_order.resize(blocks.size());
  std::iota(state_->block_order.begin(), state_->block_order.end(), 0);
  std::ranges::stable_sort(state_->block_order, std::greater{},
                           [&](int index) { return blocks[index].get_matrix_size(); });
}

NetworkTrainer::NetworkTrainer(NetworkTrainer&&) noexcept = default;
NetworkTrainer& NetworkTrainer::operator=(NetworkTrainer&&) noexcept = default;
NetworkTrainer::~NetworkTrainer() = default;

double NetworkTrainer::run_step(std::span<const int> example_indices,
                                const TrainingSchedule& schedule, int threads) {
  State& state = *state_;
  require(!example_indices.empty(), "example_indices is empty");
  for (const int index : example_indices)
    require_range("an example's index", index, 0, static_cast<int>(state.examples.size()) - 1);
  require_range("batch_size", schedule.batch_size, 1, max_batch_size);
  require_range("learning_rate", schedule.learning_rate, 0.0, 1.0);
  require_range("average_decay", schedule.average_decay, 0.0, 1.0);
  require_range("threads", threads, 1, 4096);
  const int step = ++state.step;
  threads = std::min(threads, schedule.batch_size);
  state.gradients.resize(schedule.batch_size);
  ensure_size(state.workers, threads);

  std::vector<double> losses(schedule.batch_size);
  std::atomic<int> next_crop = 0;
  parallel_for(threads, threads, [&](std::size_t worker_index) {
    auto& [propagation, crop] = state.workers[worker_index];
    for (int i = next_crop++; i < schedule.batch_size; i = next_crop++) {
      RandomStream random(state.seed, static_cast<std::uint64_t>(step) * max_batch_size + i);
      const int index = example_indices[random.draw_index(example_indices.size())];
      draw_training_crop(state.examples[index], state.standardizations[index], state.augmentation,
                         random, crop);
      ensure_size(state.gradients[i], state.average.weights.size());
      propagation.run_forward(state.network, crop.crop);
      losses[i] = propagation.run_backward(state.network, crop.crop, crop.points, crop.is_hidden,
                                           state.gradients[i].data());
    }
  });

  // The first steps count more, so that the average forgets the initial weights.
  const auto weight = static_cast<float>(std::max(1 - schedule.average_decay, 8.0 / (7 + step)));
  parallel_for(state.block_order.size(), threads, [&](std::size_t position) {
    const int index = state.block_order[position];
    state.optimizer.update_block(state.network, index, state.gradients, step,
                                 static_cast<float>(schedule.learning_rate));
    state.network.prepare_block(index);
    const ParameterBlock& block = state.network.blocks[index];
    for (std::size_t i = block.offset; i < block.get_end(); ++i) {
      float& average = state.average.weights[i];
      average += weight * (state.network.network.weights[i] - average);
    }
  });
  return std::accumulate(losses.begin(), losses.end(), 0.0) / schedule.batch_size /
         state.average.point_count;
}

Network NetworkTrainer::get_network() const { return state_->average; }

LossGradient compute_loss_gradient(const Network& network, MatrixView pixels, MatrixView tokens,
                                   const Shape& points, const std::vector<bool>& is_hidden) {
  const PreparedNetwork prepared(network, true);
  Crop crop{(pixels.columns / 3 - 2) / heatmap_stride, (pixels.rows - 2) / heatmap_stride};
  check_crop_size(crop.columns, crop.rows);
  crop.pixels.assign(pixels.data, pixels.data + pixels.rows * pixels.columns);
  crop.tokens.assign(tokens.data, tokens.data + tokens.rows * tokens.columns);
  require_size("pixels", crop.pixels.size(), 3 * crop.get_width() * crop.get_height());
  require_size("tokens", crop.tokens.size(),
               (crop.columns * crop.rows >> 2 * layers[token_layer].level) * network.token_depth);
  require_size("points", points.size(), network.point_count);
  require_size("is_hidden", is_hidden.size(), network.point_count);
  Propagation propagation;
  const kernels::FeatureMap heatmaps = propagation.run_forward(prepared, crop);
  const Rows<float> used =
      view_dense(MatrixView{heatmaps.data, heatmaps.get_pixel_count(), heatmaps.depth})
          .leftCols(network.point_count);
  LossGradient result{0, std::vector<float>(network.weights.size()), copy_matrix(view(used))};
  result.loss = propagation.run_backward(prepared, crop, points, is_hidden, result.gradient.data());
  return result;
}

}  // namespace autoaam
