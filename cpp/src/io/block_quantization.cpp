// Block floating point: 8-bit mantissas that share a power of two.
#include "autoaam/model.hpp"
#include "safetensors.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

constexpr std::size_t block_size = 32;
constexpr std::size_t min_compact_size = 256;  // a smaller tensor may be exact by chance
constexpr int max_mantissa = 127;
constexpr int max_exponent = 100;  // either way, so that products stay normal floats

std::size_t count_blocks(std::size_t value_count) {
  return (value_count + block_size - 1) / block_size;
}

template <class Value>
std::span<Value> get_block(std::span<Value> values, std::size_t index) {
  return values.subspan(index * block_size,
                        std::min(block_size, values.size() - index * block_size));
}

// Returns the exponent of `block`, and writes its rounded mantissas. NaN becomes the maximum.
int encode_block(std::span<const float> block, std::int8_t* mantissas) {
  const auto values = view_dense(block).array();
  int exponent = 0;
  std::frexp(values.abs().maxCoeff(), &exponent);
  exponent = std::clamp(exponent - 7, -max_exponent, max_exponent);
  const Eigen::Array<float, Eigen::Dynamic, 1, 0, block_size> scaled =
      (values * std::ldexp(1.F, -exponent))
          .min<Eigen::PropagateNumbers>(float{max_mantissa})
          .max(float{-max_mantissa});
  for (const float value : scaled)
    *mantissas++ = static_cast<std::int8_t>(value + std::copysign(0.5F, value));
  return exponent;
}

void decode_block(const std::int8_t* mantissas, int exponent, std::span<float> block) {
  const float factor = std::ldexp(1.F, exponent);
  for (float& value : block) value = factor * static_cast<float>(*mantissas++);
}

}  // namespace

void quantize_blocks(std::span<float> values) {
  std::array<std::int8_t, block_size> mantissas{};
  for (std::size_t index = 0; index < count_blocks(values.size()); ++index) {
    const auto block = get_block(values, index);
    decode_block(mantissas.data(), encode_block(block, mantissas.data()), block);
  }
}

void TensorFile::put_compact(const std::string& name, std::span<const float> values,
                             const std::vector<std::int64_t>& shape) {
  std::vector<std::int8_t> mantissas;
  std::vector<std::int8_t> exponents;
  bool is_exact = values.size() >= min_compact_size;
  for (std::size_t index = 0; is_exact && index < count_blocks(values.size()); ++index) {
    const auto block = get_block(values, index);
    mantissas.resize(mantissas.size() + block.size());
    std::int8_t* encoded = &mantissas[index * block_size];
    exponents.push_back(static_cast<std::int8_t>(encode_block(block, encoded)));
    std::array<float, block_size> decoded{};
    decode_block(encoded, exponents.back(), std::span(decoded).first(block.size()));
    is_exact = std::equal(block.begin(), block.end(), decoded.begin());
  }
  if (!is_exact) {
    put<float>(name, values, shape);
    return;
  }
  const auto block_count = std::ssize(exponents);
  put<std::int8_t>(name, storage.emplace_back(std::move(mantissas)), shape);
  put<std::int8_t>(name + ".exponents", storage.emplace_back(std::move(exponents)), {block_count});
}

std::vector<float> TensorFile::get_compact(const std::string& name, std::size_t rank) const {
  if (!tensors.contains(name + ".exponents")) return get<float>(name, rank);
  const auto mantissas = get<std::int8_t>(name, rank);
  const auto exponents = get<std::int8_t>(name + ".exponents", 1);
  require(exponents.size() == count_blocks(mantissas.size()), "the tensor ", name,
          " has the wrong number of exponents");
  std::vector<float> values(mantissas.size());
  for (std::size_t index = 0; index < exponents.size(); ++index) {
    decode_block(&mantissas[index * block_size], exponents[index],
                 get_block(std::span(values), index));
  }
  return values;
}

void TensorFile::put_matrix(const std::string& name, MatrixView matrix) {
  put_compact(name, {matrix.data, static_cast<std::size_t>(matrix.rows) * matrix.columns},
              {matrix.rows, matrix.columns});
}

Matrix TensorFile::get_matrix(const std::string& name) const {
  Matrix matrix;
  matrix.values = get_compact(name, 2);
  const auto& shape = tensors.at(name).shape;
  matrix.rows = static_cast<int>(shape[0]);
  matrix.columns = static_cast<int>(shape[1]);
  return matrix;
}

}  // namespace autoaam
