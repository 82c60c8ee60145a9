// A Model as safetensors. docs/formats.md lists the fields.
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "autoaam/model.hpp"
#include "model_fields.hpp"

namespace autoaam {

namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 4> feature_names = {"intensity", "gradients",
                                                           "colour_gradients", "shaded_gradients"};

Json put_pca(TensorFile& file, const std::string& name, const Pca& pca) {
  file.put_compact(name + ".mean", pca.mean, {std::ssize(pca.mean)});
  file.put_matrix(name + ".basis", pca.basis.view());
  file.put<float>(name + ".variances", pca.variances, {pca.basis.rows});
  return {{"samples", pca.samples}, {"total_variance", pca.total_variance}};
}

Pca get_pca(const TensorFile& file, const std::string& name, const Json& settings) {
  Pca pca;
  pca.mean = file.get_compact(name + ".mean", 1);
  pca.basis = file.get_matrix(name + ".basis");
  pca.variances = file.get<float>(name + ".variances", 1);
  settings.at("samples").get_to(pca.samples);
  settings.at("total_variance").get_to(pca.total_variance);
  return pca;
}

Json put_appearance(TensorFile& file, const std::string& name, const Appearance& appearance) {
  Json settings = put_pca(file, name, appearance.pca);
  settings["scale"] = appearance.scale;
  settings["features"] = feature_names.at(static_cast<std::size_t>(appearance.features));
  return settings;
}

Appearance get_appearance(const TensorFile& file, const std::string& name, const Json& settings) {
  const auto features = settings.at("features").get<std::string>();
  const auto index = std::ranges::find(feature_names, features) - feature_names.begin();
  require(index < std::ssize(feature_names), name, " has unknown features");
  return {settings.at("scale").get<double>(), static_cast<Features>(index),
          get_pca(file, name, settings)};
}

int get_count(const Json& settings, const char* name) {
  const auto value = settings.at(name).get<double>();
  require_range(name, value, 0.0, 1e9);
  return static_cast<int>(value);
}

std::string get_level_name(std::size_t index) { return "levels." + std::to_string(index); }

int parse_version(const TensorFile& file) {
  const auto get_entry = [&](const char* key) {
    return file.metadata.contains(key) ? file.metadata.at(key) : "";
  };
  require(get_entry("format") == "autoaam" && !get_entry("model").empty(),
          "this is not an autoaam model");
  const std::string version = get_entry("version");
  require(!version.empty() && version.size() < 10 &&
              version.find_first_not_of("0123456789") == std::string::npos,
          "the format version is damaged");
  const int number = std::stoi(version);
  require(number >= 1 && number <= Model::format_version, "the model has format version ", version,
          ", but this release reads versions 1 to ", Model::format_version, "; upgrade autoaam");
  return number;
}

void serialise(const Model& model, const TensorFile::Sink& write) {
  model.validate();
  TensorFile file;
  file.put<double>("vertices", model.mesh.vertices, {std::ssize(model.mesh.vertices), 2});
  file.put<std::int32_t>("triangles", model.mesh.triangles, {std::ssize(model.mesh.triangles), 3});
  file.put<double>("points", model.points, {std::ssize(model.points), 2});
  Json settings = {{"image_width", model.image_width},
                   {"image_height", model.image_height},
                   {"channels", model.channels},
                   {"has_pose", model.has_pose},
                   {"may_fold", model.may_fold},
                   {"fit_pixels", model.fit_pixels},
                   {"shape_weight", model.shape_weight},
                   {"point_names", model.point_names},
                   {"shape", put_pca(file, "shape", model.shape)},
                   {"combined", put_pca(file, "combined", model.combined)},
                   {"appearance", put_appearance(file, "appearance", model.appearance)},
                   {"levels", Json::array()}};
  for (std::size_t i = 0; i < model.levels.size(); ++i)
    settings["levels"].push_back(put_appearance(file, get_level_name(i), model.levels[i]));
  file.put<std::byte>("examples", model.examples, {std::ssize(model.examples)});
  const TensorStorage storage = put_detection(file, model);
  try {
    file.metadata = {{"format", "autoaam"},
                     {"version", std::to_string(Model::format_version)},
                     {"model", settings.dump()}};
  } catch (const Json::exception&) {
    fail("point_names must be UTF-8");
  }
  file.serialise(write);
}

}  // namespace

