#include "autoaam/instances.hpp"

#include "arrays.hpp"

namespace autoaam::bindings {

void bind_instances(py::module_& module) {
  module.def(
      "fit_instances",
      [](const Fitter& fitter, const py::array& image, int max_instances) {
        const ImageView view = view_image(image);
        return call_without_gil([&] { return fit_instances(fitter, view, max_instances); });
      },
      "fitter"_a, "image"_a, "max_instances"_a);
}

}  // namespace autoaam::bindings
