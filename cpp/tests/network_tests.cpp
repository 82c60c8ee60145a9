// Training, localisation and trajectories through the C++ interface.
#include <autoaam/landmarks.hpp>
#include <autoaam/network_trainer.hpp>
#include <cmath>

#include "checks.hpp"

using namespace autoaam;

namespace {

constexpr int spot_image_size = 48;
constexpr int step_count = 40;

double measure_distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

Pyramid render_spot(Point centre) {
  std::vector<float> pixels;
  for (int y = 0; y < spot_image_size; ++y) {
    for (int x = 0; x < spot_image_size; ++x) {
      const double distance = measure_distance({1.0 * x, 1.0 * y}, centre);
      pixels.push_back(static_cast<float>(20 + 200 * std::exp(-distance * distance / 18)));
    }
  }
  return {ImageView::planar(pixels.data(), spot_image_size, spot_image_size, 1), {}};
}

Network train_network(int steps, int threads) {
  std::vector<TrainingExample> examples;
  for (const Point centre : {Point{20, 22}, Point{27, 25}})
    examples.push_back(
        {{render_spot(centre), {4, {24, 24}}}, render_spot(centre), {centre}, {false}});
  const Augmentation augmentation{.columns = 8,
                                  .rows = 8,
                                  .occlusion_probability = 0.2,
                                  .background_fraction = 0.1,
                                  .patch_displacements = {1},
                                  .reflected_indices = {0}};
  NetworkTrainer trainer(Network::initialize(1, 0, 0), examples, augmentation, 0);
  for (int step = 0; step < steps; ++step)
    trainer.run_step(std::array{0, 1}, {.batch_size = 2, .average_decay = 0.5}, threads);
  return trainer.get_network();
}

void test_trained_network_corrects_the_prior() {
  const Calibration calibration{.prior_errors = {0.1},
                                .outlier_rates = {0.1},
                                .error_floors = {0.01},
                                .visibility_gains = {0},
                                .typical_support = 0.5};
  LandmarkModel model{{.reference = {{0, 0}},
                       .search_poses = {{40}},
                       .size_exponent = 0,
                       .exemplars = {{0, 0}},
                       .exemplar_errors = {0.1}},
                      {{train_network(step_count, 1), 0.1, calibration}}};
  const Point expected{30, 17};
  const Posterior posterior = LandmarkLocator(model).locate(render_spot(expected), {{24, 22}});
  check(measure_distance(estimate_landmarks(posterior).points[0], expected) < 3);
  model.stages[0].network.weights.pop_back();
  check(throws_error([&] { return LandmarkLocator(model); }));
}

// Two modes 40 pixels apart, as for a left and a right paw. One frame prefers the wrong one.
void test_trajectory_does_not_jump_to_its_twin() {
  std::vector<Posterior> frames;
  for (int t = 0; t < 9; ++t) {
    const double weight = t == 4 ? 0.1 : 0.95;
    const LandmarkPosterior landmark{{{weight, {1.0 * t, 0}, 1}, {1 - weight, {t + 40.0, 0}, 1}}};
    frames.push_back({{landmark}, 100});
  }
  check(estimate_landmarks(frames[4]).points[0].x > 40);
  check(measure_distance(smooth_trajectories(frames)[4].points[0], {4, 0}) < 1);
  TrajectoryFilter filter;
  for (int t = 0; t < 9; ++t) {
    const Point filtered = estimate_landmarks(filter.filter_modes(frames[t])).points[0];
    check(measure_distance(filtered, {1.0 * t, 0}) < 2);
  }
}

void test_smoothing_reduces_jitter() {
  std::vector<Posterior> frames(20);
  for (std::size_t t = 0; t < frames.size(); ++t)
    frames[t] = {{{{{1, {t % 2 == 0 ? 0.5 : -0.5, 0}, 4}}}}, 100};
  check(std::abs(smooth_trajectories(frames)[10].points[0].x) < 0.25);
}

}  // namespace

void run_network_tests() {
  check(train_network(2, 1).weights == train_network(2, 2).weights);
  test_trained_network_corrects_the_prior();
  test_trajectory_does_not_jump_to_its_twin();
  test_smoothing_reduces_jitter();
}
