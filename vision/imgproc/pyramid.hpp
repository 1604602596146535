#pragma once

#include <cstdint>
#include <deque>

#include "vision/image.hpp"
#include "vision/imgproc/homography.hpp"
#include "vision/imgproc/tensor.hpp"

namespace oxo::vision {

/// An image at ever halved sizes, from which any area can be sampled at any size in little time.
/// Each size is made when it is first needed. The image must outlive its pyramid.
class Pyramid {
 public:
  explicit Pyramid(const Image& image) : image_(image), levels_(1) {}

  Size size() const { return {image_.width, image_.height}; }

  /// The colours where `view` puts the unit square. Outside the image they repeat its border.
  Image colours(const Homography& view, Size size);

  /// The oriented edges in `area`, on a logarithmic scale. Outside the image there are none.
  Tensor<std::uint8_t> edges(const Area& area, Size size);

 private:
  struct Level {
    Image reduced;     ///< Empty on the first level, which is the image itself.
    double scale = 1;  ///< Its pixels for each of the image's.
    Tensor<std::int16_t> edges;
  };

  const Image& pixels_of(const Level& level) const {
    return level.scale == 1 ? image_ : level.reduced;
  }

  /// The smallest level that has at least `detail` pixels across a `step` of the image's.
  Level& level_for(double step, double detail);

  const Image& image_;
  std::deque<Level> levels_;
};

}  // namespace oxo::vision
