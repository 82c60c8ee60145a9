// What model format 4 adds: block quantisation and the static scene.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "checks.hpp"

using namespace autoaam;

namespace {

SharedMatrix quantize_matrix(const SharedMatrix& source) {
  Matrix matrix(source.rows, source.columns);
  std::ranges::copy(source.values, matrix.values.begin());
  quantize_blocks(matrix.values);
  return matrix;
}

// Three blocks of very different magnitudes, of which the last is partial.
void test_quantization_error_is_relative_to_each_block() {
  const auto get_magnitude = [](int index) { return std::array{1e-3, 1.0, 1e3}[index / 32]; };
  std::vector<float> original(70);
  for (int i = 0; i < std::ssize(original); ++i)
    original[i] = static_cast<float>(get_magnitude(i) * std::sin(i));
  std::vector<float> quantized = original;
  quantize_blocks(quantized);
  check(quantized != original);
  for (int i = 0; i < std::ssize(original); ++i)
    check(std::abs(quantized[i] - original[i]) <= get_magnitude(i) / 127);

  std::vector<float> requantized = quantized;
  quantize_blocks(requantized);
  check(requantized == quantized);
}

void test_model_file_stores_matrices_exactly(const Model& model) {
  Model quantized = model;
  quantized.appearance.pca.basis = quantize_matrix(model.appearance.pca.basis);
  for (const Model& original : {model, quantized}) {
    const Model loaded = Model::from_bytes(original.to_bytes());
    check(std::ranges::equal(loaded.appearance.pca.basis.values,
                             original.appearance.pca.basis.values));
  }
  const std::size_t saved_bytes = model.to_bytes().size() - quantized.to_bytes().size();
  const std::size_t value_count = model.appearance.pca.basis.values.size();
  check(saved_bytes > 2 * value_count && saved_bytes < 3 * value_count);
}

constexpr int ramp_size = 24;

// A striped bar in rows 10 to 12, and NaN elsewhere.
Matrix make_overlay() {
  Matrix overlay(ramp_size, ramp_size);
  std::ranges::fill(overlay.values, NAN);
  for (int i = 10 * ramp_size; i < 13 * ramp_size; ++i) overlay.values[i] = i % 2 == 0 ? 0 : 250;
  return overlay;
}

void test_overlay_is_inpainted_only_if_present() {
  const StaticScene scene{.overlay = make_overlay()};
  std::vector<float> ramp;
  for (int y = 0; y < ramp_size; ++y) ramp.insert(ramp.end(), ramp_size, 5.F * y);
  std::vector<float> covered = ramp;
  for (std::size_t i = 0; i < covered.size(); ++i) {
    if (!std::isnan(scene.overlay.values[i])) covered[i] = scene.overlay.values[i];
  }
  const auto inpaint = [&](const std::vector<float>& pixels) {
    return scene.inpaint_overlay(ImageView::planar(pixels.data(), ramp_size, ramp_size, 1));
  };

  const SampledImage inpainted = inpaint(covered);
  const std::span pixels(static_cast<const float*>(inpainted.pixels.data), ramp.size());
  check(std::ranges::equal(pixels, ramp, [](float a, float b) { return std::abs(a - b) < 1e-3; }));
  check(covered != ramp);  // the input is not modified
  check(inpaint(ramp).pixels.data == ramp.data());
}

}  // namespace

Model add_format_4_fields(Model model) {
  model.appearance.pca.basis = quantize_matrix(model.appearance.pca.basis);
  model.scene = {.overlay = make_overlay(), .background = Matrix(ramp_size, ramp_size)};
  model.thresholds = make_status_thresholds(0.9, 0.5, 0.1);
  return model;
}

void run_format_tests(const Model& model) {
  test_quantization_error_is_relative_to_each_block();
  test_model_file_stores_matrices_exactly(model);
  test_overlay_is_inpainted_only_if_present();
}
