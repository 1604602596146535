#pragma once

#include <cstdint>

#include "vision/image.hpp"
#include "vision/imgproc/tensor.hpp"

namespace oxo::vision {

/// A histogram of oriented gradients for each 2x2 pixels, in four bins: upright edges, level ones,
/// and the two diagonals. An edge counts the same in any colour and from dark to light as from
/// light to dark, which is why no theme needs a rule of its own.
Tensor<std::int16_t> oriented_edges(const Image& image);

/// Puts edges times `gain` on a logarithmic scale, so that a faint grid shows beside bold marks.
Tensor<std::uint8_t> log_scaled(const Tensor<float>& edges, double gain = 1);

}  // namespace oxo::vision
