#include "optimizer.hpp"

#include "support/dense.hpp"

namespace autoaam {

namespace {

constexpr float momentum = 0.85F;
constexpr float second_moment_decay = 0.99F;
constexpr float adam_rate = 0.3F;  // times the learning rate
constexpr int newton_schulz_iterations = 4;

using Values = Eigen::Map<Eigen::ArrayXf>;

Rows<float> multiply_square(const Rows<float>& a, const Rows<float>& b) {
  Rows<float> product(a.rows(), a.rows());
  const int size = static_cast<int>(a.rows());
  kernels::get_network_table().multiply({a.data(), size, 1}, b.data(), size, size, size, false,
                                        product.data());
  return product;
}

// Returns S such that the singular values of `matrix` S are near 1. The quintic Newton-Schulz
// iteration runs on the Gram matrix, which is much smaller than `matrix`.
Rows<float> compute_orthogonalizer(const float* matrix, int rows, int columns) {
  Rows<float> gram(columns, columns);
  constexpr int band = 96;
  for (int first = 0; first < rows; first += band) {
    const float* part = matrix + first * columns;
    kernels::get_network_table().multiply({part, 1, columns}, part, columns,
                                          std::min(band, rows - first), columns, first > 0,
                                          gram.data());
  }
  const float largest = gram.stableNorm() + 1e-30F;  // bounds the eigenvalues
  gram /= largest;
  Rows<float> result;
  for (int iteration = 0; iteration < newton_schulz_iterations; ++iteration) {
    Rows<float> factor = 2.0315F * multiply_square(gram, gram) - 4.775F * gram;
    factor.diagonal().array() += 3.4445F;
    result = iteration == 0 ? factor : multiply_square(result, factor);
    if (iteration + 1 < newton_schulz_iterations)
      gram = multiply_square(factor, multiply_square(gram, factor));
  }
  return result / std::sqrt(largest);
}

}  // namespace

Optimizer::Optimizer(const Network& network)
    : first_moments_(network.weights.size()), second_moments_(network.weights.size()) {}

void Optimizer::update_block(PreparedNetwork& network, int index, std::span<Scratch> gradients,
                             int step, float learning_rate) {
  const ParameterBlock& block = network.blocks[index];
  const int size = static_cast<int>(block.get_end() - block.offset);
  const auto view_block = [&](auto& values) { return Values(&values[block.offset], size); };
  Values weights = view_block(network.network.weights);
  Values gradient = view_block(gradients.front());
  for (const Scratch& other : gradients.subspan(1))
    kernels::get_table().add_scaled(gradient.data(), &other[block.offset], 1, size,
                                    gradient.data());
  Values first = view_block(first_moments_);
  first += (1 - momentum) * (gradient - first);

  const int muon_size = index == head_block ? 0 : block.get_matrix_size();
  const int adam_size = size - muon_size;
  auto second = view_block(second_moments_).tail(adam_size);
  second += (1 - second_moment_decay) * (gradient.tail(adam_size).square() - second);
  const auto correct = [step](float decay) {
    return static_cast<float>(1 - std::pow(decay, step));
  };
  weights.tail(adam_size) -= adam_rate * learning_rate / correct(momentum) * first.tail(adam_size) /
                             ((second / correct(second_moment_decay)).sqrt() + 1e-8F);
  if (muon_size == 0) return;

  gradient += momentum * (first - gradient);  // Nesterov's look-ahead
  const Rows<float> factor =
      -learning_rate * compute_orthogonalizer(gradient.data(), block.inputs, block.outputs);
  kernels::get_network_table().multiply({gradient.data(), block.outputs, 1}, factor.data(),
                                        block.inputs, block.outputs, block.outputs, true,
                                        weights.data());
  // A normalised layer ignores the scale of its filters. A fixed norm keeps the learning rate a
  // relative step, which replaces weight decay.
  auto filters = weights.head(muon_size);
  filters *= std::sqrt(static_cast<float>(block.outputs) / filters.square().sum());
}

}  // namespace autoaam