std::vector<std::byte> Model::to_bytes() const {
  std::vector<std::byte> bytes;
  serialise(*this, [&](auto chunk) { bytes.insert(bytes.end(), chunk.begin(), chunk.end()); });
  return bytes;
}

Model Model::from_bytes(std::span<const std::byte> bytes) {
  const TensorFile file = TensorFile::parse(bytes);
  Model model;
  const int version = parse_version(file);
  if (version > 1) get_detection(file, model);
  if (version > 2) {
    model.examples = file.get<std::byte>("examples", 1);
    get_landmarks(file, model);
  }
  if (version > 3) get_calibration(file, model);
  model.mesh = {file.get<double, Point>("vertices", 2),
                file.get<std::int32_t, Triangle>("triangles", 2)};
  model.points = file.get<double, Point>("points", 2);
  try {
    const Json settings = Json::parse(file.metadata.at("model"));
    model.image_width = get_count(settings, "image_width");
    model.image_height = get_count(settings, "image_height");
    model.channels = get_count(settings, "channels");
    settings.at("has_pose").get_to(model.has_pose);
    settings.at("may_fold").get_to(model.may_fold);
    settings.at("fit_pixels").get_to(model.fit_pixels);
    settings.at("shape_weight").get_to(model.shape_weight);
    settings.at("point_names").get_to(model.point_names);
    model.shape = get_pca(file, "shape", settings.at("shape"));
    model.combined = get_pca(file, "combined", settings.at("combined"));
    model.appearance = get_appearance(file, "appearance", settings.at("appearance"));
    for (const Json& level : settings.at("levels")) {
      model.levels.push_back(get_appearance(file, get_level_name(model.levels.size()), level));
    }
  } catch (const Json::exception&) {
    fail("the model's settings are damaged");
  }
  model.validate();
  return model;
}

Model Model::load(const std::filesystem::path& path) {
  try {
    std::error_code error_code;
    const auto size = std::filesystem::file_size(path, error_code);
    require(!error_code, error_code.message());
    require(size <= limits::model_bytes, "the file is past the limit of ", limits::model_bytes,
            " bytes");
    const auto bytes = std::unique_ptr<std::byte[]>(new std::byte[size]);
    std::ifstream file(path, std::ios::binary);
    require(
        file.read(reinterpret_cast<char*>(bytes.get()), static_cast<std::streamsize>(size)).good(),
        "the file cannot be read");
    return from_bytes({bytes.get(), size});
  } catch (const Error& error) {
    fail(to_utf8(path), ": ", error.what());
  }
}

void Model::save(const std::filesystem::path& path) const {
  std::filesystem::path partial = path;
  partial += std::string(".") + std::to_string(std::random_device{}()) + ".partial";
  std::ofstream file;  // opened only after the model is validated
  serialise(*this, [&](std::span<const std::byte> chunk) {
    if (file.good() && !file.is_open()) file.open(partial, std::ios::binary);
    file.write(reinterpret_cast<const char*>(chunk.data()), std::ssize(chunk));
  });
  file.close();
  std::error_code error_code;
  if (file.good()) {
    std::filesystem::rename(partial, path, error_code);
  } else {
    error_code = {errno != 0 ? errno : EIO, std::generic_category()};
  }
  if (!error_code) return;
  const std::string cause = error_code.message();
  std::filesystem::remove(partial, error_code);
  fail(to_utf8(path), ": cannot be written: ", cause);
}

}  // namespace autoaam
