#include <pybind11/complex.h>
#include <pybind11/functional.h>

#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

using Extra = std::function<Floats(const Pyramid*, const SimilarityTransform&, int, int)>;

Describer make_describer(const Floats& projection, const Floats& offset, const Floats& background,
                         const Extra& extra) {
  Describer describer{{to_matrix(projection), to_vector(offset), to_vector(background)}};
  if (extra) {
    describer.extra = [extra](const Pyramid& image, const SimilarityTransform& grid, int width,
                              int height) {
      const py::gil_scoped_acquire acquire;
      return to_matrix(extra(&image, grid, width, height));
    };
  }
  return describer;
}

void bind_descriptors(py::module_& module) {
  py::class_<SimilarityTransform>(module, "SimilarityTransform")
      .def(py::init<std::complex<double>, std::complex<double>, bool>(), "factor"_a, "centre"_a,
           "mirrored"_a = false)
      .def_readonly("factor", &SimilarityTransform::factor)
      .def_readonly("centre", &SimilarityTransform::centre)
      .def_readonly("mirrored", &SimilarityTransform::mirrored);
  py::class_<Field>(module, "Field")
      .def_property_readonly("descriptors",
                             [](const Field& field) { return convert_matrix(field.descriptors); })
      .def("at", [](const Field& field, const Doubles& points) {
        return convert_matrix(field.at(to_points(points)));
      });
  py::class_<Describer>(module, "Describer")
      .def(py::init(&make_describer), "projection"_a, "offset"_a, "background"_a, "extra"_a)
      .def("describe", &Describer::describe, py::call_guard<py::gil_scoped_release>());
  module.attr("RAW_DEPTH") = Describer::raw_depth;
  module.attr("MIN_GRID_SIZE") = Describer::min_grid_size;
  module.def("cut_out", [](const Pyramid& image, const SimilarityTransform& grid, int width,
                           int height, int samples) {
    return convert_matrix(cut_out(image, grid, width, height, samples));
  });
}

void bind_parts(py::module_& module) {
  py::class_<PartTemplate>(module, "PartTemplate")
      .def_property_readonly("points",
                             [](const PartTemplate& value) { return to_array(value.parts); })
      .def_property_readonly(
          "filters", [](const PartTemplate& value) { return convert_matrix(value.filters); })
      .def(py::init([](const Doubles& parts, const Floats& weights, const Floats& filters,
                       const Floats& modes, const Doubles& bias) {
             return PartTemplate{to_points(parts), to_vector(weights), to_matrix(filters),
                                 to_matrix(modes), to_points(bias)};
           }),
           "parts"_a, "weights"_a, "filters"_a, "modes"_a, "bias"_a);
  bind_value<MatchOptions>(module, "MatchOptions")
      .def_readwrite("windows", &MatchOptions::windows)
      .def_readwrite("temperature", &MatchOptions::temperature)
      .def_readwrite("match_weight", &MatchOptions::match_weight);
  py::class_<Match>(module, "Match")
      .def_property_readonly("points", [](const Match& match) { return to_array(match.points); })
      .def_property_readonly("descriptors",
                             [](const Match& match) { return convert_matrix(match.descriptors); })
      .def_readonly("pose", &Match::pose)
      .def_readonly("score", &Match::score);
  module.def("is_distinct_match", &is_distinct_match, "first"_a, "second"_a);
  module.def("match_parts",
             [](const Describer& describer, const PartTemplate& object, const Pyramid& image,
                const Doubles& start, bool mirrored, const MatchOptions& options,
                const std::optional<Doubles>& marks, const Floats& filters) {
               const Shape points = to_points(start);
               const Shape constraints = marks ? to_points(*marks) : Shape{};
               const MatrixView filter_view = view_matrix(filters);
               return call_without_gil([&] {
                 return match_parts(describer, object, image, points, mirrored, options,
                                    constraints, filter_view);
               });
             });
}

void bind_search(py::module_& module) {
  bind_value<PosePrior>(module, "PosePrior")
      .def_readwrite("centre", &PosePrior::centre)
      .def_readwrite("spread", &PosePrior::spread)
      .def_readwrite("size", &PosePrior::size)
      .def_readwrite("size_spread", &PosePrior::size_spread)
      .def_readwrite("rotation_costs", &PosePrior::rotation_costs)
      .def_readwrite("noise", &PosePrior::noise)
      .def("compute_cost", &PosePrior::compute_cost, "pose"_a, "expected"_a);
  py::class_<SearchTemplate>(module, "SearchTemplate")
      .def_property_readonly("points",
                             [](const SearchTemplate& value) { return to_array(value.parts); })
      .def_readonly("rotations", &SearchTemplate::rotations)
      .def_property_readonly(
          "filters", [](const SearchTemplate& value) { return convert_matrix(value.filters); })
      .def(py::init([](const Doubles& parts, std::vector<SimilarityTransform> rotations,
                       const Floats& filters) {
             return SearchTemplate{to_points(parts), std::move(rotations), to_matrix(filters)};
           }),
           "parts"_a, "rotations"_a, "filters"_a);
  bind_value<SearchOptions>(module, "SearchOptions")
      .def_readwrite("count", &SearchOptions::count)
      .def_readwrite("min_vote_ratio", &SearchOptions::min_vote_ratio)
      .def_readwrite("both_reflections", &SearchOptions::both_reflections)
      .def_readwrite("size_range", &SearchOptions::size_range);
  module.def("search_poses", &search_poses, py::call_guard<py::gil_scoped_release>());
}

}  // namespace

void bind_matcher(py::module_& module) {
  bind_descriptors(module);
  bind_parts(module);
  bind_search(module);
}

}  // namespace autoaam::bindings
