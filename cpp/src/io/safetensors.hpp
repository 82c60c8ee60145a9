// The safetensors container: an 8-byte header length, a JSON header, then row-major data.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <deque>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "autoaam/matrix.hpp"
#include "support/check.hpp"

namespace autoaam {

static_assert(std::endian::native == std::endian::little, "safetensors data is little-endian");

// Tensors that point into memory that the caller owns.
struct TensorFile {
  struct Tensor {
    std::string type;
    std::vector<std::int64_t> shape;
    std::span<const std::byte> bytes;
  };

  std::map<std::string, Tensor> tensors;
  std::map<std::string, std::string> metadata;
  std::deque<std::vector<std::int8_t>> storage;  // of the tensors that put_matrix converts

  // Throws Error unless each tensor's bytes match its shape and lie within the file.
  static TensorFile parse(std::span<const std::byte> bytes);
  // Passes the file's bytes to `write` in chunks.
  using Sink = std::function<void(std::span<const std::byte>)>;
  void serialise(const Sink& write) const;

  template <class Scalar>
  static const char* get_type_name() {
    if (std::is_same_v<Scalar, std::byte>) return "U8";
    if (std::is_same_v<Scalar, std::int8_t>) return "I8";
    return std::is_same_v<Scalar, float> ? "F32" : (std::is_same_v<Scalar, double> ? "F64" : "I32");
  }

  // An item is one Scalar or a row of them.
  template <class Scalar, class Items>
  void put(const std::string& name, const Items& items, std::vector<std::int64_t> shape) {
    tensors[name] = {get_type_name<Scalar>(), std::move(shape), std::as_bytes(std::span(items))};
  }

  template <class Scalar, class Item = Scalar>
  [[nodiscard]] std::vector<Item> get(const std::string& name, std::size_t rank) const {
    const auto entry = tensors.find(name);
    require(entry != tensors.end(), "the tensor ", name, " is missing");
    const auto& [type, shape, bytes] = entry->second;
    constexpr auto row = static_cast<std::int64_t>(
        sizeof(Item) / sizeof(Scalar));  // NOLINT(bugprone-sizeof-expression)
    require(type == get_type_name<Scalar>() && shape.size() == rank &&
                (row == 1 || shape.back() == row),
            "the tensor ", name, " has the wrong type or shape");
    std::vector<Item> items(bytes.size() / sizeof(Item));
    if (!items.empty()) std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
    return items;
  }

  // Values that quantize_blocks does not change are stored as I8, with `name`.exponents beside
  // them.
  void put_compact(const std::string& name, std::span<const float> values,
                   const std::vector<std::int64_t>& shape);
  [[nodiscard]] std::vector<float> get_compact(const std::string& name, std::size_t rank) const;
  void put_matrix(const std::string& name, MatrixView matrix);
  [[nodiscard]] Matrix get_matrix(const std::string& name) const;
};

}  // namespace autoaam
