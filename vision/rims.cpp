#include "vision/rims.hpp"

#include <algorithm>

#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

Rim measure_rim(Pyramid& pyramid, const Area& cell) {
  constexpr int side = 40;
  constexpr int width = 6;
  const cv::Mat3b pixels =
      pyramid.colours(area_around(centre_of(cell), cell.size() * 1.1), {side, side});
  const cv::Rect inside{width, width, side - 2 * width, side - 2 * width};
  cv::Vec3b low = cv::Vec3b::all(255);
  cv::Vec3b high;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      for (int channel = 0; channel < 3 && !inside.contains({x, y}); ++channel) {
        low[channel] = std::min(low[channel], pixels(y, x)[channel]);
        high[channel] = std::max(high[channel], pixels(y, x)[channel]);
      }
    }
  }
  return {cv::norm(high, cv::NORM_INF), cv::norm(high - low, cv::NORM_INF)};
}

/// The median share of its earlier value that a property of the rims has kept. Only cells whose
/// stone is unchanged count, where there are any, since a mark may reach into the rim.
double share_kept(const Reading& now, const Reading& before, double Rim::* property) {
  std::vector<double> unchanged;
  std::vector<double> changed;
  for (std::size_t index = 0; index < now.rims.size(); ++index) {
    const double share = (now.rims[index].*property + 1) / (before.rims[index].*property + 1);
    (now.stones[index] == before.stones[index] ? unchanged : changed).push_back(share);
  }
  std::vector<double>& shares = unchanged.empty() ? changed : unchanged;
  std::ranges::sort(shares);
  return shares[shares.size() / 2];
}

}  // namespace

std::vector<Rim> measure_rims(Pyramid& pyramid, const Lattice& lattice) {
  std::vector<Rim> rims;
  for (const Cell cell : cells_of(lattice)) {
    rims.push_back(measure_rim(pyramid, area_of(lattice, cell)));
  }
  return rims;
}

std::optional<Cell> covered_cell(const Reading& now, const Reading& known) {
  constexpr double least_share = 0.15;  // The darkest veil leaves more than this.
  const std::vector<Cell> cells = cells_of(now.lattice);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const double contrast = now.rims[index].contrast;
    if (!now.stones[index] && contrast < std::min(4.0, known.rims[index].contrast * least_share)) {
      return cells[index];
    }
  }
  return std::nullopt;
}

bool is_dimmed(const Reading& now, const Reading& clear) {
  if (now.rims.empty() || now.rims.size() != clear.rims.size()) return false;
  return share_kept(now, clear, &Rim::light) < 0.85 || share_kept(now, clear, &Rim::contrast) < 0.6;
}

}  // namespace oxo::vision
