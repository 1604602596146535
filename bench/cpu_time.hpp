#pragma once

#include <ctime>

namespace oxo {

/// Runs `work`, and returns the processor time that the process spent on it.
template <class Work>
double cpu_seconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace oxo
