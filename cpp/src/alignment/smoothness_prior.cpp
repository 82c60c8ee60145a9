#include "smoothness_prior.hpp"

#include <Eigen/Cholesky>

#include "support/check.hpp"

namespace autoaam {

SmoothnessPrior::SmoothnessPrior(const Smoothness& smoothness, int vertices)
    : stiffness_(vertices, vertices), low_rank_factor_(2 * vertices, smoothness.modes.rows) {
  std::vector<Eigen::Triplet<double>> entries;
  entries.reserve(smoothness.stiffness.size());
  for (const auto& [row, column, value] : smoothness.stiffness) {
    require_range("a row of the stiffness matrix", row, 0, vertices - 1);
    require_range("a column of the stiffness matrix", column, 0, vertices - 1);
    require(std::isfinite(value), "the stiffness matrix holds a value that is not finite");
    entries.emplace_back(row, column, value);
  }
  stiffness_.setFromTriplets(entries.begin(), entries.end());

  const int count = smoothness.modes.rows;
  require_size("penalties", smoothness.penalties.size(), count);
  if (count == 0) return;
  require_size("a free mode", smoothness.modes.columns, low_rank_factor_.rows());
  require_size("the free modes", smoothness.modes.values.size(), low_rank_factor_.size());
  const Eigen::MatrixXd modes = view_dense(smoothness.modes.view()).transpose().cast<double>();
  for (int k = 0; k < count; ++k) low_rank_factor_.col(k) = apply_stiffness(modes.col(k));
  Eigen::MatrixXd inner = modes.transpose() * low_rank_factor_;
  // The ridge covers modes in the stiffness matrix's null space, or linearly dependent ones.
  const double ridge =
      1e-9 * stiffness_.diagonal().maxCoeff() * modes.colwise().squaredNorm().maxCoeff() + 1e-100;
  inner.diagonal().array() += view_dense(smoothness.penalties).cast<double>().array() + ridge;
  const Eigen::LLT<Eigen::MatrixXd> factor(inner);
  require(factor.info() == Eigen::Success && inner.allFinite(),
          "the stiffness matrix or its penalties are not positive");
  low_rank_factor_ = factor.matrixL().solve(low_rank_factor_.transpose()).transpose();
}

Eigen::VectorXd SmoothnessPrior::apply_stiffness(const Eigen::VectorXd& displacement) const {
  Eigen::VectorXd result(displacement.size());
  for (Eigen::Index row = 0; row < stiffness_.rows(); ++row) {
    Eigen::Vector2d sum = Eigen::Vector2d::Zero();
    for (decltype(stiffness_)::InnerIterator entry(stiffness_, row); entry; ++entry) {
      sum += entry.value() * displacement.segment<2>(2 * entry.col());
    }
    result.segment<2>(2 * row) = sum;
  }
  return result;
}

Eigen::VectorXd SmoothnessPrior::compute_gradient(const Eigen::VectorXd& displacement) const {
  return apply_stiffness(displacement) -
         low_rank_factor_ * (low_rank_factor_.transpose() * displacement);
}

}  // namespace autoaam
