#pragma once

#include <stdexcept>

#include "autoaam/export.hpp"

namespace autoaam {

/// A bad argument or a bad model file. The message is one line that names the cause.
class AUTOAAM_VISIBLE Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace autoaam
