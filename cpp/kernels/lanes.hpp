// The short vector that the kernels compute with.
#pragma once

#include <Eigen/Core>

#include "kernels.hpp"

namespace autoaam::kernels {

using Lanes = Eigen::Array<float, lanes, 1>;
using Values = Eigen::Map<Eigen::ArrayXf>;
using ConstValues = Eigen::Map<const Eigen::ArrayXf>;

EIGEN_ALWAYS_INLINE Lanes load(const float* from) { return Eigen::Map<const Lanes>(from); }

EIGEN_ALWAYS_INLINE void store(float* to, const Lanes& value) { Eigen::Map<Lanes>{to} = value; }

constexpr int select_min(int a, int b) { return a < b ? a : b; }

inline int clamp_index(int i, int size) { return i < 0 ? 0 : (i < size ? i : size - 1); }

inline std::ptrdiff_t get_area(Planes image) {
  return static_cast<std::ptrdiff_t>(image.width) * image.height;
}

inline ConstValues get_plane(Planes image, int index) {
  return {image.data + index * get_area(image), get_area(image)};
}

}  // namespace autoaam::kernels
