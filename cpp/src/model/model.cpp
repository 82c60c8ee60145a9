#include "autoaam/model.hpp"

#include "autoaam/landmarks.hpp"
#include "shape_space.hpp"
#include "support/check.hpp"

namespace autoaam {

namespace {

template <class Check>
void check_part(const char* name, const Check& check) {
  try {
    check();
  } catch (const Error& error) {
    fail(name, ": ", error.what());
  }
}

void check_appearance(const Model& model, const Appearance& appearance) {
  const Frame frame(model.mesh, appearance.scale);
  appearance.pca.validate(frame.mask().size() * count_planes(appearance.features, model.channels));
}

void check_shape_space(const Model& model) {
  check_part("mesh", [&] { model.mesh.validate(); });
  check_part("shape", [&] { model.shape.validate(2 * model.mesh.vertices.size()); });
}

void check_influence(const Model& model) {
  require_size("point_influence's rows", model.point_influence.rows, model.mesh.vertices.size());
  require_size("point_influence's columns", model.point_influence.columns, model.points.size());
  require_finite("point_influence", model.point_influence.values);
}

}  // namespace

Shape decode_vertices(const Model& model, const Code& code) {
  const std::vector<float> displacements = model.shape.decode(code.shape_params);
  Shape shape = model.mesh.vertices;
  for (std::size_t v = 0; v < shape.size(); ++v)
    shape[v] = shape[v] + Point{displacements[2 * v], displacements[2 * v + 1]};
  if (!code.pose) return shape;
  const auto& [x, y, scale, angle] = *code.pose;
  const Point along = scale * Point{std::cos(angle), std::sin(angle)};
  Affine map{along, {-along.y, along.x}, {}};
  map.shift = Point{x, y} - map.linear(compute_centroid(model.mesh.vertices));
  return transform_points(map, shape);
}

Code encode_vertices(const Model& model, std::span<const Point> vertices) {
  const Shape& base = model.mesh.vertices;
  Code code;
  Affine to_base;
  if (model.has_pose) {
    const Affine map = fit_similarity(base, vertices);
    const Point centre = compute_centroid(vertices);
    code.pose = {centre.x, centre.y, map.scale(), std::atan2(map.along_x.y, map.along_x.x)};
    to_base = map.inverse();
  }
  std::vector<float> displacements(2 * base.size());
  for (std::size_t v = 0; v < base.size(); ++v) {
    const Point displacement = to_base(vertices[v]) - base[v];
    displacements[2 * v] = static_cast<float>(displacement.x);
    displacements[2 * v + 1] = static_cast<float>(displacement.y);
  }
  code.shape_params = model.shape.encode(displacements);
  return code;
}

void Model::validate() const {
  require_channels(channels);
  require_image_size(image_width, image_height, 1);
  check_shape_space(*this);
  require(appearance.features == Features::intensity, "appearance must hold pixels, not features");
  check_part("appearance", [&] { check_appearance(*this, appearance); });
  require_range("the number of levels", std::ssize(levels), fit_pixels ? 0 : 1, limits::levels);
  for (const Appearance& level : levels)
    check_part("levels", [&] { check_appearance(*this, level); });
  const int params = combined.mean.empty() ? 0 : shape.basis.rows + appearance.pca.basis.rows;
  check_part("combined", [&] { combined.validate(params); });
  require_range("shape_weight", shape_weight, 1e-30, 1e30);
  require_points("points", points);
  if (!point_names.empty()) require_size("point_names", point_names.size(), points.size());
  if (detector) check_part("detector", [&value = *detector] { value.validate(); });
  require_range("the number of stages", std::ssize(stages), 0, limits::levels);
  for (const Stage& stage : stages) check_part("stages", [&] { stage.validate(); });
  if (!stages.empty()) require_shape("the last stage's mesh", stages.back().mesh.vertices, mesh);
  check_part("scene", [&] { scene.validate(); });
  require_range("typical_confidence", typical_confidence, 0.0, 1.0);
  require_range("typical_shape_distance", typical_shape_distance, 0.0, 1e30);
  if (!point_uncertainty.empty())
    require_size("point_uncertainty", point_uncertainty.size(), points.size());
  for (const double radius : point_uncertainty)
    require_range("point_uncertainty", radius, 0.0, limits::coordinate);
  for (const auto& cascade : {landmarks, token_landmarks}) {
    if (!cascade) continue;
    check_part("landmarks", [&] { cascade->validate(); });
    require_size("the landmarks' reference shape", cascade->frame.reference.size(), points.size());
    check_influence(*this);
  }
}

Shape Model::constrain_mesh(std::span<const Point> vertices, const Shape& targets,
                            bool is_mirrored) const {
  check_influence(*this);
  require_size("targets", targets.size(), points.size());
  require_points("targets", targets);
  // Triangles keep their orientation, so a mirrored mesh is deformed in a reflected plane.
  const Affine reflection{{is_mirrored ? -1.0 : 1.0, 0}};
  const Shape reflected_targets = transform_points(reflection, targets);
  Shape shape = transform_points(reflection, vertices);
  if (shape.empty()) {
    Affine pose = fit_similarity(points, reflected_targets);
    if (!(pose.scale() > 1e-3))
      pose = {.shift = compute_centroid(reflected_targets) - compute_centroid(points)};
    shape = transform_points(pose, mesh.vertices);
  }
  require_shape("the shape", shape, mesh);
  Shape residuals = mesh.place(shape, mesh.locate(mesh.vertices, points));
  for (std::size_t k = 0; k < reflected_targets.size(); ++k)
    residuals[k] = reflected_targets[k] - residuals[k];
  Shape deformed = shape;
  for (int v = 0; v < point_influence.rows; ++v) {
    for (std::size_t k = 0; k < reflected_targets.size(); ++k)
      deformed[v] = deformed[v] + point_influence.row(v)[k] * residuals[k];
  }
  return transform_points(reflection, may_fold ? deformed : mesh.unfold(deformed, shape));
}

Shape Model::shape_of(const Code& code) const {
  check_shape_space(*this);
  require(has_pose || !code.pose,
          "a pose was given, but this model keeps position in its shape modes");
  if (code.pose) require_range("the pose's scale", code.pose->scale, 1e-6, 1e6);
  Shape result = decode_vertices(*this, code);
  require_points("the code's shape", result);
  return may_fold ? result : mesh.unfold(result);
}

Code Model::project(std::span<const Point> vertices) const {
  check_shape_space(*this);
  require_shape("the shape", vertices, mesh);
  require(fit_similarity(mesh.vertices, vertices).scale() > 1e-6, "the shape has no size");
  return encode_vertices(*this, vertices);
}

Frame::Rendering Model::decode(const Code& code, int width, int height, int threads) const {
  return Frame(mesh, appearance.scale)
      .draw(appearance.pca.decode(code.appearance_params), shape_of(code), width, height, threads);
}

}  // namespace autoaam
