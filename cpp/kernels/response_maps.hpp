// Loops over response maps, which hold each part's filter response at each cell.
#pragma once

#include <cmath>

#include "lanes.hpp"

namespace autoaam::kernels {

constexpr float dilation_weight = 0.7F;  // of the 3x3 maximum in a vote

[[gnu::flatten]] inline void add_votes(Planes maps, const std::int32_t* offsets, int sizes,
                                       float* scratch, float* votes) {
  const int width = maps.width;
  const int height = maps.height;
  const auto size = get_area(maps);
  // The dilated map has `width` zeros beside each row, so that a shifted row needs no clipping.
  const std::ptrdiff_t stride = 2 * width + lanes;
  Values row_maxima(scratch, size + 2 * width);
  float* padded = row_maxima.data() + row_maxima.size() + stride;
  Values(padded - stride, stride * (height + 2)).setZero();
  float* sums = padded + stride * (height + 1);
  const int row_length = (width + lanes - 1) / lanes * lanes;
  Values(sums, std::ptrdiff_t{sizes} * height * row_length).setZero();

  for (int part = 0; part < maps.count; ++part) {
    const ConstValues map = get_plane(maps, part);
    row_maxima.segment(width + 1, size - 2) =
        map.segment(1, size - 2).max(map.head(size - 2)).max(map.tail(size - 2));
    for (std::ptrdiff_t row = 0; row < size; row += width) {
      row_maxima[width + row] = map.segment<2>(row).maxCoeff();
      row_maxima[2 * width + row - 1] = map.segment<2>(row + width - 2).maxCoeff();
    }
    row_maxima.head(width) = row_maxima.segment(width, width);
    row_maxima.tail(width) = row_maxima.segment(size, width);
    for (int y = 0; y < height; ++y) {
      for (int start = 0; start < width; start += lanes) {
        const int x = start + lanes <= width ? start : width - lanes;
        const float* above = row_maxima.data() + y * width + x;
        const Lanes best = load(above).max(load(above + width)).max(load(above + 2 * width));
        store(padded + y * stride + x,
              dilation_weight * best + (1 - dilation_weight) * load(map.data() + y * width + x));
      }
    }
    for (int k = 0; k < sizes; ++k) {
      const std::int32_t* offset = offsets + 2 * (k * maps.count + part);
      const int dx = offset[0];
      const int dy = offset[1];
      if (dx <= -width || dx >= width) continue;
      for (int y = dy < 0 ? -dy : 0; y < (dy > 0 ? height - dy : height); ++y) {
        float* to = sums + (k * height + y) * row_length;
        const float* from = padded + (y + dy) * stride + dx;
        for (int x = 0; x < width; x += lanes) store(to + x, load(to + x) + load(from + x));
      }
    }
  }
  for (int row = 0; row < sizes * height; ++row)
    Values(votes + row * width, width) = ConstValues(sums + row * row_length, width);
}

inline void exponentiate(float* values, std::ptrdiff_t count, float gain, float floor) {
  // In blocks from the first value: a loop that is peeled for alignment uses the scalar exp first,
  // which rounds differently.
  using Block = Eigen::Array<float, 2 * lanes, 1>;
  const auto block_end = count - count % Block::SizeAtCompileTime;
  for (std::ptrdiff_t i = 0; i < block_end; i += Block::SizeAtCompileTime) {
    const Block result = (gain * Eigen::Map<const Block>(values + i)).exp() + floor;
    Eigen::Map<Block>{values + i} = result;
  }
  for (auto i = block_end; i < count; ++i) values[i] = std::exp(gain * values[i]) + floor;
}

[[gnu::flatten]] inline void compute_window_moments(Planes maps, const float* centres, float sigma,
                                                    Moments* out) {
  const Lanes steps = Lanes::LinSpaced(0, lanes - 1);
  const float radius = 3 * sigma;
  const float gain = -0.5F / (sigma * sigma);
  // The first cell of a window, and the one past its last.
  const auto get_window_range = [&](float centre, int count) {
    const auto clamp_position = [&](float value) {
      return value > 0 ? (value < static_cast<float>(count) ? static_cast<int>(value) : count) : 0;
    };
    return Eigen::Array2i{clamp_position(centre - radius), clamp_position(centre + radius + 2)};
  };
  for (int part = 0; part < maps.count; ++part, centres += 2) {
    const auto xs = get_window_range(centres[0], maps.width);
    const auto ys = get_window_range(centres[1], maps.height);
    Eigen::Array<float, lanes, 6> sums = Eigen::Array<float, lanes, 6>::Zero();
    for (int top = ys[0]; top < ys[1]; top += lanes) {
      const Lanes dy = steps + (static_cast<float>(top) - centres[1]);
      const Lanes weights_y = (gain * dy.square()).exp();
      for (int left = xs[0]; left < xs[1]; left += lanes) {
        const Lanes dx = steps + (static_cast<float>(left) - centres[0]);
        const Lanes inside = (static_cast<float>(xs[1] - left) - steps).min(1.F).max(0.F);
        const Lanes weights_x = inside * (gain * dx.square()).exp();
        Lanes powers[3] = {Lanes::Zero(), Lanes::Zero(), Lanes::Zero()};
        for (int k = 0; k < lanes && top + k < ys[1]; ++k) {
          const Lanes row =
              weights_y[k] * load(get_plane(maps, part).data() + (top + k) * maps.width + left);
          powers[0] += row;
          powers[1] += dy[k] * row;
          powers[2] += dy[k] * dy[k] * row;
        }
        sums.col(0) += weights_x * powers[0];
        sums.col(1) += weights_x * powers[0] * dx;
        sums.col(2) += weights_x * powers[1];
        sums.col(3) += weights_x * powers[0] * dx.square();
        sums.col(4) += weights_x * powers[1] * dx;
        sums.col(5) += weights_x * powers[2];
      }
    }
    const float mass = sums.col(0).sum() + 1e-20F;
    const auto mean = [&](int k) { return sums.col(k).sum() / mass; };
    const float x = mean(1);
    const float y = mean(2);
    out[part] = {mass / (6.2831853F * sigma * sigma),
                 x,
                 y,
                 mean(3) - x * x,
                 mean(4) - x * y,
                 mean(5) - y * y};
  }
}

}  // namespace autoaam::kernels
