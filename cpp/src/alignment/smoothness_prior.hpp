// A Smoothness, with its free modes eliminated: d^T (Q - U U^T) d.
#pragma once

#include <Eigen/SparseCore>

#include "autoaam/aligner.hpp"
#include "support/dense.hpp"

namespace autoaam {

class SmoothnessPrior {
 public:
  SmoothnessPrior(const Smoothness& smoothness, int vertices);

  // Half the gradient: (Q - U U^T) d, for d as x1 y1 x2 y2 ...
  [[nodiscard]] Eigen::VectorXd compute_gradient(const Eigen::VectorXd& displacement) const;
  // U, with 2 rows a vertex.
  [[nodiscard]] Rows<float> get_low_rank_factor() const { return low_rank_factor_.cast<float>(); }

 private:
  [[nodiscard]] Eigen::VectorXd apply_stiffness(const Eigen::VectorXd& displacement) const;

  Eigen::SparseMatrix<double, Eigen::RowMajor> stiffness_;
  Eigen::MatrixXd low_rank_factor_;
};

}  // namespace autoaam
