// Argument checks for the public interface.
#pragma once

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <span>
#include <sstream>
#include <string>

#include "autoaam/error.hpp"
#include "autoaam/limits.hpp"
#include "autoaam/mesh.hpp"

namespace autoaam {

// For messages. On Windows, path.string() uses the ANSI code page, which lacks most characters.
inline std::string to_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
  std::ostringstream message;
  (message << ... << parts);
  throw Error(message.str());
}

template <class... Parts>
void require(bool condition, const Parts&... parts) {
  if (!condition) fail(parts...);
}

template <class Value, class Bound>
void require_range(const char* name, Value value, Bound low, Bound high) {
  require(value >= low && value <= high, name, " is ", value, ", but must be from ", low, " to ",
          high);
}

inline void require_size(const char* name, std::size_t size, std::size_t expected) {
  require(size == expected, name, " has ", size, " values, but must have ", expected);
}

inline void require_finite(const char* name, std::span<const float> values) {
  int has_non_finite = 0;
  for (const float value : values) has_non_finite |= static_cast<int>(!std::isfinite(value));
  require(has_non_finite == 0, name, " holds a value that is not finite");
}

inline bool is_in_range(std::span<const Point> points) {
  return std::ranges::all_of(points, [](Point p) {
    return std::abs(p.x) <= limits::coordinate && std::abs(p.y) <= limits::coordinate;
  });
}

inline void require_points(const char* name, std::span<const Point> points) {
  require(is_in_range(points), name, " holds a coordinate that is not finite or is beyond ",
          limits::coordinate);
}

inline void require_shape(const char* name, std::span<const Point> shape, const Mesh& mesh) {
  require(shape.size() == mesh.vertices.size(), name, " has ", shape.size(),
          " points, but the mesh has ", mesh.vertices.size());
  require_points(name, shape);
}

inline void require_channels(int channels) {
  require(channels == 1 || channels == 3, "channels is ", channels, ", but must be 1 or 3");
}

inline void require_image_size(int width, int height, int min_size) {
  require(width >= min_size && height >= min_size, "an image of ", width, "x", height,
          " pixels is too small: each side needs at least ", min_size);
  require(std::int64_t{width} * height <= limits::image_pixels, "an image of ", width, "x", height,
          " pixels is past the limit of ", limits::image_pixels, " pixels");
}

}  // namespace autoaam
