#pragma once

#include <vector>

#include "testkit/screens/dice.hpp"

namespace oxo::vision {

/// Seeded whole numbers from 0 to 255.
template <class T>
std::vector<T> noise(int count) {
  screens::Dice dice(count);
  std::vector<T> numbers(count);
  for (T& number : numbers) number = static_cast<T>(dice.below(256));
  return numbers;
}

}  // namespace oxo::vision
