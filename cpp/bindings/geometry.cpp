#include <pybind11/native_enum.h>

#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

// Points fixed to a mesh.
struct Anchors {
  Mesh mesh;
  std::vector<Anchor> anchors;
};

Anchors locate(const Mesh& mesh, const Doubles& points, const std::optional<Doubles>& shape) {
  return {mesh, mesh.locate(shape ? to_points(*shape) : mesh.vertices, to_points(points))};
}

// The points at each of a stack of shapes.
Doubles place(const Anchors& anchored, const Doubles& shapes) {
  if (shapes.ndim() != 3 || shapes.shape(2) != 2)
    throw Error("shapes must have shape (n, vertices, 2)");
  Doubles result({shapes.shape(0), std::ssize(anchored.anchors), py::ssize_t{2}});
  const auto* from = reinterpret_cast<const Point*>(shapes.data());
  auto* to = reinterpret_cast<Point*>(result.mutable_data());
  const auto vertices = static_cast<std::size_t>(shapes.shape(1));
  for (py::ssize_t i = 0; i < shapes.shape(0); ++i, from += vertices) {
    to = std::ranges::copy(anchored.mesh.place({from, vertices}, anchored.anchors), to).out;
  }
  return result;
}

// (points, vertices): each vertex's weight in each point.
Doubles get_weight_matrix(const Anchors& anchored) {
  Doubles result({std::ssize(anchored.anchors), std::ssize(anchored.mesh.vertices)});
  std::fill_n(result.mutable_data(), result.size(), 0);
  for (py::ssize_t i = 0; i < result.shape(0); ++i) {
    const auto& [triangle, weights, offset] = anchored.anchors[i];
    for (int k = 0; k < 3; ++k)
      result.mutable_at(i, anchored.mesh.triangles[triangle][k]) = weights[k];
  }
  return result;
}

void bind_mesh(py::module_& module) {
  py::class_<Anchors>(module, "Anchors")
      .def(py::pickle(
          [](const Anchors& anchored) {
            return py::make_tuple(anchored.mesh,
                                  py::bytes(reinterpret_cast<const char*>(anchored.anchors.data()),
                                            anchored.anchors.size() * sizeof(Anchor)));
          },
          [](const py::tuple& state) {
            const auto bytes = state[1].cast<std::string>();
            Anchors anchored{state[0].cast<Mesh>(),
                             std::vector<Anchor>(bytes.size() / sizeof(Anchor))};
            std::memcpy(static_cast<void*>(anchored.anchors.data()), bytes.data(),
                        anchored.anchors.size() * sizeof(Anchor));
            return anchored;
          }))
      .def("place", &place, "shapes"_a)
      .def_property_readonly("weights", &get_weight_matrix)
      .def_property_readonly("offsets", [](const Anchors& anchored) {
        Shape offsets;
        for (const Anchor& anchor : anchored.anchors) offsets.push_back(anchor.offset);
        return to_array(offsets);
      });
  py::class_<Mesh>(module, "Mesh")
      .def(py::init([](const Doubles& vertices, const Array<std::int32_t>& triangles) {
             Mesh mesh{to_points(vertices), to_items<Triangle>(triangles)};
             mesh.validate();
             return mesh;
           }),
           "vertices"_a, "triangles"_a)
      .def_property_readonly("vertices", [](const Mesh& mesh) { return to_array(mesh.vertices); })
      .def_property_readonly(
          "triangles", [](const Mesh& mesh) { return to_array<std::int32_t>(mesh.triangles); })
      .def("__reduce__",
           [](const py::object& self) {
             return py::make_tuple(py::type::of(self),
                                   py::make_tuple(self.attr("vertices"), self.attr("triangles")));
           })
      .def(
          "rasterise",
          [](const Mesh& mesh, const Doubles& shape, int width, int height) {
            return to_array<std::int32_t>(mesh.rasterise(to_points(shape), width, height));
          },
          "shape"_a, "width"_a, "height"_a)
      .def(
          "flow",
          [](const Mesh& mesh, const Doubles& shape, const Doubles& other, Output out) {
            const std::vector<Shape> shapes = to_shapes({shape, other});
            const auto values = view_output(out);
            const auto height = static_cast<int>(out.shape(0));
            const auto width = static_cast<int>(out.shape(1));
            call_without_gil([&] { mesh.flow(shapes[0], shapes[1], width, height, values); });
          },
          "shape"_a, "other"_a, "out"_a.noconvert())
      .def("locate", &locate, "points"_a, "shape"_a = py::none())
      .def(
          "unfold",
          [](const Mesh& mesh, const Doubles& shape) {
            return to_array(mesh.unfold(to_points(shape)));
          },
          "shape"_a);
}

