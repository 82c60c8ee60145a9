// The sparse normal equations of a mesh: (K - U U^T) step = right.
//
// K couples only nearby vertices, so with the vertices in a good order it fits a narrow skyline
// (variable-band) Cholesky factor. U has few columns and would fill it, so it borders the matrix
// instead: [K U; U^T I] has the same solution, and factoring it costs what Woodbury's identity
// would.
#pragma once

#include "autoaam/aligner.hpp"
#include "support/dense.hpp"
#include "support/scratch.hpp"

namespace autoaam {

class VertexSystem {
 public:
  // K starts as the stiffness matrix plus damping. `fixed` is the part of U that never changes;
  // `varying` more columns are given to each solve.
  VertexSystem(const Mesh& mesh, std::span<const Smoothness::Entry> stiffness, double damping,
               const Rows<float>& fixed, int varying);

  // Adds weight * blocks to K and sqrt(weight) * varying to U, and writes the Cholesky factor.
  // Returns false if the matrix is not positive definite.
  bool factor(std::span<const float> blocks, const Rows<float>& varying, double weight,
              Scratch& tiles) const;
  // Replaces `right_side` with the step. Returns false if that is not finite.
  bool solve(Scratch& tiles, Eigen::VectorXd& right_side) const;

 private:
  [[nodiscard]] std::size_t get_offset(int row, int column) const;
  [[nodiscard]] kernels::Skyline view_skyline(Scratch& tiles) const;
  void write_border(const Rows<float>& columns, int first_row, float weight, Scratch& tiles) const;

  std::vector<int> permutation_;  // of each unknown in the skyline
  int varying_row_ = 0;
  std::vector<std::int32_t> first_, offset_;
  Scratch constant_;
  std::vector<std::int32_t> block_offsets_;  // for the 21 entries of each block's lower triangle
};

}  // namespace autoaam
