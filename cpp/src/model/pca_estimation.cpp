// Batch PCA, incremental PCA and the merging of two models: all from a factored scatter matrix.
#include <Eigen/Eigenvalues>

#include "autoaam/pca.hpp"
#include "support/check.hpp"
#include "support/dense.hpp"

namespace autoaam {

namespace {

// Larger batches are added in chunks, which keeps the cost linear in the number of samples.
constexpr int max_batch_rows = 384;

bool is_narrow(int columns, const PcaOptions& options) {
  return options.weights.empty() && columns <= 2 * max_batch_rows;
}

// Weighted samples, as their mean and rows whose products add up to the scatter about it.
struct Scatter {
  Eigen::RowVectorXf mean;
  LazyMatrix rows;
  double weight;
  double discarded = 0;  // the sum of squares that the rows lack
};

Scatter compute_scatter(MatrixView samples, const PcaOptions& options) {
  Eigen::ArrayXd sample_weights(samples.rows);
  for (int i = 0; i < samples.rows; ++i)
    sample_weights[i] = std::pow(1 - options.forgetting, samples.rows - 1 - i);
  const auto center_and_scale = [samples](const Eigen::RowVectorXf& centre,
                                          const Eigen::ArrayXf& factors) {
    return LazyMatrix{samples.rows, samples.columns, [=](int first, Part part) {
                        const auto columns = view_dense(samples).middleCols(first, part.cols());
                        for (int i = 0; i < samples.rows; ++i)
                          part.row(i) =
                              factors[i] * (columns.row(i) - centre.segment(first, part.cols()));
                      }};
  };
  // Relative to the first sample, so that identical samples have exactly no variance.
  const Eigen::RowVectorXf origin = view_dense(samples).row(0);
  Eigen::RowVectorXf mean(samples.columns);
  multiply(view(Rows<float>::Ones(1, samples.rows)),
           center_and_scale(origin, (sample_weights / sample_weights.sum()).cast<float>()),
           {mean.data(), static_cast<std::size_t>(mean.size())}, options.threads);
  mean += origin;
  return {mean, center_and_scale(mean, sample_weights.sqrt().cast<float>()), sample_weights.sum()};
}

Scatter compute_scatter(const Pca& model, double weight) {
  const Eigen::VectorXd variances = view_dense(model.variances).cast<double>();
  const Eigen::VectorXf deviations = (weight * variances).cwiseSqrt().cast<float>();
  const MatrixView basis = model.basis.view();
  const auto fill = [=](int first, Part part) {
    part = deviations.asDiagonal() * view_dense(basis).middleCols(first, part.cols());
  };
  return {view_dense(model.mean).transpose(),
          {basis.rows, basis.columns, fill},
          weight,
          weight * std::max(model.total_variance - variances.sum(), 0.0)};
}

// Ross, Lim, Lin and Yang (IJCV 2008): the rows of both parts and the shift between their means
// together span the scatter of the whole.
Scatter merge_scatters(const Scatter& one, const Scatter& other) {
  const double weight = one.weight + other.weight;
  const Eigen::RowVectorXf shift = other.mean - one.mean;
  const auto factor = static_cast<float>(std::sqrt(one.weight * other.weight / weight));
  const auto fill = [=, parts = std::array{one.rows, other.rows}](int first, Part part) {
    Eigen::Index row = 0;
    for (const LazyMatrix& source : parts) {
      source.fill(first, part.middleRows(row, source.rows));
      row += source.rows;
    }
    part.row(row) = factor * shift.segment(first, part.cols());
  };
  return {one.mean + static_cast<float>(other.weight / weight) * shift,
          {one.rows.rows + other.rows.rows + 1, one.rows.columns, fill},
          weight,
          one.discarded + other.discarded};
}

Eigen::MatrixXd compute_column_gram(const LazyMatrix& rows, int threads) {
  Rows<float> matrix(rows.rows, rows.columns);
  rows.fill(0, matrix);
  const Rows<float> columns = matrix.transpose();
  return compute_gram(make_lazy_matrix(view(columns)), {}, threads);
}

Pca compute_principal_axes(const Scatter& scatter, const PcaOptions& options) {
  const LazyMatrix& rows = scatter.rows;
  // The smaller of the two Gram matrices has the same eigenvalues.
  const bool is_tall = is_narrow(rows.columns, options) && rows.rows > rows.columns;
  const Eigen::MatrixXd matrix = is_tall ? compute_column_gram(rows, options.threads)
                                         : compute_gram(rows, options.weights, options.threads);
  require(matrix.allFinite(),
          "the samples hold a value that is not finite, or too large to square");
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(matrix);
  const Eigen::VectorXd values = solver.eigenvalues().reverse();

  // Smaller eigenvalues are rounding error of the float products.
  const auto rank = (values.array() > 1e-6 * values[0] + 1e-30).count();
  const int modes = std::min(options.max_modes, static_cast<int>(rank));
  Rows<float> vectors =
      solver.eigenvectors().rowwise().reverse().leftCols(modes).transpose().cast<float>();
  Pca result;
  Matrix basis(modes, rows.columns);
  if (is_tall) {
    std::copy_n(vectors.data(), vectors.size(), basis.values.begin());
  } else {
    vectors.array().colwise() *= values.head(modes).array().rsqrt().cast<float>();
    multiply(view(vectors), rows, basis.values, options.threads);
  }
  for (int k = 0; k < modes; ++k) {
    Eigen::Map<Eigen::VectorXf> mode(basis.row(k), rows.columns);
    // The tolerance breaks ties, as in a symmetric mode, independently of rounding.
    const float threshold = 0.999F * mode.cwiseAbs().maxCoeff();
    if (*std::ranges::find_if(mode, [&](float value) { return std::abs(value) >= threshold; }) < 0)
      mode = -mode;
    result.variances.push_back(static_cast<float>(values[k] / scatter.weight));
  }
  result.basis = std::move(basis);
  result.mean.assign(scatter.mean.begin(), scatter.mean.end());
  result.samples = scatter.weight;
  result.total_variance = (matrix.trace() + scatter.discarded) / scatter.weight;
  return result;
}

Pca add_batch(const Pca& model, MatrixView samples, const PcaOptions& options) {
  const double before = model.samples * std::pow(1 - options.forgetting, samples.rows);
  const Scatter added = compute_scatter(samples, options);
  return compute_principal_axes(
      before > 0 ? merge_scatters(compute_scatter(model, before), added) : added, options);
}

void validate_options(const PcaOptions& options) {
  require_range("max_modes", options.max_modes, 0, limits::modes);
  require_range("forgetting", options.forgetting, 0.0, 0.999);
  require(std::ranges::all_of(options.weights, [](float weight) { return weight >= 0; }),
          "weights must not be negative");
}

}  // namespace

Pca merge_pca(const Pca& one, const Pca& other, const PcaOptions& options) {
  validate_options(options);
  if (one.samples == 0 || other.samples == 0)
    return (one.samples == 0 ? other : one).truncated(options.max_modes);
  require(!one.mean.empty(), "a model has samples, but no mean");
  one.validate(one.mean.size());
  other.validate(one.mean.size());
  return compute_principal_axes(
      merge_scatters(compute_scatter(one, one.samples), compute_scatter(other, other.samples)),
      options);
}

Pca update_pca(const Pca& model, MatrixView samples, const PcaOptions& options) {
  require(samples.data != nullptr && samples.rows > 0 && samples.columns > 0,
          "PCA needs at least one sample");
  validate_options(options);
  if (model.samples != 0 || model.basis.rows != 0) model.validate(samples.columns);
  if (samples.rows <= max_batch_rows || is_narrow(samples.columns, options))
    return add_batch(model, samples, options);

  PcaOptions extended = options;  // extra modes reduce the truncation error between chunks
  extended.max_modes = std::min(limits::modes, 2 * options.max_modes + 16);
  Pca result = model;
  constexpr int chunk_size = max_batch_rows / 2;
  for (int start = 0; start < samples.rows; start += chunk_size) {
    const int count = std::min(chunk_size, samples.rows - start);
    result = add_batch(result, {samples.row(start).data(), count, samples.columns}, extended);
  }
  return result.truncated(options.max_modes);
}

Pca pca(MatrixView samples, const PcaOptions& options) { return update_pca({}, samples, options); }

}  // namespace autoaam
