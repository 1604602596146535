#pragma once

#include <cstddef>
#include <vector>

namespace oxo::vision {

/// An image with any number of channels: rows from the top, and a pixel's channels side by side.
template <class T>
struct Tensor {
  int width = 0;
  int height = 0;
  int channels = 0;
  std::vector<T> values = std::vector<T>(row_length() * height);

  std::ptrdiff_t row_length() const { return std::ptrdiff_t{width} * channels; }
  T* at(int x, int y) { return values.data() + y * row_length() + x * channels; }
  const T* at(int x, int y) const { return values.data() + y * row_length() + x * channels; }
};

}  // namespace oxo::vision
