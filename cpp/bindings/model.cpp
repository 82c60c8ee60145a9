#include <pybind11/native_enum.h>
#include <pybind11/stl/filesystem.h>

#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

using PoseValues = std::optional<std::array<double, 4>>;

Code make_code(const PoseValues& pose, const Floats& shape_params,
               const Floats& appearance_params) {
  Code code{{}, to_vector(shape_params), to_vector(appearance_params)};
  if (pose) code.pose = Pose{(*pose)[0], (*pose)[1], (*pose)[2], (*pose)[3]};
  return code;
}

void bind_detector(py::module_& module) {
  py::native_enum<PixelType>(module, "PixelType", "enum.Enum")
      .value("uint8", PixelType::uint8)
      .value("uint16", PixelType::uint16)
      .value("float32", PixelType::float32)
      .finalize();
  py::class_<Detector>(module, "Detector")
      .def(py::init([](const Describer& describer, const PartTemplate& object,
                       const SearchTemplate& search, const PosePrior& prior,
                       const SimilarityTransform& rest, double typical_score, double chance_score) {
             return Detector{describer.whitening,
                             object,
                             search,
                             prior,
                             rest.factor.real(),
                             {rest.centre.real(), rest.centre.imag()},
                             typical_score,
                             chance_score};
           }),
           "describer"_a, "parts"_a, "search"_a, "prior"_a, "rest"_a, "typical_score"_a,
           "chance_score"_a)
      .def_property_readonly(
          "describer", [](const Detector& detector) { return Describer{detector.whitening, {}}; })
      .def_property_readonly("rest", &Detector::rest)
      .def_readonly("parts", &Detector::object)
      .def_readonly("search", &Detector::search)
      .def_readonly("typical_score", &Detector::typical_score)
      .def_readonly("chance_score", &Detector::chance_score)
      .def("with_filters",
           [](Detector detector, const Floats& part_filters, const Floats& search_filters,
              double typical_score) {
             detector.object.filters = to_matrix(part_filters);
             detector.search.filters = to_matrix(search_filters);
             detector.typical_score = typical_score;
             return detector;
           })
      .def_property_readonly("has_free_points",
                             [](const Detector& detector) { return detector.free.has_value(); });
  py::class_<Stage>(module, "Stage")
      .def(py::init([](const Mesh& mesh, double scale, const Doubles& entry, int channels,
                       const Smoothness& smoothness, const AlignOptions& options,
                       const Floats& textures, double similarity_gain) {
             return Stage{mesh,       scale,   to_points(entry),    channels,
                          smoothness, options, to_matrix(textures), similarity_gain};
           }),
           "mesh"_a, "scale"_a, "entry"_a, "channels"_a, "smoothness"_a, "options"_a, "textures"_a,
           "similarity_gain"_a)
      .def_readonly("mesh", &Stage::mesh)
      .def_readonly("scale", &Stage::scale)
      .def_readonly("channels", &Stage::channels)
      .def_property_readonly("features", [](const Stage& stage) { return stage.options.features; })
      .def_property_readonly("entry", [](const Stage& stage) { return to_array(stage.entry); })
      .def_property_readonly("textures",
                             [](const Stage& stage) { return convert_matrix(stage.textures); })
      .def("with_textures", [](Stage stage, const Floats& textures) {
        stage.textures = to_matrix(textures);
        return stage;
      });
}

}  // namespace

