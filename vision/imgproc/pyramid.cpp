#include "vision/imgproc/pyramid.hpp"

#include <algorithm>
#include <cmath>

#include "vision/imgproc/edges.hpp"
#include "vision/imgproc/resample.hpp"

namespace oxo::vision {

Pyramid::Level& Pyramid::level_for(double step, double detail) {
  for (std::size_t index = 0;; ++index) {
    Level& level = levels_[index];
    const Image& pixels = pixels_of(level);
    if (step * level.scale < 2 * detail || std::min(pixels.width, pixels.height) < 8) return level;
    if (index + 1 == levels_.size()) levels_.push_back({halved(pixels), level.scale / 2});
  }
}

Image Pyramid::colours(const Homography& view, Size size) {
  const Level& level = level_for(view.scale() / std::sqrt(size.area()), 0.8);
  const Homography reduced = onto(unit_square * level.scale) * view;
  // Rows and columns can be sampled apart in an upright view, which is several times faster.
  return view.is_upright()
             ? sample_bilinear(pixels_of(level), bounds_of(reduced(unit_square)), size)
             : warp_bilinear(pixels_of(level), reduced, size);
}

Tensor<std::uint8_t> Pyramid::edges(const Area& area, Size size) {
  // Edges are computed at a finer scale and then pooled, or thin lines would be lost.
  Level& level = level_for(std::sqrt(area.area() / size.area()), 2.8);
  if (level.edges.values.empty()) level.edges = oriented_edges(pixels_of(level));
  const Area pooled = area * (level.scale / 2);
  return log_scaled(sample_sums(level.edges, pooled, size), std::sqrt(size.area() / pooled.area()));
}

}  // namespace oxo::vision
