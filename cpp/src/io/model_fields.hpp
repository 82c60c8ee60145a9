// The tensors that formats 2 to 4 add to a model's file. docs/formats.md lists them.
#pragma once

#include <deque>

#include "autoaam/model.hpp"
#include "safetensors.hpp"

namespace autoaam {

// Values that a file's tensors point into, and that must outlive it.
using TensorStorage = std::deque<std::vector<double>>;

[[nodiscard]] TensorStorage put_detection(TensorFile& file, const Model& model);
void get_detection(const TensorFile& file, Model& model);
void get_landmarks(const TensorFile& file, Model& model);
// The static scene and the thresholds, from format 4.
void get_calibration(const TensorFile& file, Model& model);

}  // namespace autoaam
