#pragma once

#include <memory>
#include <mutex>

namespace autoaam {

// A value that is made on first use, from any thread, so that a fit pays only for what it needs.
template <class Value>
class Lazy {
 public:
  template <class... Arguments>
  const Value& get(const Arguments&... arguments) const {
    const std::scoped_lock lock(mutex_);
    if (!value_) value_ = std::make_unique<const Value>(arguments...);
    return *value_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::unique_ptr<const Value> value_;
};

}  // namespace autoaam
