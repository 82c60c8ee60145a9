#include "arrays.hpp"
#include "autoaam/network_trainer.hpp"

namespace autoaam::bindings {

void bind_network(py::module_& module) {
  module.attr("HEATMAP_STRIDE") = heatmap_stride;
  module.attr("HEATMAP_ALIGNMENT") = heatmap_alignment;
  py::class_<Network>(module, "Network")
      .def(py::init([](int point_count, int token_depth, const Floats& weights) {
             return Network{point_count, token_depth, to_vector(weights)};
           }),
           "point_count"_a, "token_depth"_a, "weights"_a)
      .def_static("initialize", &Network::initialize, "point_count"_a, "token_depth"_a, "seed"_a)
      .def_readonly("point_count", &Network::point_count)
      .def_readonly("token_depth", &Network::token_depth)
      .def_property_readonly("weights",
                             [](const Network& network) { return to_array(network.weights); });
  py::class_<TokenMap>(module, "TokenMap")
      .def(py::init([](const SimilarityTransform& transform, int columns, const Floats& tokens) {
             return TokenMap{transform, columns, to_matrix(tokens)};
           }),
           "transform"_a, "columns"_a, "tokens"_a);
  py::class_<NetworkInput>(module, "NetworkInput")
      .def(py::init<Pyramid, SimilarityTransform, std::optional<TokenMap>>(), "image"_a,
           "transform"_a, "tokens"_a = py::none());
  py::class_<TrainingExample>(module, "TrainingExample")
      .def(py::init([](NetworkInput input, Pyramid thumbnail, const Doubles& points,
                       std::vector<bool> is_hidden) {
             return TrainingExample{std::move(input), std::move(thumbnail), to_points(points),
                                    std::move(is_hidden)};
           }),
           "input"_a, "thumbnail"_a, "points"_a, "is_hidden"_a);
  bind_value<Augmentation>(module, "Augmentation")
      .def_readwrite("columns", &Augmentation::columns)
      .def_readwrite("rows", &Augmentation::rows)
      .def_readwrite("max_rotation", &Augmentation::max_rotation)
      .def_readwrite("max_log_scale", &Augmentation::max_log_scale)
      .def_readwrite("max_shear", &Augmentation::max_shear)
      .def_readwrite("elastic_deviation", &Augmentation::elastic_deviation)
      .def_readwrite("photometric_strength", &Augmentation::photometric_strength)
      .def_readwrite("occlusion_probability", &Augmentation::occlusion_probability)
      .def_readwrite("background_fraction", &Augmentation::background_fraction)
      .def_readwrite("patch_displacements", &Augmentation::patch_displacements)
      .def_readwrite("reflected_indices", &Augmentation::reflected_indices)
      .def_property(
          "reflection_normal",
          [](const Augmentation& augmentation) {
            return std::pair{augmentation.reflection_normal.x, augmentation.reflection_normal.y};
          },
          [](Augmentation& augmentation, std::pair<double, double> normal) {
            augmentation.reflection_normal = {normal.first, normal.second};
          });
  py::class_<NetworkTrainer>(module, "NetworkTrainer")
      .def(py::init<const Network&, std::vector<TrainingExample>, Augmentation, std::uint64_t>(),
           "network"_a, "examples"_a, "augmentation"_a, "seed"_a)
      .def(
          "run_step",
          [](NetworkTrainer& trainer, const std::vector<int>& example_indices, int batch_size,
             double learning_rate, double average_decay, int threads) {
            return trainer.run_step(example_indices, {batch_size, learning_rate, average_decay},
                                    threads);
          },
          "example_indices"_a, "batch_size"_a, "learning_rate"_a, "average_decay"_a, "threads"_a,
          py::call_guard<py::gil_scoped_release>())
      .def("get_network", &NetworkTrainer::get_network);
  module.def(
      "compute_loss_gradient",
      [](const Network& network, const Floats& pixels, const Floats& tokens, const Doubles& points,
         const std::vector<bool>& is_hidden) {
        const LossGradient result = compute_loss_gradient(
            network, view_matrix(pixels), view_matrix(tokens), to_points(points), is_hidden);
        return py::make_tuple(result.loss, to_array(result.gradient),
                              convert_matrix(result.heatmaps));
      },
      "network"_a, "pixels"_a, "tokens"_a, "points"_a, "is_hidden"_a);
}

}  // namespace autoaam::bindings
