#pragma once

#include <vector>

#include "testkit/screens/rng.hpp"

namespace oxo::vision {

/// Seeded whole numbers from 0 to 255.
template <class T>
std::vector<T> noise(int count) {
  screens::Rng rng(count);
  std::vector<T> numbers(count);
  for (T& number : numbers) number = static_cast<T>(rng.below(256));
  return numbers;
}

}  // namespace oxo::vision
