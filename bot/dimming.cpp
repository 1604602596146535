#include "bot/dimming.hpp"

#include <algorithm>

#include "vision/imgproc/pyramid.hpp"
#include "vision/lattice.hpp"

namespace oxo::bot {
namespace {

using vision::Homography;
using vision::Image;
using vision::Pyramid;

/// How the border of a cell looks: the part that holds its lines and no mark.
struct Border {
  double light = 0;     ///< Its brightest tone, from 0 to 255.
  double contrast = 0;  ///< The span of its tones.
};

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

}  // namespace

// By the median share of their light and contrast that the cells' borders have kept. Only cells
// whose stone is unchanged count, where there are any, since a mark may reach into the border.
bool is_dimmed(const Observation& now, const Observation& clear) {
  const vision::Stones stones = now.reading->stones;
  if (stones.size() != clear.reading->stones.size()) return false;
  const bool has_unchanged =
      !std::ranges::equal(stones, clear.reading->stones, std::not_equal_to());
  Pyramid pixels_now(*now.image);
  Pyramid pixels_clear(*clear.image);
  std::vector<double> light;
  std::vector<double> contrast;
  const std::vector<Cell> cells = cells_of(now.reading->lattice);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (has_unchanged && stones[at] != clear.reading->stones[at]) continue;
    const Border border = measure_border(pixels_now, window_of(now.reading->lattice, cells[at]));
    const Border before =
        measure_border(pixels_clear, window_of(clear.reading->lattice, cells[at]));
    light.push_back((border.light + 1) / (before.light + 1));
    contrast.push_back((border.contrast + 1) / (before.contrast + 1));
  }
  std::ranges::sort(light);
  std::ranges::sort(contrast);
  return light[light.size() / 2] < 0.85 || contrast[contrast.size() / 2] < 0.6;
}

}  // namespace oxo::bot
