#include "autoaam/landmarks.hpp"

#include <pybind11/complex.h>
#include <pybind11/functional.h>

#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

template <class Owner>
auto make_shape_getter(Shape Owner::* member) {
  return [member](const Owner& owner) { return to_array(owner.*member); };
}

template <class Owner>
auto make_shape_setter(Shape Owner::* member) {
  return [member](Owner& owner, const Doubles& points) { owner.*member = to_points(points); };
}

void bind_landmark_model(py::module_& module) {
  module.def(
      "fit_pose",
      [](const Doubles& reference, const Doubles& points) {
        return fit_pose(to_points(reference), to_points(points));
      },
      "reference"_a, "points"_a);
  bind_value<ObjectFrame>(module, "ObjectFrame")
      .def_property("reference", make_shape_getter(&ObjectFrame::reference),
                    make_shape_setter(&ObjectFrame::reference))
      .def_property("exemplars", make_shape_getter(&ObjectFrame::exemplars),
                    make_shape_setter(&ObjectFrame::exemplars))
      .def_readwrite("normalizes_pose", &ObjectFrame::normalizes_pose)
      .def_readwrite("search_poses", &ObjectFrame::search_poses)
      .def_readwrite("size_exponent", &ObjectFrame::size_exponent)
      .def_readwrite("exemplar_errors", &ObjectFrame::exemplar_errors)
      .def_readwrite("symmetric_indices", &ObjectFrame::symmetric_indices)
      .def(
          "estimate_pose",
          [](const ObjectFrame& frame, const Doubles& points, double image_diagonal) {
            return frame.estimate_pose(to_points(points), image_diagonal);
          },
          "points"_a, "image_diagonal"_a);
  bind_value<Calibration>(module, "Calibration")
      .def("copy", [](const Calibration& calibration) { return calibration; })
      .def_readwrite("prior_errors", &Calibration::prior_errors)
      .def_readwrite("outlier_rates", &Calibration::outlier_rates)
      .def_readwrite("error_floors", &Calibration::error_floors)
      .def_readwrite("visibility_gains", &Calibration::visibility_gains)
      .def_readwrite("prior_scale", &Calibration::prior_scale)
      .def_readwrite("mode_deviation", &Calibration::mode_deviation)
      .def_readwrite("typical_support", &Calibration::typical_support)
      .def_readwrite("prior_reliability", &Calibration::prior_reliability)
      .def_readwrite("min_relocation_support", &Calibration::min_relocation_support)
      .def_readwrite("error_gain", &Calibration::error_gain);
  py::class_<LandmarkStage>(module, "LandmarkStage")
      .def(py::init<Network, double, Calibration>(), "network"_a, "cell_size"_a, "calibration"_a)
      .def_readonly("network", &LandmarkStage::network)
      .def_readonly("cell_size", &LandmarkStage::cell_size)
      .def_readonly("calibration", &LandmarkStage::calibration);
  py::class_<LandmarkModel>(module, "LandmarkModel")
      .def(py::init<ObjectFrame, std::vector<LandmarkStage>>(), "frame"_a, "stages"_a)
      .def_readonly("frame", &LandmarkModel::frame)
      .def_readonly("stages", &LandmarkModel::stages);
  auto model_class = py::reinterpret_borrow<py::class_<Model>>(module.attr("Model"));
  for (const auto& [name, member] : {std::pair{"landmarks", &Model::landmarks},
                                     std::pair{"token_landmarks", &Model::token_landmarks}}) {
    model_class.def_property(
        name, [field = member](const Model& model) { return (model.*field).get(); },
        [field = member](Model& model, const LandmarkModel* value) {
          model.*field = value == nullptr ? nullptr : std::make_shared<const LandmarkModel>(*value);
        },
        py::return_value_policy::copy);
  }
}

void bind_posterior(py::module_& module) {
  bind_value<Landmarks>(module, "Landmarks")
      .def_property("points", make_shape_getter(&Landmarks::points),
                    make_shape_setter(&Landmarks::points))
      .def_readwrite("uncertainty", &Landmarks::uncertainty)
      .def_readwrite("visibility", &Landmarks::visibility)
      .def_readwrite("object_size", &Landmarks::object_size)
      .def_readwrite("is_found", &Landmarks::is_found)
      .def_readwrite("is_relocated", &Landmarks::is_relocated)
      .def_readwrite("is_mirrored", &Landmarks::is_mirrored);
  py::class_<Posterior>(module, "Posterior")
      .def_readonly("object_size", &Posterior::object_size)
      .def_readonly("support", &Posterior::support)
      .def_readonly("is_relocated", &Posterior::is_relocated)
      .def_readonly("is_mirrored", &Posterior::is_mirrored)
      .def(
          "set_annotations",
          [](Posterior& posterior, const Doubles& annotations) {
            const Shape points = to_points(annotations);
            for (std::size_t k = 0; k < points.size(); ++k) {
              if (!std::isnan(points[k].x)) posterior.landmarks.at(k).modes = {{1, points[k], 0}};
            }
          },
          "annotations"_a);
  module.def("estimate_landmarks", &estimate_landmarks, "posterior"_a);
  module.def("smooth_trajectories", &smooth_trajectories, "posteriors"_a,
             py::call_guard<py::gil_scoped_release>());
}

}  // namespace

void bind_landmarks(py::module_& module) {
  module.attr("MIN_FOUND_SUPPORT") = min_found_support;
  bind_landmark_model(module);
  bind_posterior(module);
  py::class_<Detection>(module, "Detection")
      .def_readonly("presence", &Detection::presence)
      .def_readonly("support", &Detection::support)
      .def_readonly("is_relocated", &Detection::is_relocated);
  module.def("fuse_detection", &fuse_detection, "detection"_a, "frame"_a, "calibration"_a,
             "cell_size"_a);
  py::class_<LandmarkLocator>(module, "LandmarkLocator")
      .def(py::init<LandmarkModel>(), "model"_a)
      .def(
          "get_finest_step",
          [](const LandmarkLocator& locator, const Doubles& prior, double image_diagonal) {
            return locator.get_finest_step(to_points(prior), image_diagonal);
          },
          "prior"_a, "image_diagonal"_a)
      .def(
          "locate",
          [](const LandmarkLocator& locator, const Pyramid& image, const Doubles& prior,
             const std::optional<Doubles>& previous, const TokenSource& tokens) {
            const Shape points = to_points(prior);
            const Shape earlier = previous ? to_points(*previous) : Shape{};
            return call_without_gil([&] { return locator.locate(image, points, earlier, tokens); });
          },
          "image"_a, "prior"_a, "previous"_a, "tokens"_a)
      .def(
          "detect",
          [](const LandmarkLocator& locator, std::size_t stage_index, const Pyramid& image,
             const Doubles& prior, const TokenSource& tokens) {
            const Shape points = to_points(prior);
            return call_without_gil(
                [&] { return locator.detect(stage_index, image, points, {}, tokens); });
          },
          "stage_index"_a, "image"_a, "prior"_a, "tokens"_a);
}

}  // namespace autoaam::bindings
