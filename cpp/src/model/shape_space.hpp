// Between meshes and their codes. The model must be valid; nothing is checked here.
#pragma once

#include "autoaam/model.hpp"
#include "geometry/transforms.hpp"

namespace autoaam {

// The mesh of a code, including any flipped triangles.
Shape decode_vertices(const Model& model, const Code& code);

// The shape modes are orthogonal to the similarity modes, so the two projections are independent.
Code encode_vertices(const Model& model, std::span<const Point> vertices);

}  // namespace autoaam
