#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

template <class Value>
Interleaved<Value> view_interleaved(Value* data, const py::array& array) {
  if (array.ndim() != 3 || array.size() > INT32_MAX)
    throw Error("expected an array of shape (height, width, channels)");
  return {data, static_cast<int>(array.shape(1)), static_cast<int>(array.shape(0)),
          static_cast<int>(array.shape(2))};
}

template <class Level>
void bind_encoding(py::module_& module) {
  module.def(
      "blur_by_tent",
      [](Output planes, int width, int height, int radius) {
        const std::span<float> values = view_output(planes);
        const py::gil_scoped_release released;
        blur_by_tent(values, width, height, radius);
      },
      "planes"_a.noconvert(), "width"_a, "height"_a, "radius"_a);
  module.def(
      "encode_light",
      [](const Floats& linear, py::array_t<Level, py::array::c_style> out, int threads) {
        const std::span levels(out.mutable_data(), static_cast<std::size_t>(out.size()));
        call_without_gil([&] { encode_light(view_values(linear), levels, threads); });
      },
      "linear"_a, "out"_a.noconvert(), "threads"_a);
}

}  // namespace

void bind_linear_rgb(py::module_& module) {
  module.def(
      "add_light",
      [](const Floats& image, float white, const Floats& nodes, int step, Output canvas,
         int threads) {
        const auto from = view_interleaved(image.data(), image);
        const auto to = view_interleaved(canvas.mutable_data(), canvas);
        call_without_gil([&] { add_light(from, white, {view_values(nodes), step}, to, threads); });
      },
      "image"_a, "white"_a, "nodes"_a, "step"_a, "canvas"_a.noconvert(), "threads"_a);
  bind_encoding<std::uint8_t>(module);
  bind_encoding<std::uint16_t>(module);
}

}  // namespace autoaam::bindings
