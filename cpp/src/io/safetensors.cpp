#include "safetensors.hpp"

#include <nlohmann/json.hpp>

namespace autoaam {

namespace {

using Json = nlohmann::json;

constexpr std::uint64_t max_header_bytes = 1U << 24U;

std::int64_t parse_count(const Json& number) {
  require(number.is_number_unsigned() && number.get<std::uint64_t>() < limits::model_bytes,
          "the header holds a size that is not a whole number within the limit");
  return number.get<std::int64_t>();
}

TensorFile::Tensor parse_tensor(const Json& entry, std::span<const std::byte> data) {
  TensorFile::Tensor tensor;
  tensor.type = entry.at("dtype").get<std::string>();
  const std::map<std::string, int> item_sizes = {
      {"F64", 8}, {"F32", 4}, {"I32", 4}, {"U8", 1}, {"I8", 1}};
  require(item_sizes.contains(tensor.type), "a tensor has an unknown type");
  std::int64_t size = item_sizes.at(tensor.type);
  for (const Json& extent : entry.at("shape")) {
    tensor.shape.push_back(parse_count(extent));
    size *= tensor.shape.back();
    require(size <= limits::model_bytes, "a tensor is past the limit of ", limits::model_bytes,
            " bytes");
  }
  const std::int64_t begin = parse_count(entry.at("data_offsets").at(0));
  const std::int64_t end = parse_count(entry.at("data_offsets").at(1));
  require(end - begin == size, "a tensor's length does not match its shape");
  require(end <= std::ssize(data), "the file is truncated");
  tensor.bytes = data.subspan(begin, size);
  return tensor;
}

}  // namespace

TensorFile TensorFile::parse(std::span<const std::byte> bytes) {
  std::uint64_t length = 0;
  require(bytes.size() > sizeof length, "the file is too short to be a model");
  std::memcpy(&length, bytes.data(), sizeof length);
  bytes = bytes.subspan(sizeof length);
  require(length <= max_header_bytes && bytes[0] == std::byte{'{'}, "this is not a model file");
  require(length <= bytes.size(), "the file is truncated");

  TensorFile file;
  try {
    const auto* text = reinterpret_cast<const char*>(bytes.data());
    const Json header = Json::parse(text, text + length);
    std::size_t used = 0;
    for (const auto& [name, entry] : header.items()) {
      if (name == "__metadata__") {
        entry.get_to(file.metadata);
      } else {
        used += (file.tensors[name] = parse_tensor(entry, bytes.subspan(length))).bytes.size();
      }
    }
    require(used == bytes.size() - length, "the tensors do not fill the file");
  } catch (const Json::exception&) {
    fail("the header is damaged");
  }
  return file;
}

void TensorFile::serialise(const Sink& write) const {
  Json header = {{"__metadata__", metadata}};
  std::vector<const Tensor*> order;
  std::size_t size = 0;
  for (const char* type :
       {"F64", "F32", "I32", "U8", "I8"}) {  // widest first, to align every tensor
    for (const auto& [name, tensor] : tensors) {
      if (tensor.type != type) continue;
      header[name] = {{"dtype", tensor.type},
                      {"shape", tensor.shape},
                      {"data_offsets", {size, size + tensor.bytes.size()}}};
      size += tensor.bytes.size();
      order.push_back(&tensor);
    }
  }
  std::string text = header.dump();
  text.resize((text.size() + 7) / 8 * 8, ' ');
  const std::uint64_t length = text.size();
  require(length <= max_header_bytes && sizeof length + length + size <= limits::model_bytes,
          "the model is past the limit of ", limits::model_bytes, " bytes");

  write(std::as_bytes(std::span(&length, 1)));
  write(std::as_bytes(std::span(text)));
  for (const Tensor* tensor : order) write(tensor->bytes);
}

}  // namespace autoaam
