#include "vision/track/borders.hpp"

#include <algorithm>

#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

Border measure_border(Pyramid& pyramid, const Homography& cell) {
  constexpr int side = 40;
  constexpr int width = 6;
  const Image pixels = pyramid.colours(zoomed(cell, 1.1), {side, side});
  Border border;
  for (int channel = 0; channel < 3; ++channel) {
    int low = 255;
    int high = 0;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        if (std::min(x, y) >= width && std::max(x, y) < side - width) continue;
        low = std::min<int>(low, pixels.at(x, y)[channel]);
        high = std::max<int>(high, pixels.at(x, y)[channel]);
      }
    }
    border = {std::max<double>(border.light, high), std::max<double>(border.contrast, high - low)};
  }
  return border;
}

/// The median share of its earlier value that a property of the borders has kept. Only cells whose
/// stone is unchanged count, where there are any, since a mark may reach into the border.
double share_kept(const Reading& now, const Reading& before, double Border::* property) {
  std::vector<double> unchanged;
  std::vector<double> changed;
  for (std::size_t index = 0; index < now.borders.size(); ++index) {
    const double share = (now.borders[index].*property + 1) / (before.borders[index].*property + 1);
    (now.stones[index] == before.stones[index] ? unchanged : changed).push_back(share);
  }
  std::vector<double>& shares = unchanged.empty() ? changed : unchanged;
  std::ranges::sort(shares);
  return shares[shares.size() / 2];
}

}  // namespace

std::vector<Border> measure_borders(Pyramid& pyramid, const Lattice& lattice) {
  std::vector<Border> borders;
  for (const Cell cell : cells_of(lattice)) {
    borders.push_back(measure_border(pyramid, window_of(lattice, cell)));
  }
  return borders;
}

std::optional<Cell> covered_cell(const Reading& now, const Reading& known) {
  constexpr double least_share = 0.15;  // The darkest scrim leaves more than this.
  const std::vector<Cell> cells = cells_of(now.lattice);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const double contrast = now.borders[index].contrast;
    if (!now.stones[index] &&
        contrast < std::min(4.0, known.borders[index].contrast * least_share)) {
      return cells[index];
    }
  }
  return std::nullopt;
}

bool is_dimmed(const Reading& now, const Reading& clear) {
  if (now.borders.empty() || now.borders.size() != clear.borders.size()) return false;
  return share_kept(now, clear, &Border::light) < 0.85 ||
         share_kept(now, clear, &Border::contrast) < 0.6;
}

}  // namespace oxo::vision
