// Working memory for the kernels.
#pragma once

#include <memory>
#include <new>
#include <vector>

#include "kernels.hpp"

#if defined(__MINGW32__) && !defined(__clang__)
#include <cxxabi.h>
#endif

namespace autoaam {

// A vector load that straddles two cache lines costs twice as much.
template <class Value>
struct LineAllocator {
  using value_type = Value;
  static constexpr std::align_val_t line{kernels::max_simd_width * sizeof(float)};

  LineAllocator() = default;
  template <class Other>
  LineAllocator(const LineAllocator<Other>& /*other*/) {}

  Value* allocate(std::size_t count) {
    return static_cast<Value*>(::operator new(count * sizeof(Value), line));
  }
  void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, line); }
  bool operator==(const LineAllocator&) const = default;
};

using Scratch = std::vector<float, LineAllocator<float>>;

// Returns a new Value that is destroyed when the calling thread exits. Bind it to a thread_local
// reference. A thread_local object is unsafe: MinGW's GCC frees its storage before it runs its
// destructor (GCC bug 80816).
template <class Value>
Value& create_thread_local() {
#if defined(__MINGW32__) && !defined(__clang__)
  auto* value = new Value();
  abi::__cxa_thread_atexit([](void* data) { delete static_cast<Value*>(data); }, value, nullptr);
  return *value;
#else
  thread_local std::vector<std::unique_ptr<Value>> values;
  return *values.emplace_back(std::make_unique<Value>());
#endif
}

// Resizes `buffer` if it is shorter than `size`.
template <class Buffer>
void ensure_size(Buffer& buffer, std::size_t size) {
  if (buffer.size() < size) buffer.resize(size);
}

}  // namespace autoaam
