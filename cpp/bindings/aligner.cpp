#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

// An AlignJob, with the Python objects that it points into.
struct OwningJob {
  AlignJob job;
  std::vector<py::object> owners;
};

OwningJob make_job(const py::object& image, const Doubles& start, const Floats& target,
                   const std::optional<std::vector<PointConstraint>>& constraints,
                   std::optional<Output> texture, std::optional<Output> robust_weights) {
  OwningJob result{{}, {image, target}};
  AlignJob& job = result.job;
  job.image = &image.cast<const Pyramid&>();
  job.start = to_points(start);
  job.target = view_values(target);
  if (constraints) job.constraints = *constraints;
  const auto retain_output = [&](std::optional<Output>& array) -> std::span<float> {
    if (!array) return {};
    result.owners.push_back(*array);
    return view_output(*array);
  };
  job.texture = retain_output(texture);
  job.robust_weights = retain_output(robust_weights);
  return result;
}

Smoothness make_smoothness(const Array<std::int32_t>& rows, const Array<std::int32_t>& columns,
                           const Doubles& values, const Floats& modes, const Floats& penalties,
                           const Doubles& rest) {
  if (rows.size() != values.size() || columns.size() != values.size()) {
    throw Error("rows, columns and values must have one length");
  }
  Smoothness smoothness{{}, to_matrix(modes), to_vector(penalties), to_points(rest)};
  for (py::ssize_t i = 0; i < values.size(); ++i)
    smoothness.stiffness.push_back({rows.data()[i], columns.data()[i], values.data()[i]});
  return smoothness;
}

}  // namespace

void bind_aligner(py::module_& module) {
  bind_value<Robust>(module, "Robust")
      .def_readwrite("width", &Robust::width)
      .def_readwrite("floor", &Robust::floor)
      .def_readwrite("blur", &Robust::blur);
  bind_value<AlignOptions>(module, "AlignOptions")
      .def_readwrite("features", &AlignOptions::features)
      .def_readwrite("max_iterations", &AlignOptions::max_iterations)
      .def_readwrite("tolerance", &AlignOptions::tolerance)
      .def_readwrite("image_gradient", &AlignOptions::image_gradient)
      .def_readwrite("damping", &AlignOptions::damping)
      .def_readwrite("robust", &AlignOptions::robust)
      .def_readwrite("relative", &AlignOptions::relative)
      .def_readwrite("joint", &AlignOptions::joint)
      .def_readwrite("remove_pose", &AlignOptions::remove_pose);
  py::class_<Smoothness>(module, "Smoothness")
      .def(py::init(&make_smoothness), "rows"_a, "columns"_a, "values"_a, "modes"_a, "penalties"_a,
           "rest"_a);
  py::class_<PointConstraint>(module, "PointConstraint")
      .def(py::init([](const Mesh& mesh, std::array<double, 2> on_mesh,
                       std::array<double, 2> position, double weight) {
             const std::array points{Point{on_mesh[0], on_mesh[1]}};
             return PointConstraint{
                 mesh.locate(mesh.vertices, points)[0], {position[0], position[1]}, weight};
           }),
           "mesh"_a, "on_mesh"_a, "position"_a, "weight"_a);
  py::class_<OwningJob>(module, "AlignJob")
      .def(py::init(&make_job), "image"_a, "start"_a, "target"_a, "constraints"_a = py::none(),
           "texture"_a.noconvert() = py::none(), "robust_weights"_a.noconvert() = py::none());
  py::class_<Alignment>(module, "Alignment")
      .def_property_readonly("shape",
                             [](const Alignment& alignment) { return to_array(alignment.shape); })
      .def_readonly("error", &Alignment::error)
      .def_readonly("roughness", &Alignment::roughness)
      .def_readonly("correlation", &Alignment::correlation)
      .def_readonly("visible", &Alignment::visible)
      .def_readonly("iterations", &Alignment::iterations);
  module.def(
      "learn_trusted",
      [](const Frame& frame, const Floats& anchor, float texture_weight, const Floats& texture,
         const Floats& robust_weights, float rate, Output target) {
        learn_trusted(frame, view_values(anchor), texture_weight, view_values(texture),
                      view_values(robust_weights), rate, view_output(target));
      },
      "frame"_a, "anchor"_a, "texture_weight"_a, "texture"_a, "robust_weights"_a, "rate"_a,
      "target"_a.noconvert());
  py::class_<Aligner>(module, "Aligner")
      .def(py::init([](const Frame& frame, const Smoothness& smoothness,
                       const AlignOptions& options, const std::optional<Floats>& appearance) {
             const MatrixView modes = appearance ? view_matrix(*appearance) : MatrixView{};
             return call_without_gil([&] { return Aligner(frame, smoothness, options, modes); });
           }),
           "frame"_a, "smoothness"_a, "options"_a, "appearance"_a = py::none())
      .def(
          "align",
          [](const Aligner& aligner, const std::vector<OwningJob>& owners, int threads) {
            std::vector<AlignJob> jobs;
            jobs.reserve(owners.size());
            for (const OwningJob& one : owners) jobs.push_back(one.job);
            return call_without_gil([&] { return aligner.align(jobs, threads); });
          },
          "jobs"_a, "threads"_a);
}

}  // namespace autoaam::bindings
