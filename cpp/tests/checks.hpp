// The assertions that the test files share.
#pragma once

#include <autoaam/autoaam.hpp>
#include <iostream>
#include <source_location>

inline int passed = 0;
inline int failed = 0;

inline void check(bool condition, std::source_location where = std::source_location::current()) {
  ++(condition ? passed : failed);
  if (!condition) std::cerr << "failed at " << where.file_name() << ':' << where.line() << '\n';
}

template <class Action>
bool throws_error(const Action& action) {
  try {
    static_cast<void>(action());
  } catch (const autoaam::Error&) {
    return true;
  }
  return false;
}

void run_network_tests();
void run_format_tests(const autoaam::Model& model);

// Returns `model` with a block-quantised basis, a static scene and status thresholds.
autoaam::Model add_format_4_fields(autoaam::Model model);
