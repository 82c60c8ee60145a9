#include "raster.hpp"

#include "support/check.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

// Sorts spans into row-major order, and trims any overlap that a malformed mesh would cause.
std::vector<Span> sort_spans(std::vector<Span> spans) {
  std::ranges::sort(spans, {}, [](const Span& s) { return std::tuple(s.y, s.begin, s.triangle); });
  std::vector<Span> result;
  for (Span span : spans) {
    if (!result.empty() && result.back().y == span.y)
      span.begin = std::max(span.begin, result.back().end);
    if (span.begin < span.end) result.push_back(span);
  }
  return result;
}

std::vector<Span> fill_gaps(const std::vector<Span>& spans, int width, int height) {
  std::vector<Span> result;
  auto next = spans.begin();
  for (int y = 0; y < height; ++y) {
    int x = 0;
    for (; next != spans.end() && next->y == y; x = next->end, ++next) {
      if (x < next->begin) result.push_back({y, x, next->begin, 0});
      result.push_back(*next);
    }
    result.push_back({y, x, width, 0});
  }
  return result;
}

std::vector<Span> merge_adjacent_spans(const std::vector<Span>& spans) {
  std::vector<Span> runs;
  for (const Span& span : spans) {
    if (!runs.empty() && runs.back().y == span.y && runs.back().end == span.begin) {
      runs.back().end = span.end;
    } else {
      runs.push_back(span);
    }
  }
  return runs;
}

// Grows the mask outwards, breadth first.
std::vector<Raster::Outside> find_nearest_inside(const std::vector<float>& mask, int width,
                                                 int height) {
  std::vector<int> nearest(mask.size(), -1);
  std::vector<int> queue;
  for (int i = 0; i < width * height; ++i) {
    if (mask[i] > 0) queue.push_back(nearest[i] = i);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int from = queue[next];
    for (const int to : {from - 1, from + 1, from - width, from + width}) {
      if (to < 0 || to >= width * height || nearest[to] >= 0 ||
          std::abs(to % width - from % width) > 1)
        continue;
      nearest[to] = nearest[from];
      queue.push_back(to);
    }
  }
  std::vector<Raster::Outside> result;
  for (int i = 0; i < width * height; ++i) {
    const int dx = i % width - nearest[i] % width;
    const int dy = i / width - nearest[i] / width;
    if (nearest[i] != i)
      result.push_back({i, nearest[i], static_cast<float>(dx), static_cast<float>(dy)});
  }
  return result;
}

}  // namespace

Raster::Raster(const Mesh& base, double scale) {
  base.validate();
  require_range("scale", scale, 1e-9, 1e9);
  const Box box = compute_bounds(base.vertices);
  // The tolerance keeps a whole number of pixels from depending on rounding.
  const double columns = std::ceil(box.width * scale - 1e-6) + 2 * margin;
  const double rows = std::ceil(box.height * scale - 1e-6) + 2 * margin;
  require(columns * rows <= limits::frame_pixels, "a frame of ", columns, "x", rows,
          " pixels is past the limit of ", limits::frame_pixels, "; use a lower resolution");
  width = round_up_to_lanes(static_cast<int>(columns));
  height = static_cast<int>(rows);
  const Point shift = Point{margin, margin} - scale * Point{box.x, box.y};
  mesh = {transform_points({{scale, 0}, {0, scale}, shift}, base.vertices), base.triangles};

  inside = sort_spans(mesh.rasterise(mesh.vertices, width, height));
  require(!inside.empty(), "the mesh covers no pixel at scale ", scale);
  cover = fill_gaps(inside, width, height);
  runs = merge_adjacent_spans(inside);
  for (const Triangle& triangle : mesh.triangles)
    to_weights.push_back(make_barycentric_map(mesh.vertices, triangle).inverse());

  mask.resize(size());
  members.reserve(size());
  member_xs.resize(size() + kernels::max_simd_width);
  member_ys.resize(member_xs.size());
  first_member.resize(mesh.triangles.size() + 1);
  std::vector<Span> by_triangle = inside;
  std::ranges::stable_sort(by_triangle, {}, &Span::triangle);
  for (const Span& span : by_triangle) {
    for (int x = span.begin; x < span.end; ++x) {
      const Point w =
          to_weights[span.triangle]({static_cast<double>(x), static_cast<double>(span.y)});
      const auto second = static_cast<float>(w.x);
      const auto third = static_cast<float>(w.y);
      member_xs[members.size()] = static_cast<float>(x);
      member_ys[members.size()] = static_cast<float>(span.y);
      members.push_back({{1 - second - third, second, third}, span.y * width + x});
      mask[members.back().pixel] = 1;
    }
    first_member[span.triangle + 1] += span.end - span.begin;
  }
  for (std::size_t t = 1; t < first_member.size(); ++t) first_member[t] += first_member[t - 1];
  outside = find_nearest_inside(mask, width, height);
}

kernels::Triangles Raster::triangles(const kernels::Affine* inverse) const {
  return {reinterpret_cast<const std::int32_t*>(mesh.triangles.data()), first_member.data(),
          members.data(), inverse, static_cast<int>(mesh.triangles.size())};
}

}  // namespace autoaam
