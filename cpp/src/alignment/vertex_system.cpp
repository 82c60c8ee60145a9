#include "vertex_system.hpp"

#include <numeric>

#include "geometry/transforms.hpp"
#include "support/check.hpp"

namespace autoaam {

using kernels::lanes;

namespace {

// Sweeping along the mesh's longer axis keeps neighbours close in the order.
std::vector<int> compute_sweep_order(const Mesh& mesh) {
  const Box box = compute_bounds(mesh.vertices);
  std::vector<int> order(mesh.vertices.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int v) {
    const Point p = mesh.vertices[v];
    return box.width > box.height ? p.x + 1e-6 * p.y : p.y + 1e-6 * p.x;
  });
  std::vector<int> indices(2 * order.size());
  for (int i = 0; i < std::ssize(indices); ++i) indices[2 * order[i / 2] + i % 2] = i;
  return indices;
}

// Calls visit(row, column) with the unknowns of each block's lower triangle, in a fixed order.
template <class Visit>
void visit_block_entries(const Mesh& mesh, const Visit& visit) {
  for (const Triangle& t : mesh.triangles) {
    for (int i = 0; i < 6; ++i) {
      for (int j = 0; j <= i; ++j) visit(2 * t[i / 2] + i % 2, 2 * t[j / 2] + j % 2);
    }
  }
}

}  // namespace

VertexSystem::VertexSystem(const Mesh& mesh, std::span<const Smoothness::Entry> stiffness,
                           double damping, const Rows<float>& fixed, int varying)
    : permutation_(compute_sweep_order(mesh)) {
  const int unknowns = static_cast<int>(permutation_.size());
  const int fixed_row = round_up_to_lanes(unknowns);
  varying_row_ = fixed_row + static_cast<int>(fixed.cols());
  const int size = round_up_to_lanes(varying_row_ + varying);

  first_.resize(size / lanes);
  std::iota(first_.begin(), first_.begin() + fixed_row / lanes, 0);
  const auto link = [&](int a, int b) {
    const auto [low, high] = std::minmax(permutation_[a], permutation_[b]);
    first_[high / lanes] = std::min(first_[high / lanes], low / lanes);
  };
  visit_block_entries(mesh, link);
  for (const auto& entry : stiffness) link(2 * entry.row, 2 * entry.column);
  offset_.push_back(0);
  for (int i = 0; i < std::ssize(first_); ++i)
    offset_.push_back(offset_.back() + i - first_[i] + 1);
  require(offset_.back() < (1 << 22),
          "the mesh is too large to solve, or its smoothness term too wide");

  constant_.resize(static_cast<std::size_t>(offset_.back()) * kernels::tile_size);
  for (const auto& [row, column, value] : stiffness) {
    if (row < column) continue;
    // The diagonal is inflated beyond float rounding, because the stiffness matrix is singular.
    const auto entry = static_cast<float>(row == column ? value * (1 + 1e-6) : value);
    for (int axis = 0; axis < 2; ++axis)
      constant_[get_offset(permutation_[2 * row + axis], permutation_[2 * column + axis])] += entry;
  }
  for (int i = 0; i < size; ++i)
    constant_[get_offset(i, i)] += i < unknowns ? static_cast<float>(damping) : 1.00001F;
  write_border(fixed, fixed_row, 1, constant_);
  visit_block_entries(mesh, [&](int a, int b) {
    block_offsets_.push_back(
        static_cast<std::int32_t>(get_offset(permutation_[a], permutation_[b])));
  });
}

std::size_t VertexSystem::get_offset(int row, int column) const {
  if (row < column) std::swap(row, column);
  const std::size_t tile = offset_[row / lanes] + column / lanes - first_[row / lanes];
  return (tile * lanes + column % lanes) * lanes + row % lanes;
}

kernels::Skyline VertexSystem::view_skyline(Scratch& tiles) const {
  return {tiles.data(), first_.data(), offset_.data(), static_cast<int>(first_.size())};
}

void VertexSystem::write_border(const Rows<float>& columns, int first_row, float weight,
                                Scratch& tiles) const {
  for (int i = 0; i < columns.rows(); ++i) {
    for (int k = 0; k < columns.cols(); ++k)
      tiles[get_offset(first_row + k, permutation_[i])] = weight * columns(i, k);
  }
}

bool VertexSystem::factor(std::span<const float> blocks, const Rows<float>& varying, double weight,
                          Scratch& tiles) const {
  ensure_size(tiles, constant_.size());
  std::ranges::copy(constant_, tiles.begin());
  const auto scale = static_cast<float>(weight);
  const std::int32_t* block_offset = block_offsets_.data();
  for (std::size_t block = 0; block < blocks.size(); block += 36) {
    for (std::size_t i = 0; i < 6; ++i) {
      for (std::size_t j = 0; j <= i; ++j)
        tiles[*block_offset++] += scale * blocks[block + 6 * i + j];
    }
  }
  write_border(varying, varying_row_, std::sqrt(scale), tiles);
  return kernels::get_table().factor(view_skyline(tiles));
}

bool VertexSystem::solve(Scratch& tiles, Eigen::VectorXd& right_side) const {
  std::vector<float> vector(first_.size() * lanes);
  for (int i = 0; i < right_side.size(); ++i)
    vector[permutation_[i]] = static_cast<float>(right_side[i]);
  kernels::get_table().solve(view_skyline(tiles), vector.data());
  for (int i = 0; i < right_side.size(); ++i) right_side[i] = vector[permutation_[i]];
  return right_side.allFinite();
}

}  // namespace autoaam
