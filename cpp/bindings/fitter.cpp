#include <pybind11/native_enum.h>

#include "arrays.hpp"

namespace autoaam::bindings {

void bind_fitter(py::module_& module) {
  py::native_enum<Algorithm>(module, "Algorithm", "enum.Enum")
      .value("project_out", Algorithm::project_out)
      .value("alternating", Algorithm::alternating)
      .value("simultaneous", Algorithm::simultaneous)
      .finalize();
  module.def("compute_pose_cost", py::vectorize(&compute_pose_cost), "log_size"_a, "angle"_a);
  bind_value<FitOptions>(module, "FitOptions")
      .def_readwrite("algorithm", &FitOptions::algorithm)
      .def_readwrite("max_iterations", &FitOptions::max_iterations)
      .def_readwrite("tolerance", &FitOptions::tolerance)
      .def_readwrite("robust", &FitOptions::robust)
      .def_readwrite("shape_prior", &FitOptions::shape_prior)
      .def_readwrite("appearance_prior", &FitOptions::appearance_prior)
      .def_readwrite("subsample", &FitOptions::subsample)
      .def_readwrite("staged", &FitOptions::staged)
      .def_readwrite("use_network", &FitOptions::use_network);
  py::class_<Fit, MeshFit>(module, "Fit")
      .def_readonly("code", &Fit::code)
      .def_property_readonly("points", [](const Fit& fit) { return to_array(fit.points); })
      .def_readonly("point_uncertainty", &Fit::point_uncertainty)
      .def_readonly("point_visibility", &Fit::point_visibility)
      .def_readonly("rms_error", &Fit::rms_error);
  py::class_<Fitter>(module, "Fitter")
      .def(py::init<Model, const FitOptions&>(), "model"_a, "options"_a,
           py::call_guard<py::gil_scoped_release>())
      .def(
          "fit",
          [](const Fitter& fitter, const SampledImage& image, const py::object& start) {
            const Start hint = to_start(start);
            return call_without_gil([&] { return fitter.fit(image, hint); });
          },
          "image"_a, "start"_a)
      .def(
          "fit_many",
          [](const Fitter& fitter, const std::vector<py::array>& images, const py::list& starts,
             int threads) {
            std::vector<ImageView> views;
            std::vector<Start> from;
            views.reserve(images.size());
            for (const py::array& image : images) views.push_back(view_image(image));
            for (const py::handle& start : starts) from.push_back(to_start(start));
            return call_without_gil([&] { return fitter.fit(views, from, threads); });
          },
          "images"_a, "starts"_a, "threads"_a)
      .def(
          "fit_pyramids",
          [](const Fitter& fitter, const std::vector<const Pyramid*>& images,
             const std::vector<Doubles>& starts, int threads) {
            const std::vector<Shape> shapes = to_shapes(starts);
            return call_without_gil([&] { return fitter.fit(images, shapes, threads); });
          },
          "images"_a, "starts"_a, "threads"_a);
  module.def("locate_free_points", [](const Model& model, const SampledImage& image,
                                      const Doubles& shape, const Doubles& points) {
    const Shape mesh = to_points(shape);
    const Shape on_mesh = to_points(points);
    return to_array(
        call_without_gil([&] { return locate_free_points(model, image, mesh, on_mesh); }));
  });
  py::class_<Tracker>(module, "Tracker")
      .def(py::init<Fitter>(), "fitter"_a)
      .def("track", &Tracker::track, "frame"_a, py::call_guard<py::gil_scoped_release>())
      .def(
          "reset",
          [](Tracker& tracker, const py::object& start) { tracker.reset(to_start(start)); },
          "start"_a);
}

}  // namespace autoaam::bindings
