#include "arrays.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace autoaam;
  pybind11::register_exception<Error>(module, "Error", PyExc_ValueError).doc() =
      "Bad input, described in one line.\n\n>>> issubclass(autoaam.Error, ValueError)\nTrue";
  module.def("kernel_name", &kernel_name,
             "The build of the pixel loops that this process runs.\n\n"
             ">>> autoaam.kernel_name() in ('avx512', 'avx2', 'baseline')\nTrue");
  module.attr("MAX_IMAGE_PIXELS") = limits::image_pixels;
  module.attr("MAX_MODES") = limits::modes;
  module.attr("MAX_LEVELS") = limits::levels;
  bindings::bind_geometry(module);
  bindings::bind_linear_rgb(module);
  bindings::bind_pca(module);
  bindings::bind_aligner(module);
  bindings::bind_matcher(module);
  bindings::bind_network(module);
  bindings::bind_scene(module);
  bindings::bind_model(module);
  bindings::bind_landmarks(module);
  bindings::bind_mesh_fitter(module);
  bindings::bind_fitter(module);
  bindings::bind_instances(module);
}
