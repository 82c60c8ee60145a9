// Images whose pixels are not of the kind that a model was built from.
#pragma once

#include "autoaam/model.hpp"

namespace autoaam {

// False for a grey image, also one that is stored as RGB with some compression noise.
bool has_colour(const ImageView& image);

// A colour model as it would be for grey images.
struct GreyModel {
  explicit GreyModel(const Model& colour);

  // The most probable appearance parameters of the colour model, given those of the grey one.
  [[nodiscard]] std::vector<float> convert_to_colour(std::span<const float> params) const;

  Model model;
  Matrix to_colour;
};

// Estimates an image's bit depth from the brightness of the object in it.
class BitDepthConverter {
 public:
  struct Conversion {
    double gain = 1;            // to the model's units
    std::string error_message;  // set if no gain fits; it applies only if the object is present
  };

  explicit BitDepthConverter(const Model& model);

  [[nodiscard]] Conversion estimate_conversion(PixelType type, const Pyramid& image,
                                               const Shape& shape) const;

 private:
  std::optional<PixelType> type_;
  Frame frame_;
  double level_;  // the RMS of the training images' pixels
};

}  // namespace autoaam
