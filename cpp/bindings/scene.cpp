#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

SampledImage make_sampled_image(const py::array& pixels, int shrink, std::array<double, 2> origin,
                                const std::optional<std::array<int, 2>>& size) {
  SampledImage image(view_image(pixels));
  image.shrink = shrink;
  image.origin = {origin[0], origin[1]};
  if (size) {
    image.width = (*size)[0];
    image.height = (*size)[1];
  }
  return image;
}

py::array inpaint_overlay(const StaticScene& scene, const py::array& pixels) {
  const SampledImage image(view_image(pixels));
  const SampledImage result = call_without_gil([&] { return scene.inpaint_overlay(image); });
  if (!result.owner) return pixels;
  return {pixels.dtype(), std::vector(pixels.shape(), pixels.shape() + pixels.ndim()),
          result.pixels.data};
}

template <SharedMatrix StaticScene::* Member>
void bind_plane(py::class_<StaticScene>& type, const char* name) {
  type.def_property(
      name, [](const StaticScene& scene) { return convert_matrix(scene.*Member); },
      [](StaticScene& scene, const Floats& plane) { scene.*Member = to_matrix(plane); });
}

}  // namespace

void bind_scene(py::module_& module) {
  py::class_<SampledImage>(module, "SampledImage")
      .def(py::init(&make_sampled_image), "pixels"_a.noconvert(), "shrink"_a = 1,
           "origin"_a = std::array{0.0, 0.0}, "size"_a = py::none(), py::keep_alive<1, 2>());
  auto scene = bind_value<StaticScene>(module, "StaticScene")
                   .def_readwrite("fill_value", &StaticScene::fill_value)
                   .def_readwrite("contrast", &StaticScene::contrast)
                   .def("inpaint_overlay", &inpaint_overlay, "pixels"_a)
                   .def("make_pyramid", &StaticScene::make_pyramid, "image"_a, "options"_a,
                        py::call_guard<py::gil_scoped_release>());
  bind_plane<&StaticScene::overlay>(scene, "overlay");
  bind_plane<&StaticScene::background>(scene, "background");
}

}  // namespace autoaam::bindings
