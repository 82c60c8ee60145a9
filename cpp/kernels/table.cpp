// The one exported function of a kernel library. The table is a constant: nothing may run when the
// library loads, because the CPU may lack its instructions.
#include "coupling.hpp"
#include "descriptors.hpp"
#include "features.hpp"
#include "filters.hpp"
#include "integer_products.hpp"
#include "linear_rgb.hpp"
#include "normal_equations.hpp"
#include "products.hpp"
#include "quantized_products.hpp"
#include "residuals.hpp"
#include "response_maps.hpp"
#include "sampling.hpp"
#include "skyline.hpp"

namespace autoaam::kernels {

constexpr Table table = {
    .name = AUTOAAM_KERNEL_NAME,
    .multiply = multiply,
    .multiply_transposed = multiply_transposed,
    .add_gram = add_gram,
    .dot_quantized_rows = dot_quantized_rows,
    .combine_quantized_rows = combine_quantized_rows,
    .add_scaled = add_scaled,
    .compute_weighted_difference = compute_weighted_difference,
    .convert = convert,
    .downsample = downsample,
    .blur = blur,
    .compute_gradient_features = compute_gradient_features,
    .compute_span_positions = compute_span_positions,
    .sample_linear = sample_linear,
    .sample_sharp = sample_sharp,
    .sample_member_residuals = sample_member_residuals,
    .mask_outside = mask_outside,
    .interpolate_lattice_row = interpolate_lattice_row,
    .accumulate_linear_rgb = accumulate_linear_rgb,
    .encode_srgb = encode_srgb,
    .compute_descriptors = compute_descriptors,
    .normalise_rows = normalise_rows,
    .add_votes = add_votes,
    .compute_responses = compute_responses,
    .exponentiate = exponentiate,
    .compute_window_moments = compute_window_moments,
    .compute_squared_distance = compute_squared_distance,
    .compute_median = compute_median,
    .apply_geman_mcclure = apply_geman_mcclure,
    .compute_correlation = compute_correlation,
    .accumulate_normal_equations = accumulate_normal_equations,
    .accumulate_coupling = accumulate_coupling,
    .multiply_blocks = multiply_blocks,
    .factor = factor,
    .solve = solve,
};

}  // namespace autoaam::kernels

const autoaam::kernels::Table* AUTOAAM_KERNEL_ENTRY() { return &autoaam::kernels::table; }
