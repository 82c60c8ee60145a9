// Conversions between NumPy arrays and the library's types.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstring>

#include "autoaam/autoaam.hpp"

namespace autoaam::bindings {

namespace py = pybind11;
using namespace py::literals;

template <class Scalar>
using Array = py::array_t<Scalar, py::array::c_style | py::array::forcecast>;
using Floats = Array<float>;
using Doubles = Array<double>;
using Output = py::array_t<float, py::array::c_style>;

// An (n, k) array as n items of k scalars each.
template <class Item, class Scalar>
std::vector<Item> to_items(const Array<Scalar>& array) {
  constexpr py::ssize_t columns = sizeof(Item) / sizeof(Scalar);
  if (array.ndim() != 2 || array.shape(1) != columns) {
    throw Error("expected an array of shape (n, " + std::to_string(columns) + "), but got " +
                py::str(array.attr("shape")).template cast<std::string>());
  }
  std::vector<Item> items(array.shape(0));
  if (!items.empty()) std::memcpy(static_cast<void*>(items.data()), array.data(), array.nbytes());
  return items;
}

template <class Scalar, class Item>
Array<Scalar> to_array(const std::vector<Item>& items) {
  constexpr py::ssize_t columns = sizeof(Item) / sizeof(Scalar);
  return Array<Scalar>({std::ssize(items), columns}, reinterpret_cast<const Scalar*>(items.data()));
}

inline Shape to_points(const Doubles& array) { return to_items<Point>(array); }
inline Doubles to_array(const Shape& points) { return to_array<double>(points); }
inline Floats to_array(const std::vector<float>& values) {
  return Floats(std::ssize(values), values.data());
}

inline std::span<const float> view_values(const Floats& array) {
  return {array.data(), static_cast<std::size_t>(array.size())};
}
inline std::vector<float> to_vector(const Floats& array) {
  return {array.data(), array.data() + array.size()};
}

inline std::span<float> view_output(Output& array) {
  return {array.mutable_data(), static_cast<std::size_t>(array.size())};
}

inline std::vector<Shape> to_shapes(const std::vector<Doubles>& arrays) {
  std::vector<Shape> shapes(arrays.size());
  std::ranges::transform(arrays, shapes.begin(), to_points);
  return shapes;
}

// The first axis as rows, and the others flattened.
inline MatrixView view_matrix(const Floats& array) {
  if (array.ndim() < 2) throw Error("expected an array with one sample a row");
  py::ssize_t columns = 1;
  for (py::ssize_t axis = 1; axis < array.ndim(); ++axis) columns *= array.shape(axis);
  if (std::max(array.shape(0), columns) > INT32_MAX) throw Error("the array is too large");
  return {array.data(), static_cast<int>(array.shape(0)), static_cast<int>(columns)};
}

inline Matrix to_matrix(const Floats& array) {
  const MatrixView view = view_matrix(array);
  Matrix matrix(view.rows, view.columns);
  std::copy_n(view.data, matrix.values.size(), matrix.values.begin());
  return matrix;
}

// Of a Matrix or a SharedMatrix.
template <class AnyMatrix>
Floats convert_matrix(const AnyMatrix& matrix) {
  return Floats({matrix.rows, matrix.columns}, matrix.values.data());
}

// A read-only array over memory that `owner` keeps alive.
inline Floats make_readonly_view(const float* data, const std::vector<py::ssize_t>& shape,
                                 const py::handle& owner) {
  Floats array(shape, data, owner);
  array.attr("setflags")("write"_a = false);
  return array;
}

inline ImageView view_image(const py::array& image) {
  const bool is_grey = image.ndim() == 2;
  if ((!is_grey && (image.ndim() != 3 || image.shape(2) != 3)) ||
      std::max(image.shape(0), image.shape(1)) > INT32_MAX) {
    throw Error("an image must have shape (height, width) or (height, width, 3)");
  }
  PixelType type = PixelType::float32;
  if (py::isinstance<py::array_t<std::uint8_t>>(image)) {
    type = PixelType::uint8;
  } else if (py::isinstance<py::array_t<std::uint16_t>>(image)) {
    type = PixelType::uint16;
  } else if (!py::isinstance<py::array_t<float>>(image)) {
    throw Error("an image must be uint8, uint16 or float32");
  }
  return {image.data(),
          static_cast<int>(image.shape(1)),
          static_cast<int>(image.shape(0)),
          type,
          is_grey ? ChannelOrder::grey : ChannelOrder::rgb,
          image.strides(0),
          image.strides(1),
          is_grey ? 0 : image.strides(2)};
}

inline Start to_start(const py::handle& start) {
  if (start.is_none()) return Search{};
  if (py::isinstance<Box>(start)) return start.cast<Box>();
  return to_points(start.cast<Doubles>());
}

// The pixels and the mask, as arrays that take over the image's memory.
inline py::tuple to_tuple(Frame::Rendering&& rendering) {
  auto storage = std::make_unique<Frame::Rendering>(std::move(rendering));
  const py::capsule owner(storage.get(),
                          [](void* data) { delete static_cast<Frame::Rendering*>(data); });
  const Frame::Rendering& image = *storage.release();
  std::vector<py::ssize_t> shape = {image.height, image.width};
  const py::array covered(py::dtype::of<bool>(), shape, image.covered.data(), owner);
  if (image.channels > 1) shape.push_back(image.channels);
  return py::make_tuple(Floats(shape, image.pixels.data(), owner), covered);
}

template <class Function>
auto call_without_gil(const Function& function) {
  const py::gil_scoped_release release;
  return function();
}

// Binds a plain struct with a constructor that takes any of its fields by keyword.
template <class Value>
py::class_<Value> bind_value(py::module_& module, const char* name) {
  return py::class_<Value>(module, name).def(py::init([](const py::kwargs& fields) {
    const py::object value = py::cast(Value{});
    for (const auto& [key, field] : fields) py::setattr(value, key, field);
    return value.cast<Value>();
  }));
}

void bind_geometry(py::module_& module);
void bind_linear_rgb(py::module_& module);
void bind_pca(py::module_& module);
void bind_aligner(py::module_& module);
void bind_matcher(py::module_& module);
void bind_network(py::module_& module);
void bind_landmarks(py::module_& module);
void bind_model(py::module_& module);
void bind_scene(py::module_& module);
void bind_mesh_fitter(py::module_& module);
void bind_fitter(py::module_& module);
void bind_instances(py::module_& module);

}  // namespace autoaam::bindings
