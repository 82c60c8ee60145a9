#pragma once

#include <cstdint>

namespace autoaam {

/// The pixels begin <= x < end of row y, all in one triangle.
struct Span {
  std::int32_t y, begin, end, triangle;
};

}  // namespace autoaam
