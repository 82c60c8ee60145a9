#include "model_fields.hpp"

#include "autoaam/landmarks.hpp"

namespace autoaam {

namespace {

// Each list of fields serves both a Writer and a Reader.
template <class Archive, class Value>
void visit_detector_fields(Archive& field, Value& detector) {
  field("detector.projection", detector.whitening.projection);
  field("detector.offset", detector.whitening.offset);
  field("detector.background", detector.whitening.background);
  field("detector.parts", detector.object.parts);
  field("detector.weights", detector.object.weights);
  field("detector.filters", detector.object.filters);
  field("detector.modes", detector.object.modes);
  field("detector.bias", detector.object.bias);
  field("detector.search.parts", detector.search.parts);
  field("detector.search.turns", detector.search.rotations);
  field("detector.search.filters", detector.search.filters);
  auto& prior = detector.prior;
  auto& centre = reinterpret_cast<Archive::Pair&>(prior.centre);  // std::complex allows it
  field.visit_numbers("detector.prior", centre[0], centre[1], prior.spread, prior.size,
                      prior.size_spread, prior.noise);
  field("detector.turn_costs", prior.rotation_costs);
  field.visit_numbers("detector.settings", detector.cell, detector.centre.x, detector.centre.y,
                      detector.typical_score, detector.chance_score);
}

template <class Archive, class Value>
void visit_free_point_fields(Archive& field, Value& free) {
  field("free.projection", free.whitening.projection);
  field("free.offset", free.whitening.offset);
  field("free.background", free.whitening.background);
  field("free.filters", free.object.filters);
  field("free.spreads", free.object.spreads);
  field("free.points", free.points);
  field.visit_numbers("free.settings", free.object.grid_size, free.object.temperature, free.cell);
}

template <class Archive, class Value>
void visit_stage_fields(Archive& field, std::size_t index, Value& stage) {
  const std::string name = "stages." + std::to_string(index);
  field(name + ".vertices", stage.mesh.vertices);
  field(name + ".triangles", stage.mesh.triangles);
  field(name + ".entry", stage.entry);
  field(name + ".textures", stage.textures);
  field(name + ".stiffness", stage.smoothness.stiffness);
  field(name + ".modes", stage.smoothness.modes);
  field(name + ".penalties", stage.smoothness.penalties);
  field(name + ".rest", stage.smoothness.rest);
  auto& options = stage.options;
  field.visit_numbers(name + ".settings", stage.scale, stage.channels, stage.similarity_gain,
                      options.features, options.max_iterations, options.tolerance,
                      options.image_gradient, options.damping, options.robust.width,
                      options.robust.floor, options.robust.blur, options.relative, options.joint,
                      options.remove_pose);
}

template <class Archive, class Value>
void visit_landmark_fields(Archive& field, const std::string& name, Value& model) {
  auto& frame = model.frame;
  std::size_t stage_count = model.stages.size();
  field.visit_numbers(name + ".settings", frame.normalizes_pose, frame.size_exponent, stage_count);
  field(name + ".reference", frame.reference);
  field(name + ".search_poses", frame.search_poses);
  field(name + ".exemplars", frame.exemplars);
  field(name + ".exemplar_errors", frame.exemplar_errors);
  field(name + ".symmetric_indices", frame.symmetric_indices);
  if constexpr (!std::is_const_v<Value>) model.stages.resize(stage_count);
  for (std::size_t index = 0; index < stage_count; ++index) {
    const std::string prefix = name + "." + std::to_string(index);
    auto& [network, cell_size, calibration] = model.stages[index];
    field.visit_numbers(prefix + ".settings", network.point_count, network.token_depth, cell_size,
                        calibration.prior_scale, calibration.mode_deviation,
                        calibration.typical_support, calibration.prior_reliability,
                        calibration.min_relocation_support, calibration.error_gain);
    field(prefix + ".weights", network.weights);
    field(prefix + ".prior_errors", calibration.prior_errors);
    field(prefix + ".outlier_rates", calibration.outlier_rates);
    field(prefix + ".error_floors", calibration.error_floors);
    field(prefix + ".visibility_gains", calibration.visibility_gains);
  }
}

template <class Archive, class Value>
void visit_calibration_fields(Archive& field, Value& model) {
  field("scene.overlay", model.scene.overlay);
  field("scene.background", model.scene.background);
  field.visit_numbers("scene.settings", model.scene.fill_value, model.scene.contrast);
  field.visit_numbers("typical_match", model.typical_confidence, model.typical_shape_distance);
  if (auto& thresholds = model.thresholds) {
    field.visit_numbers("thresholds", thresholds->doubtful_quality, thresholds->doubtful_part_score,
                        thresholds->outlier_quality, thresholds->outlier_part_score,
                        thresholds->outlier_evidence, thresholds->found_evidence);
  }
}

constexpr std::array landmark_members = {std::pair{"landmarks", &Model::landmarks},
                                         std::pair{"token_landmarks", &Model::token_landmarks}};

struct Writer {
  using Pair = const double[2];
  using Name = const std::string&;

  TensorFile* file;
  TensorStorage storage;

