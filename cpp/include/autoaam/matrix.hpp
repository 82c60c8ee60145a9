#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "autoaam/export.hpp"

namespace autoaam {

/// A non-owning view of row-major floats.
struct MatrixView {
  const float* data = nullptr;
  int rows = 0;
  int columns = 0;

  [[nodiscard]] std::span<const float> row(int index) const {
    const auto length = static_cast<std::size_t>(columns);
    return {data + index * length, length};
  }
};

/// Row-major floats.
struct Matrix {
  int rows = 0;
  int columns = 0;
  std::vector<float> values;

  Matrix() = default;
  Matrix(int row_count, int column_count)
      : rows(row_count), columns(column_count), values(static_cast<std::size_t>(rows) * columns) {}

  [[nodiscard]] MatrixView view() const { return {values.data(), rows, columns}; }
  [[nodiscard]] float* row(int index) {
    return values.data() + static_cast<std::size_t>(index) * columns;
  }
};

/// Immutable row-major floats, so that copies can share them.
class SharedMatrix {
 public:
  int rows = 0;
  int columns = 0;
  std::span<const float> values;

  SharedMatrix() = default;
  SharedMatrix(Matrix matrix) : rows(matrix.rows), columns(matrix.columns) {
    owner_ = std::make_shared<const std::vector<float>>(std::move(matrix.values));
    values = *owner_;
  }
  // Declaring these suppresses the moves, which would separate `values` from its owner.
  SharedMatrix(const SharedMatrix&) = default;
  SharedMatrix& operator=(const SharedMatrix&) = default;

  [[nodiscard]] MatrixView view() const { return {values.data(), rows, columns}; }
  [[nodiscard]] const float* row(int index) const { return view().row(index).data(); }

 private:
  std::shared_ptr<const std::vector<float>> owner_;
};

/// "avx512", "avx2" or "baseline": the build of the pixel loops that this process runs.
AUTOAAM_VISIBLE const char* kernel_name();

}  // namespace autoaam
