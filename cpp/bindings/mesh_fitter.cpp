#include <pybind11/native_enum.h>

#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

// Python has further statuses, for sequences, so they cross as integers.
void bind_status(py::module_& module) {
  module.attr("DOUBTFUL_RADIUS") = doubtful_radius;
  module.def("compute_match_confidence", py::vectorize(compute_match_confidence));
  module.def("compute_match_quality", py::vectorize(compute_match_quality), "correlation"_a,
             "visible"_a);
  module.def("compute_error_factor", py::vectorize(compute_error_factor));
  bind_value<MatchScores>(module, "MatchScores")
      .def_readwrite("quality", &MatchScores::quality)
      .def_readwrite("part_score", &MatchScores::part_score)
      .def_readwrite("log_odds", &MatchScores::log_odds)
      .def_readwrite("is_searched", &MatchScores::is_searched);
  bind_value<StatusThresholds>(module, "StatusThresholds")
      .def_readwrite("doubtful_quality", &StatusThresholds::doubtful_quality)
      .def_readwrite("doubtful_part_score", &StatusThresholds::doubtful_part_score)
      .def_readwrite("outlier_quality", &StatusThresholds::outlier_quality)
      .def_readwrite("outlier_part_score", &StatusThresholds::outlier_part_score)
      .def_readwrite("outlier_evidence", &StatusThresholds::outlier_evidence)
      .def_readwrite("found_evidence", &StatusThresholds::found_evidence);
  module.def("make_status_thresholds", &make_status_thresholds);
  module.def("classify_status",
             [](const MatchScores& scores, bool is_mirrored, const StatusThresholds& thresholds) {
               return static_cast<int>(classify_status(scores, is_mirrored, thresholds));
             });
}

}  // namespace

void bind_mesh_fitter(py::module_& module) {
  bind_status(module);
  py::native_enum<StopReason>(module, "StopReason", "enum.Enum")
      .value("converged", StopReason::converged)
      .value("max_iterations", StopReason::max_iterations)
      .value("lost", StopReason::lost)
      .finalize();
  bind_value<MeshFit>(module, "MeshFit")
      .def_property(
          "shape", [](const MeshFit& fit) { return to_array(fit.shape); },
          [](MeshFit& fit, const Doubles& shape) { fit.shape = to_points(shape); })
      .def_property(
          "status", [](const MeshFit& fit) { return static_cast<int>(fit.status); },
          [](MeshFit& fit, std::uint8_t status) { fit.set_status(static_cast<Status>(status)); })
      .def_readwrite("scores", &MeshFit::scores)
      .def_readwrite("confidence", &MeshFit::confidence)
      .def_readwrite("mirrored", &MeshFit::mirrored)
      .def_readonly("iterations", &MeshFit::iterations)
      .def_readonly("stop_reason", &MeshFit::stop_reason)
      .def_readonly("found", &MeshFit::found)
      .def_readonly("searched", &MeshFit::searched);
  py::class_<Exclusion>(module, "Exclusion")
      .def(py::init([](Detector detector, std::vector<int> exemplar_indices,
                       const std::vector<Floats>& mean_templates) {
             Exclusion result{std::move(detector), std::move(exemplar_indices), {}};
             for (const Floats& mean : mean_templates)
               result.mean_templates.push_back(to_matrix(mean));
             return result;
           }),
           "detector"_a, "exemplar_indices"_a, "mean_templates"_a);
  const py::call_guard<py::gil_scoped_release> release_gil;
  const auto exclusion = "exclusion"_a = py::none();
  py::class_<MeshFitter>(module, "MeshFitter")
      .def(py::init<Model>(), "model"_a, release_gil)
      .def(
          "fit",
          [](const MeshFitter& fitter, const SampledImage& image, const py::object& start,
             const Exclusion* excluded) {
            const Start hint = to_start(start);
            return call_without_gil([&] { return fitter.fit(image, hint, excluded); });
          },
          "image"_a, "start"_a, exclusion)
      .def(
          "fit",
          [](const MeshFitter& fitter, const Pyramid& image, const Doubles& start) {
            const Shape shape = to_points(start);
            return call_without_gil([&] { return fitter.fit(image, shape); });
          },
          "image"_a, "start"_a)
      .def("align",
           py::overload_cast<const SampledImage&, MeshFit, const Exclusion*>(&MeshFitter::align,
                                                                             py::const_),
           "image"_a, "initial"_a, exclusion, release_gil)
      .def("align",
           py::overload_cast<const Pyramid&, MeshFit, const Exclusion*>(&MeshFitter::align,
                                                                        py::const_),
           "image"_a, "initial"_a, exclusion, release_gil);
  module.def("apply_landmarks", &apply_landmarks, "model"_a, "fit"_a, "landmarks"_a, release_gil);
}

}  // namespace autoaam::bindings
