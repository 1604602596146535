#pragma once

#include <array>
#include <cmath>

#include "vision/image.hpp"

namespace oxo::vision {

using Colour = std::array<double, 3>;  ///< Red, green and blue, from 0 to 255.

inline Colour colour_of(const std::uint8_t* rgb) {
  return {1.0 * rgb[0], 1.0 * rgb[1], 1.0 * rgb[2]};
}

inline double distance(const Colour& a, const Colour& b) {
  const auto square = [&](int at) { return (a[at] - b[at]) * (a[at] - b[at]); };
  return std::sqrt(square(0) + square(1) + square(2));
}

/// The median of each channel over the pixels for which `counts(x, y)` holds: the colour of a
/// region, whatever thin things are drawn over it.
template <class Mask>
Colour median_colour(const Image& image, Mask counts) {
  std::array<std::array<int, 256>, 3> histograms{};
  int total = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (!counts(x, y)) continue;
      for (int channel = 0; channel < 3; ++channel) ++histograms[channel][image.at(x, y)[channel]];
      ++total;
    }
  }
  Colour median;
  for (int channel = 0; channel < 3; ++channel) {
    int value = 0;
    for (int seen = histograms[channel][0]; 2 * seen < total;) seen += histograms[channel][++value];
    median[channel] = value;
  }
  return median;
}

}  // namespace oxo::vision
