// SplitMix64 (Steele, Lea and Flood, 2014). The standard distributions differ between libraries.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace autoaam {

class RandomStream {
 public:
  RandomStream(std::uint64_t seed, std::uint64_t stream_index) : state_(seed) {
    state_ = draw_bits() ^ stream_index;
    state_ = draw_bits();
  }

  // From 0 up to 1.
  double draw_uniform() { return std::ldexp(static_cast<double>(draw_bits() >> 11U), -53); }
  double draw_symmetric(double limit) { return limit * (2 * draw_uniform() - 1); }
  std::size_t draw_index(std::size_t count) { return draw_bits() % count; }
  double draw_normal() {
    const double radius = std::sqrt(-2 * std::log1p(-draw_uniform()));
    return radius * std::cos(2 * std::numbers::pi * draw_uniform());
  }

 private:
  std::uint64_t draw_bits() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace autoaam
