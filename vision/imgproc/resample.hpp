#pragma once

#include <cstdint>

#include "vision/image.hpp"
#include "vision/imgproc/homography.hpp"
#include "vision/imgproc/tensor.hpp"

namespace oxo::vision {

/// The mean of each 2x2 pixels. An odd last row or column is dropped.
Image halved(const Image& image);

/// `area` at `size` by bilinear interpolation. Outside the image its border repeats.
Image sample_bilinear(const Image& image, const Area& area, Size size);

/// The same for the place where `view` puts the unit square.
Image warp_bilinear(const Image& image, const Homography& view, Size size);

/// `area` of a tensor of four channels at `size`, by a box filter: each sample is the sum over its
/// part of the area, fractions of pixels included. Outside the tensor all is zero.
Tensor<float> sample_sums(const Tensor<std::int16_t>& tensor, const Area& area, Size size);

}  // namespace oxo::vision
