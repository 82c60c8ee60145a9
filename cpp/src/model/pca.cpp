#include "autoaam/pca.hpp"

#include "support/check.hpp"
#include "support/dense.hpp"

namespace autoaam {

void Pca::validate(std::size_t dimensions) const {
  require_size("the mean", mean.size(), dimensions);
  require_range("the number of modes", basis.rows, 0, limits::modes);
  require_size("a mode", basis.columns, dimensions);
  require_size("the basis", basis.values.size(), basis.rows * dimensions);
  require_size("variances", variances.size(), basis.rows);
  require_finite("the mean", mean);
  require_finite("the basis", basis.values);
  for (const float variance : variances) require_range("a variance", variance, 1e-37F, 1e37F);
  require_range("samples", samples, 0.0, 1e15);
  require_range("total_variance", total_variance, 0.0, 1e38);
}

std::vector<float> Pca::encode(std::span<const float> sample,
                               std::span<const float> weights) const {
  require_size("the sample", sample.size(), mean.size());
  require_size("the basis", basis.values.size(), basis.rows * mean.size());
  Rows<float> centred = (view_dense(sample) - view_dense(mean)).transpose();
  if (!weights.empty()) {
    require_size("weights", weights.size(), mean.size());
    centred.array() *= view_dense(weights).transpose().array();
  }
  std::vector<float> params(basis.rows);
  dot_rows(view(centred), basis.view(), params.data());
  return params;
}

std::vector<float> Pca::decode(std::span<const float> params) const {
  require(std::ssize(params) <= basis.rows, "there are ", params.size(), " parameters, but only ",
          basis.rows, " modes");
  require_size("the basis", basis.values.size(), basis.rows * mean.size());
  require_finite("the parameters", params);
  const int count = static_cast<int>(params.size());
  const int size = static_cast<int>(mean.size());
  std::vector<float> sample(size);
  multiply_into({params.data(), 1, count}, {basis.values.data(), count, size}, sample.data());
  kernels::get_table().add_scaled(sample.data(), mean.data(), 1, size, sample.data());
  return sample;
}

Pca Pca::truncated(int modes) const {
  require(modes >= 0, "modes is ", modes, ", but must not be negative");
  Pca result = *this;
  if (modes >= basis.rows) return result;
  require_size("the basis", basis.values.size(), basis.rows * mean.size());
  Matrix leading_modes(modes, basis.columns);
  std::ranges::copy(basis.values.first(leading_modes.values.size()), leading_modes.values.begin());
  result.basis = std::move(leading_modes);
  result.variances.resize(modes);
  return result;
}

Pca Pca::composed(const Pca& inner, double residual_variance) const {
  validate(mean.size());
  inner.validate(basis.rows);
  Matrix modes(inner.basis.rows, basis.columns);
  multiply(inner.basis.view(), make_lazy_matrix(basis.view()), modes.values, 1);
  return {decode(inner.mean), std::move(modes), inner.variances, inner.samples,
          inner.total_variance + residual_variance};
}

}  // namespace autoaam