  void operator()(Name name, const std::vector<float>& values) const {
    file->put<float>(name, values, {std::ssize(values)});
  }
  void operator()(Name name, const std::vector<double>& values) const {
    file->put<double>(name, values, {std::ssize(values)});
  }
  void operator()(Name name, const std::vector<int>& values) const {
    file->put<std::int32_t>(name, values, {std::ssize(values)});
  }
  void operator()(Name name, const Shape& points) const {
    file->put<double>(name, points, {std::ssize(points), 2});
  }
  void operator()(Name name, const std::vector<Triangle>& triangles) const {
    file->put<std::int32_t>(name, triangles, {std::ssize(triangles), 3});
  }
  template <class AnyMatrix>
  void operator()(Name name, const AnyMatrix& matrix) const {
    file->put_matrix(name, matrix.view());
  }
  void operator()(Name name, const std::vector<SimilarityTransform>& transforms) {
    auto& values = storage.emplace_back();
    for (const auto& [factor, centre, mirrored] : transforms)
      values.insert(values.end(), {factor.real(), factor.imag(), mirrored ? 1.0 : 0.0});
    file->put<double>(name, values, {std::ssize(transforms), 3});
  }
  void operator()(Name name, const std::vector<Smoothness::Entry>& entries) {
    auto& values = storage.emplace_back();
    for (const auto& [row, column, value] : entries)
      values.insert(values.end(), {1.0 * row, 1.0 * column, value});
    file->put<double>(name, values, {std::ssize(entries), 3});
  }
  template <class... Numbers>
  void visit_numbers(Name name, const Numbers&... values) {
    storage.push_back({static_cast<double>(values)...});
    (*this)(name, storage.back());
  }
};

struct Reader {
  using Pair = double[2];
  using Name = const std::string&;
  using Triple = std::array<double, 3>;

  const TensorFile* file;

  template <class Number>
  static Number convert_number(Name name, double value) {
    if constexpr (std::is_same_v<Number, double>) {
      return value;
    } else {
      int max_value = limits::vertices;
      if (std::is_same_v<Number, Features>)
        max_value = static_cast<int>(Features::shaded_gradients);
      if (std::is_same_v<Number, PixelType>) max_value = static_cast<int>(PixelType::float32);
      require_range(name.c_str(), value, 0, max_value);
      return static_cast<Number>(static_cast<int>(value));
    }
  }

  template <class Scalar>
  void operator()(Name name, std::vector<Scalar>& values) const {
    values = file->get<Scalar>(name, 1);
  }
  void operator()(Name name, Shape& points) const { points = file->get<double, Point>(name, 2); }
  void operator()(Name name, std::vector<Triangle>& triangles) const {
    triangles = file->get<std::int32_t, Triangle>(name, 2);
  }
  void operator()(Name name, Matrix& matrix) const { matrix = file->get_matrix(name); }
  void operator()(Name name, SharedMatrix& matrix) const { matrix = file->get_matrix(name); }
  void operator()(Name name, std::vector<SimilarityTransform>& transforms) const {
    for (const auto& [x, y, reflection] : file->get<double, Triple>(name, 2))
      transforms.push_back({{x, y}, 0, reflection != 0});
  }
  void operator()(Name name, std::vector<Smoothness::Entry>& entries) const {
    for (const auto& [row, column, value] : file->get<double, Triple>(name, 2))
      entries.push_back({convert_number<int>(name, row), convert_number<int>(name, column), value});
  }
  template <class... Numbers>
  void visit_numbers(Name name, Numbers&... values) const {
    const std::vector<double> stored = file->get<double>(name, 1);
    require_size(name.c_str(), stored.size(), sizeof...(values));
    auto next = stored.begin();
    ((values = convert_number<Numbers>(name, *next++)), ...);
  }
};

}  // namespace

TensorStorage put_detection(TensorFile& file, const Model& model) {
  Writer writer{&file, {}};
  writer.visit_numbers("contents", model.pixel_type.has_value(),
                       model.pixel_type.value_or(PixelType{}), model.detector.has_value(),
                       model.stages.size());
  if (model.detector) visit_detector_fields(writer, *model.detector);
  if (model.detector && model.detector->free)
    visit_free_point_fields(writer, *model.detector->free);
  for (std::size_t i = 0; i < model.stages.size(); ++i)
    visit_stage_fields(writer, i, model.stages[i]);
  visit_calibration_fields(writer, model);
  writer("point_influence", model.point_influence);
  writer("point_uncertainty", model.point_uncertainty);
  for (const auto& [name, member] : landmark_members) {
    if (model.*member) visit_landmark_fields(writer, name, *(model.*member));
  }
  return std::move(writer.storage);
}

void get_detection(const TensorFile& file, Model& model) {
  const Reader reader{&file};
  bool has_type = false;
  bool has_detector = false;
  PixelType type{};
  std::size_t stages = 0;
  reader.visit_numbers("contents", has_type, type, has_detector, stages);
  if (has_type) model.pixel_type = type;
  if (has_detector) {
    Detector& detector = model.detector.emplace();
    visit_detector_fields(reader, detector);
    if (file.tensors.contains("free.settings"))
      visit_free_point_fields(reader, detector.free.emplace());
  }
  for (std::size_t i = 0; i < stages; ++i)
    visit_stage_fields(reader, i, model.stages.emplace_back());
}

void get_calibration(const TensorFile& file, Model& model) {
  const Reader reader{&file};
  if (file.tensors.contains("thresholds")) model.thresholds.emplace();
  visit_calibration_fields(reader, model);
}

void get_landmarks(const TensorFile& file, Model& model) {
  const Reader reader{&file};
  reader("point_influence", model.point_influence);
  reader("point_uncertainty", model.point_uncertainty);
  for (const auto& [name, member] : landmark_members) {
    if (!file.tensors.contains(std::string(name) + ".settings")) continue;
    LandmarkModel landmarks;
    visit_landmark_fields(reader, name, landmarks);
    model.*member = std::make_shared<const LandmarkModel>(std::move(landmarks));
  }
}

}  // namespace autoaam
