#include "arrays.hpp"

namespace autoaam::bindings {

namespace {

Pca quantize_basis(Pca pca) {
  Matrix rounded(pca.basis.rows, pca.basis.columns);
  std::ranges::copy(pca.basis.values, rounded.values.begin());
  quantize_blocks(rounded.values);
  pca.basis = std::move(rounded);
  return pca;
}

}  // namespace

void bind_pca(py::module_& module) {
  bind_value<PcaOptions>(module, "PcaOptions")
      .def_readwrite("max_modes", &PcaOptions::max_modes)
      .def_readwrite("forgetting", &PcaOptions::forgetting)
      .def_readwrite("threads", &PcaOptions::threads)
      .def_property(
          "weights", [](const PcaOptions& options) { return to_array(options.weights); },
          [](PcaOptions& options, const Floats& weights) { options.weights = to_vector(weights); });

  py::class_<Pca>(module, "Pca")
      .def(py::init<>())
      .def(py::init([](const Floats& mean, const Floats& basis, const Floats& variances,
                       double samples, double total_variance) {
             Pca pca{to_vector(mean), to_matrix(basis), to_vector(variances), samples,
                     total_variance};
             pca.validate(pca.mean.size());
             return pca;
           }),
           "mean"_a, "basis"_a, "variances"_a, "samples"_a, "total_variance"_a)
      .def("__reduce__",
           [](const py::object& self) {
             return py::make_tuple(
                 py::type::of(self),
                 py::make_tuple(self.attr("mean"), self.attr("basis"), self.attr("variances"),
                                self.attr("samples"), self.attr("total_variance")));
           })
      .def_property_readonly("mean",
                             [](const py::object& self) {
                               const auto& mean = self.cast<const Pca&>().mean;
                               return make_readonly_view(mean.data(), {std::ssize(mean)}, self);
                             })
      .def_property_readonly("basis",
                             [](const py::object& self) {
                               const SharedMatrix& basis = self.cast<const Pca&>().basis;
                               return make_readonly_view(basis.values.data(),
                                                         {basis.rows, basis.columns}, self);
                             })
      .def_property_readonly("variances", [](const Pca& pca) { return to_array(pca.variances); })
      .def_readonly("samples", &Pca::samples)
      .def_readonly("total_variance", &Pca::total_variance)
      .def("truncated", &Pca::truncated, "modes"_a)
      .def("quantized", &quantize_basis, py::call_guard<py::gil_scoped_release>())
      .def("composed", &Pca::composed, "inner"_a, "residual_variance"_a)
      .def(
          "encode",
          [](const Pca& pca, const Floats& sample, const std::optional<Floats>& weights) {
            return to_array(pca.encode(view_values(sample),
                                       weights ? view_values(*weights) : std::span<const float>{}));
          },
          "sample"_a, "weights"_a = py::none())
      .def(
          "decode",
          [](const Pca& pca, const Floats& params) {
            return to_array(call_without_gil([&] { return pca.decode(view_values(params)); }));
          },
          "params"_a)
      .def("merged", &merge_pca, "other"_a, "options"_a, py::call_guard<py::gil_scoped_release>())
      .def(
          "updated",
          [](const Pca& pca, const Floats& samples, const PcaOptions& options) {
            const MatrixView rows = view_matrix(samples);
            return call_without_gil([&] { return update_pca(pca, rows, options); });
          },
          "samples"_a, "options"_a);
}

}  // namespace autoaam::bindings
