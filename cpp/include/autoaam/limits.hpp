// Input beyond these limits is rejected with an Error.
#pragma once

#include <cstdint>

namespace autoaam::limits {

constexpr std::int64_t image_pixels = std::int64_t{1} << 28;
constexpr std::int64_t frame_pixels = std::int64_t{1} << 22;
constexpr std::int64_t model_bytes = std::int64_t{1} << 31;
constexpr int vertices = 20'000;
constexpr int modes = 1'000;
constexpr int levels = 8;
constexpr double coordinate = 1e7;  ///< pixels

}  // namespace autoaam::limits
