#include "vision/cells/faint_marks.hpp"

#include <algorithm>
#include <map>

#include "vision/imgproc/colour.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

double contrast_of(Pyramid& pyramid, const Homography& cell) {
  const Image pixels = pyramid.colours(zoomed(cell, 0.6), {32, 32});
  const Colour ground = median_colour(pixels, [](int, int) { return true; });
  double contrast = 0;
  for (std::size_t at = 0; at < pixels.rgb.size(); at += 3) {
    contrast = std::max(contrast, distance(colour_of(&pixels.rgb[at]), ground));
  }
  return contrast;
}

}  // namespace

std::optional<Cell> faint_mark(Pyramid& pyramid, const Lattice& lattice, const Contents& marks) {
  std::map<Side, double> strongest;
  std::map<double, Cell> by_contrast;
  auto stone = marks.stones.begin();
  for (const Cell cell : cells_of(lattice)) {
    const std::optional<Side> side = *stone++;
    if (!side) continue;
    const double contrast = contrast_of(pyramid, window_of(lattice, cell));
    strongest[*side] = std::max(strongest[*side], contrast);
    by_contrast.emplace(contrast, cell);
  }
  if (by_contrast.empty()) return std::nullopt;
  const auto [palest, cell] = *by_contrast.begin();
  if (palest >= 0.35 * std::min(strongest[Side::x], strongest[Side::o])) return std::nullopt;
  return cell;
}

}  // namespace oxo::vision