void bind_frame(py::module_& module) {
  py::class_<Frame>(module, "Frame")
      .def(py::init<const Mesh&, double>(), "mesh"_a, "scale"_a)
      .def_property_readonly("mesh", &Frame::mesh)
      .def_property_readonly("mask",
                             [](const py::object& self) {
                               const auto& frame = self.cast<const Frame&>();
                               return make_readonly_view(frame.mask().data(),
                                                         {frame.height(), frame.width()}, self);
                             })
      .def(
          "warp",
          [](const Frame& frame, const std::vector<const Pyramid*>& images,
             const std::vector<Doubles>& vertices, Features features, Output textures,
             Output visible, int threads) {
            const std::vector<Shape> shapes = to_shapes(vertices);
            const auto textures_out = view_output(textures);
            const auto visible_out = view_output(visible);
            call_without_gil(
                [&] { frame.warp(images, shapes, features, textures_out, visible_out, threads); });
          },
          "images"_a, "shapes"_a, "features"_a, "textures"_a.noconvert(), "visible"_a.noconvert(),
          "threads"_a)
      .def(
          "draw",
          [](const Frame& frame, const Floats& texture, const Doubles& vertices, int width,
             int height) {
            const Shape shape = to_points(vertices);
            return to_tuple(call_without_gil(
                [&] { return frame.draw(view_values(texture), shape, width, height); }));
          },
          "texture"_a, "shape"_a, "width"_a, "height"_a);
}

}  // namespace

void bind_geometry(py::module_& module) {
  py::native_enum<Features>(module, "Features", "enum.Enum")
      .value("intensity", Features::intensity)
      .value("gradients", Features::gradients)
      .value("colour_gradients", Features::colour_gradients)
      .value("shaded_gradients", Features::shaded_gradients)
      .finalize();
  module.def("count_planes", &count_planes, "features"_a, "channels"_a);
  py::class_<Box>(module, "Box")
      .def(py::init<double, double, double, double>(), "x"_a, "y"_a, "width"_a, "height"_a);
  module.attr("STEP_MARGIN") = step_margin;
  bind_value<PyramidOptions>(module, "PyramidOptions")
      .def_readwrite("channels", &PyramidOptions::channels)
      .def_readwrite("shrink", &PyramidOptions::shrink)
      .def_property(
          "origin",
          [](const PyramidOptions& options) {
            return std::array{options.origin.x, options.origin.y};
          },
          [](PyramidOptions& options, std::array<double, 2> origin) {
            options.origin = {origin[0], origin[1]};
          })
      .def_readwrite("window", &PyramidOptions::window)
      .def_readwrite("finest_step", &PyramidOptions::finest_step)
      .def_readwrite("coarsest_step", &PyramidOptions::coarsest_step);
  py::class_<Pyramid>(module, "Pyramid")
      .def(py::init([](const py::array& image, const PyramidOptions& options) {
             const ImageView view = view_image(image);
             return call_without_gil([&] { return Pyramid(view, options); });
           }),
           "image"_a, "options"_a)
      .def("with_channels", &Pyramid::with_channels, "channels"_a)
      .def_property_readonly("window",
                             [](const Pyramid& pyramid) {
                               const auto [x, y, width, height] = pyramid.window();
                               return py::make_tuple(x, y, width, height);
                             })
      .def("mirrored", &Pyramid::mirrored, "width"_a)
      .def_property_readonly("channels", &Pyramid::channels);
  bind_mesh(module);
  bind_frame(module);
}

}  // namespace autoaam::bindings
