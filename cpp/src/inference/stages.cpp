#include "stages.hpp"

#include <numeric>

#include "support/check.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

constexpr int max_sample_count = 48;          // across a texture, for finding its nearest exemplars
constexpr float min_exemplar_weight = 0.02F;  // of the largest; smaller weights are skipped
constexpr std::size_t blend_block_size = 4096;  // values that stay in the L1 cache

std::vector<int> list_sample_indices(const Frame& frame) {
  const int stride =
      1 + static_cast<int>(std::sqrt(view_dense(frame.mask()).sum())) / max_sample_count;
  std::vector<int> indices;
  for (int y = 0; y < frame.height(); y += stride) {
    for (int x = 0; x < frame.width(); x += stride) {
      if (frame.mask()[y * frame.width() + x] > 0) indices.push_back(y * frame.width() + x);
    }
  }
  return indices;
}

}  // namespace

Stages::Stages(const Model& model) : model_(&model) {
  const Mesh* previous = &model.mesh;
  for (const Stage& stage : model.stages) {
    const Frame frame(stage.mesh, stage.scale);
    Level& level = levels_.emplace_back(
        Level{&stage, frame, Aligner(frame, stage.smoothness, stage.options),
              previous->locate(previous->vertices, stage.entry), list_sample_indices(frame)});
    Matrix& samples = level.exemplar_samples;
    for (; samples.rows + 1 < stage.textures.rows; ++samples.rows) {
      const auto row = level.sample_texture(stage.textures.view().row(samples.rows + 1));
      samples.values.insert(samples.values.end(), row.begin(), row.end());
      samples.columns = static_cast<int>(row.size());
    }
    previous = &stage.mesh;
  }
}

std::vector<float> Stages::Level::sample_texture(std::span<const float> texture) const {
  const std::size_t count = sample_indices.size();
  std::vector<float> samples;
  for (std::size_t first = 0; first < texture.size(); first += frame.mask().size()) {
    for (const int index : sample_indices) samples.push_back(texture[first + index]);
    const auto plane = std::span(samples).last(count);
    const float mean = view_dense(plane).sum() / static_cast<float>(count);
    for (float& value : plane) value -= mean;
  }
  const float factor = 1 / (view_dense(samples).norm() + 1e-12F);
  for (float& value : samples) value *= factor;
  return samples;
}

// Half the mean template, and half the nearest exemplars by a softmax of their standardised
// similarity. The planes of chroma come last, so a grey image takes fewer.
std::vector<float> Stages::Level::blend_target(const Pyramid& image, const Shape& shape,
                                               std::span<const float> mean,
                                               int excluded_exemplar) const {
  const std::size_t length =
      frame.mask().size() * count_planes(stage->options.features, image.channels());
  const auto get_texture = [&](int row) { return stage->textures.view().row(row).first(length); };
  std::vector<int> exemplars(exemplar_samples.rows);
  std::iota(exemplars.begin(), exemplars.end(), 0);
  std::erase(exemplars, excluded_exemplar);
  mean = mean.first(length);
  if (exemplars.empty()) return {mean.begin(), mean.end()};

  std::vector<float> texture(length);
  frame.warp(image, shape, stage->options.features, texture);
  const std::vector<float> samples = sample_texture(texture);
  Eigen::ArrayXf weights(exemplars.size());
  std::ranges::transform(exemplars, weights.data(), [&](int row) {
    return view_dense(exemplar_samples.view().row(row).first(samples.size()))
        .dot(view_dense(samples));
  });
  const float deviation = std::sqrt((weights - weights.mean()).square().mean()) + 1e-9F;
  const float gain = static_cast<float>(stage->similarity_gain) / deviation;
  const float max_similarity = weights.maxCoeff();
  for (float& weight : weights) {
    weight = std::exp(gain * (weight - max_similarity));
    if (weight < min_exemplar_weight) weight = 0;
  }
  weights /= 2 * weights.sum();
  for (std::size_t first = 0; first < length; first += blend_block_size) {
    const int count = static_cast<int>(std::min(blend_block_size, length - first));
    float* target = &texture[first];
    std::ranges::transform(mean.subspan(first, count), target,
                           [](float value) { return value / 2; });
    for (int k = 0; k < weights.size(); ++k) {
      if (weights[k] == 0) continue;
      kernels::get_table().add_scaled(target, &get_texture(exemplars[k] + 1)[first], weights[k],
                                      count, target);
    }
  }
  return texture;
}

Alignment Stages::align(const Pyramid& image, Shape shape, const Exclusion* exclusion) const {
  std::span<const int> excluded_exemplars;
  std::span<const Matrix> mean_templates;
  if (exclusion != nullptr) {
    excluded_exemplars = exclusion->exemplar_indices;
    mean_templates = exclusion->mean_templates;
  }
  if (!mean_templates.empty())
    require_size("mean_templates", mean_templates.size(), levels_.size());
  const Pyramid grey = image.with_channels(1);
  const Mesh* previous = &model_->mesh;
  Alignment result{.shape = std::move(shape)};
  for (std::size_t index = 0; index < levels_.size(); ++index) {
    const Level& level = levels_[index];
    const Pyramid& input = level.stage->channels == 1 ? grey : image;
    const Shape start = level.stage->mesh.unfold(previous->place(result.shape, level.entry));
    const std::span<const float> mean =
        mean_templates.empty() ? level.stage->textures.view().row(0) : mean_templates[index].values;
    require_size("a mean template", mean.size(), level.stage->textures.columns);
    const std::vector<float> target = level.blend_target(
        input, start, mean, index < excluded_exemplars.size() ? excluded_exemplars[index] : -1);
    // An image that is an exemplar would otherwise be scored against itself.
    const bool is_last = index + 1 == levels_.size();
    const bool is_rescored = is_last && level.exemplar_samples.rows > 0;
    std::vector<float> texture(is_rescored ? target.size() : 0);
    const int earlier_iterations = result.iterations;
    result = level.aligner.align({.image = &input,
                                  .start = start,
                                  .target = target,
                                  .texture = texture,
                                  .is_scored = is_last});
    result.iterations += earlier_iterations;
    if (is_rescored) {
      result.correlation = view_dense(level.sample_texture(texture))
                               .dot(view_dense(level.sample_texture(mean.first(texture.size()))));
    }
    previous = &level.stage->mesh;
  }
  return result;
}

}  // namespace autoaam
