#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "check.hpp"

namespace autoaam {

// Calls work(i) for each i below count. Threads are started per call, since a pool would hang
// after fork. If several calls throw, the one with the lowest i is rethrown.
template <class Task>
void parallel_for(std::size_t count, int threads, const Task& task) {
  require_range("threads", threads, 0, 4096);
  const std::size_t thread_count = threads > 0 ? threads : std::thread::hardware_concurrency();
  std::vector<std::exception_ptr> errors(count);
  std::atomic<std::size_t> next = 0;
  const auto run = [&] {
    for (std::size_t i = next++; i < count; i = next++) {
      try {
        task(i);
      } catch (...) {
        errors[i] = std::current_exception();
        next = count;
      }
    }
  };
  std::vector<std::thread> workers;
  try {
    while (workers.size() + 1 < std::min(thread_count, count)) workers.emplace_back(run);
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
    // The threads that did start process every index.
  }
  run();
  for (auto& worker : workers) worker.join();
  for (const auto& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace autoaam
