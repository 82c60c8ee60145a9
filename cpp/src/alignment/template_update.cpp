#include "autoaam/learning.hpp"
#include "support/check.hpp"

namespace autoaam {

void learn_trusted(const Frame& frame, std::span<const float> anchor, float texture_weight,
                   std::span<const float> texture, std::span<const float> robust_weights,
                   float rate, std::span<float> target) {
  const std::span<const float> mask = frame.mask();
  require(target.size() % mask.size() == 0, "the template must be whole planes of ", mask.size(),
          " values");
  require_size("the anchor", anchor.size(), target.size());
  require_size("the texture", texture.size(), target.size());
  require_size("robust_weights", robust_weights.size(), mask.size());
  for (std::size_t first = 0; first < target.size(); first += mask.size()) {
    for (std::size_t i = 0; i < mask.size(); ++i) {
      const float residual =
          anchor[first + i] + texture_weight * texture[first + i] - target[first + i];
      target[first + i] += rate * (robust_weights[i] * robust_weights[i] + 1 - mask[i]) * residual;
    }
  }
}

}  // namespace autoaam
