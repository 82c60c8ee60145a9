// The C++ interface on its own, also as a workload for the sanitisers. Argument: the saved model of
// squares in tests/data. The numerical tests are in Python.
#include <algorithm>
#include <autoaam/autoaam.hpp>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <random>
#include <string_view>

#include "checks.hpp"

using namespace autoaam;

namespace {

double compute_max_distance(const Shape& a, const Shape& b) {
  double result = 0;
  for (std::size_t v = 0; v < a.size(); ++v)
    result = std::max(result, std::hypot(a[v].x - b[v].x, a[v].y - b[v].y));
  return result;
}

constexpr int image_size = 48;
Code make_example_code() { return {Pose{25, 23, 1.1, 0.15}, {}, {300, -200, 100}}; }

ImageView view_image(const Frame::Rendering& rendering) {
  return ImageView::packed(rendering.pixels.data(), rendering.width, rendering.height,
                           PixelType::float32, ChannelOrder::grey);
}

void test_fit_recovers_decoded_shape(const Model& model) {
  const Frame::Rendering rendering = model.decode(make_example_code(), image_size, image_size);
  for (const auto algorithm :
       {Algorithm::project_out, Algorithm::alternating, Algorithm::simultaneous}) {
    for (const bool robust : {false, true}) {
      const Fitter fitter(
          model,
          {.algorithm = algorithm, .robust = robust, .subsample = robust ? 2 : 1, .staged = false});
      const std::vector<ImageView> images(3, view_image(rendering));
      const std::vector<Start> starts = {Search{}, Box{5, 3, 40, 40},
                                         model.shape_of(make_example_code())};
      for (const Fit& fit : fitter.fit(images, starts, 2)) {
        check(compute_max_distance(fit.shape, model.shape_of(make_example_code())) < 0.5 &&
              fit.points.size() == 9 && fit.rms_error < 8);
      }
    }
  }
}

void test_tracker_redetects_lost_object(const Model& model) {
  constexpr int frame_size = 3 * image_size;
  Tracker tracker(model);
  const auto track = [&](double x, bool searched) {
    Code code = make_example_code();
    code.pose = {x, 60, 1.1, 0.15};
    const Fit fit = tracker.track(view_image(model.decode(code, frame_size, frame_size)));
    check(fit.found && fit.searched == searched &&
          compute_max_distance(fit.shape, model.shape_of(code)) < 3);
  };
  track(30, true);
  track(32, false);
  const Frame::Rendering blank{
      frame_size, frame_size, 1, std::vector<float>(std::size_t{frame_size} * frame_size), {}};
  const Fit lost = tracker.track(view_image(blank));
  check(!lost.found && lost.stop_reason == StopReason::lost);
  track(110, true);
}

void test_pyramid_reads_any_strides() {
  // Upside down, with padded rows and a fourth channel.
  constexpr int width = 5, height = 3, stride = 4 * width + 3;
  std::vector<std::uint8_t> bytes(std::size_t{stride} * height);
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(i);
  const ImageView image{&bytes[2UL * stride], width,   height, PixelType::uint8,
                        ChannelOrder::bgr,    -stride, 4,      1};
  const Pyramid colour(image, {.channels = 3});
  const float* planes = colour.select_level(1).planes.get();
  check(planes[1] == 2 * stride + 6 && planes[2 * width * height + width] == stride);
  check(std::abs(Pyramid(image, {}).select_level(1).planes[0] - (2 * stride + 2 * 0.299 + 0.587)) <
        1e-3);
}

void test_aligner_recovers_free_vertices(const Model& model) {
  const Frame frame(model.mesh, 1);
  const Frame::Rendering rendering = model.decode(make_example_code(), image_size, image_size);
  const Pyramid image(view_image(rendering), {});
  const Shape truth = model.shape_of(make_example_code());
  std::vector<float> target(frame.mask().size() * count_planes(Features::gradients, 1));
  frame.warp(image, truth, Features::gradients, target);
  Smoothness springs;
  for (const Triangle& t : model.mesh.triangles) {
    for (int i = 0; i < 3; ++i) {
      const int a = t[i], b = t[(i + 1) % 3];
      springs.stiffness.insert(springs.stiffness.end(),
                               {{a, a, 1}, {b, b, 1}, {a, b, -1}, {b, a, -1}});
    }
  }
  Shape start = truth;
  for (Point& p : start) p.x += 1;
  const Aligner aligner(frame, springs, {.robust = {.width = 3, .floor = 0.2, .blur = 2}});
  check(compute_max_distance(
            aligner.align({.image = &image, .start = start, .target = target}).shape, truth) < 0.1);
  check(throws_error([&] { return aligner.align({.image = &image, .start = start}); }));
  check(throws_error([&] { return aligner.align({.start = start, .target = target}); }));
  springs.stiffness.push_back({-1, 0, 1});
  check(throws_error([&] { return Aligner(frame, springs, {}); }));
}

void test_rasterisation_and_incremental_pca() {
  const Mesh square{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}, {{0, 1, 2}, {0, 2, 3}}};
  int pixels = 0;
  for (const Span& span : square.rasterise(square.vertices, 3, 9)) pixels += span.end - span.begin;
  check(pixels == 12);