void bind_model(py::module_& module) {
  bind_detector(module);
  module.def(
      "quantize_blocks",
      [](const Floats& values) {
        Matrix matrix = to_matrix(values);
        call_without_gil([&] { quantize_blocks(matrix.values); });
        return convert_matrix(matrix);
      },
      "values"_a);
  py::class_<Code>(module, "Code")
      .def(py::init(&make_code), "pose"_a, "shape_params"_a, "appearance_params"_a)
      .def_property_readonly("pose",
                             [](const Code& code) -> PoseValues {
                               if (!code.pose) return {};
                               return std::array{code.pose->x, code.pose->y, code.pose->scale,
                                                 code.pose->angle};
                             })
      .def_property_readonly("shape_params",
                             [](const Code& code) { return to_array(code.shape_params); })
      .def_property_readonly("appearance_params",
                             [](const Code& code) { return to_array(code.appearance_params); });
  py::class_<Appearance>(module, "Appearance")
      .def(py::init<double, Features, Pca>(), "scale"_a, "features"_a, "pca"_a)
      .def_readonly("scale", &Appearance::scale)
      .def_readonly("features", &Appearance::features)
      .def_readonly("pca", &Appearance::pca);
  bind_value<Model>(module, "Model")
      .def_readwrite("mesh", &Model::mesh)
      .def_readwrite("image_width", &Model::image_width)
      .def_readwrite("image_height", &Model::image_height)
      .def_readwrite("channels", &Model::channels)
      .def_readwrite("has_pose", &Model::has_pose)
      .def_readwrite("may_fold", &Model::may_fold)
      .def_readwrite("shape", &Model::shape)
      .def_readwrite("appearance", &Model::appearance)
      .def_readwrite("levels", &Model::levels)
      .def_readwrite("fit_pixels", &Model::fit_pixels)
      .def_readwrite("combined", &Model::combined)
      .def_readwrite("shape_weight", &Model::shape_weight)
      .def_readwrite("point_names", &Model::point_names)
      .def_readwrite("pixel_type", &Model::pixel_type)
      .def_readwrite("detector", &Model::detector)
      .def_readwrite("stages", &Model::stages)
      .def_readwrite("scene", &Model::scene)
      .def_readwrite("thresholds", &Model::thresholds)
      .def_readwrite("typical_confidence", &Model::typical_confidence)
      .def_readwrite("typical_shape_distance", &Model::typical_shape_distance)
      .def_property(
          "points", [](const Model& model) { return to_array(model.points); },
          [](Model& model, const Doubles& points) { model.points = to_points(points); })
      .def_readwrite("point_uncertainty", &Model::point_uncertainty)
      .def_property(
          "point_influence",
          [](const Model& model) { return convert_matrix(model.point_influence); },
          [](Model& model, const Floats& values) { model.point_influence = to_matrix(values); })
      .def_property(
          "examples",
          [](const Model& model) {
            return py::bytes(reinterpret_cast<const char*>(model.examples.data()),
                             model.examples.size());
          },
          [](Model& model, std::string_view archive) {
            const auto bytes = std::as_bytes(std::span(archive));
            model.examples.assign(bytes.begin(), bytes.end());
          })
      .def("copy", [](const Model& model) { return model; })
      .def("validate", &Model::validate)
      .def_static("load", &Model::load, "path"_a)
      .def("save", &Model::save, "path"_a, py::call_guard<py::gil_scoped_release>())
      .def_static(
          "from_bytes",
          [](const py::bytes& bytes) {
            const std::string_view text = bytes;
            return Model::from_bytes(std::as_bytes(std::span(text)));
          },
          "data"_a)
      .def("to_bytes",
           [](const Model& model) {
             const auto bytes = model.to_bytes();
             return py::bytes(reinterpret_cast<const char*>(bytes.data()), bytes.size());
           })
      .def(
          "shape_of",
          [](const Model& model, const Code& code) { return to_array(model.shape_of(code)); },
          "code"_a)
      .def(
          "project",
          [](const Model& model, const Doubles& shape) { return model.project(to_points(shape)); },
          "shape"_a)
      .def(
          "decode",
          [](const Model& model, const Code& code, int width, int height) {
            return to_tuple(call_without_gil([&] { return model.decode(code, width, height); }));
          },
          "code"_a, "width"_a, "height"_a);
}

}  // namespace autoaam::bindings