  const std::vector<float> rows = {0, 0, 3, 4, 6, 8};
  Pca line;
  for (std::size_t i = 0; i < 3; ++i) line = update_pca(line, {&rows[2 * i], 1, 2}, {});
  check(line.basis.rows == 1 && std::abs(line.variances[0] - 50.0 / 3) < 1e-3 &&
        std::abs(line.basis.values[1] - 0.8) < 1e-5);
  const Pca merged = merge_pca(pca({rows.data(), 2, 2}, {}), pca({&rows[4], 1, 2}, {}), {});
  check(merged.samples == 3 && std::abs(merged.variances.at(0) - 50.0 / 3) < 1e-3);
  check(throws_error([&] { return merge_pca(line, pca({rows.data(), 2, 3}, {}), {}); }));
  check(throws_error([&] { return update_pca(line, {rows.data(), 2, 3}, {}); }));
  check(throws_error([&] { return pca({}, {}); }));
  check(throws_error(
      [&] { return Mesh{square.vertices, {{0, 1, 9}}}.rasterise(square.vertices, 3, 3); }));
}

// Sizes that leave every kind of remainder in the blocks of a matrix product.
void test_pca_round_trip_at_any_size() {
  std::mt19937 random(0);  // NOLINT(bugprone-random-generator-seed): a repeatable test
  for (const auto& [rows, columns] : {std::pair{3, 5}, {7, 33}, {37, 211}, {101, 1103}}) {
    Matrix samples(rows, columns);
    for (float& value : samples.values) value = static_cast<float>(random() % 256);
    const Pca model = pca(samples.view(), {.max_modes = rows});
    const std::span<const float> last = samples.view().row(rows - 1);
    check(std::ranges::equal(model.decode(model.encode(last)), last,
                             [](float a, float b) { return std::abs(a - b) < 0.01; }));
  }
}

void test_invalid_arguments_throw(const Model& model) {
  const Fitter fitter(model);
  const Frame::Rendering rendering = model.decode({}, image_size, image_size);
  check(throws_error([&] { return fitter.fit(ImageView{}); }));
  check(throws_error([&] { return fitter.fit(view_image(rendering), Shape(2)); }));
  check(throws_error([&] { return fitter.fit(view_image(rendering), Box{0, 0, NAN, 9}); }));
  check(throws_error([&] { return Fitter(model, {.max_iterations = -1}); }));
  check(throws_error([&] { return Fitter(Model{}); }));
  check(throws_error([&] { return Model{}.decode({}, image_size, image_size); }));
  check(throws_error([&] { return model.decode({}, -1, image_size); }));
  check(throws_error(
      [&] { return model.decode({Pose{NAN, 0, 1, 0}, {}, {}}, image_size, image_size); }));
  check(throws_error([&] { return Model::load("no such file"); }));
}

void test_save_and_load_with_unicode_path(const Model& model) {
  std::filesystem::path path = u8"\u7fc5-";
  path += kernel_name();  // the tests of the kernel sets run concurrently
  model.save(path);
  model.save(path);  // replaces an existing file
  check(Model::load(path).to_bytes() == model.to_bytes());
  std::filesystem::remove(path);
  std::string message;
  try {
    static_cast<void>(Model::load(path));
  } catch (const Error& error) {
    message = error.what();
  }
  check(message.starts_with("\xe7\xbf\x85"));  // in UTF-8
}

// A damaged file must be rejected, or else be safe to use.
void test_damaged_files_are_rejected_or_usable(const Model& model, int copy_count) {
  const std::vector<std::byte> original = model.to_bytes();
  const Frame::Rendering rendering = model.decode(make_example_code(), image_size, image_size);
  std::uint64_t header = 0;
  std::memcpy(&header, original.data(), sizeof header);
  std::mt19937 random(0);  // NOLINT(bugprone-random-generator-seed): a repeatable test
  int rejected_count = 0;
  for (int copy_index = 0; copy_index < copy_count; ++copy_index) {
    std::vector<std::byte> bytes = original;
    // In turn: the header, the header with digits, the mesh that follows it, and anywhere.
    const std::size_t byte_range =
        std::array<std::size_t, 4>{header, header, header + 4000, bytes.size()}[copy_index % 4];
    for (unsigned edit = 0; edit <= random() % 3; ++edit) {
      bytes[random() % byte_range] =
          static_cast<std::byte>(copy_index % 4 == 1 ? '0' + random() % 10 : random());
    }
    rejected_count += static_cast<int>(throws_error([&] {
      const Model damaged = Model::from_bytes(bytes);
      return damaged.decode(Fitter(damaged, {.max_iterations = 2}).fit(view_image(rendering)).code,
                            image_size, image_size);
    }));
  }
  check(rejected_count > copy_count / 3 && rejected_count < copy_count);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) throw Error("usage: core_tests FORMAT_1_MODEL FORMAT_2_MODEL DAMAGED_COPIES");
  const char* requested_kernels = std::getenv("AUTOAAM_KERNELS");
  if (requested_kernels != nullptr && std::string_view(requested_kernels) != kernel_name()) {
    std::cout << "skipped: the CPU lacks " << requested_kernels << '\n';
    return AUTOAAM_SKIP_STATUS;
  }
  const Model model = Model::load(argv[1]);
  for (const Model& stored_model : {model, Model::load(argv[2])}) {
    test_fit_recovers_decoded_shape(stored_model);
    test_tracker_redetects_lost_object(stored_model);
    test_damaged_files_are_rejected_or_usable(stored_model, std::stoi(argv[3]));
  }
  test_damaged_files_are_rejected_or_usable(add_format_4_fields(Model::load(argv[2])),
                                            std::stoi(argv[3]));
  run_format_tests(model);
  run_network_tests();
  test_pyramid_reads_any_strides();
  test_aligner_recovers_free_vertices(model);
  test_rasterisation_and_incremental_pca();
  test_pca_round_trip_at_any_size();
  test_invalid_arguments_throw(model);
  test_save_and_load_with_unicode_path(model);
  std::cout << passed << " passed, " << failed << " failed\n";
  return failed == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
