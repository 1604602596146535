#include "vision/track/changes.hpp"

#include <algorithm>
#include <numeric>

#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

constexpr Size coarse{4, 4};
using Gains = std::array<double, 3>;

Gains sums_of(const Image& place) {
  Gains sums{1, 1, 1};
  for (std::size_t at = 0; at < place.rgb.size(); ++at) sums[at % 3] += place.rgb[at];
  return sums;
}

/// By how much the light has changed in each channel: the median over the places.
Gains gains_between(const Appearance& before, const Appearance& now) {
  Gains gains;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<double> ratios;
    for (std::size_t at = 0; at < now.values.size(); ++at)
      ratios.push_back(sums_of(now.values[at])[channel] / sums_of(before.values[at])[channel]);
    const auto middle = ratios.begin() + std::ssize(ratios) / 2;
    std::ranges::nth_element(ratios, middle);
    gains[channel] = *middle;
  }
  return gains;
}

bool look_alike(const Image& before, const Image& now, const Gains& gains) {
  constexpr double most_mean_difference = 10;
  const Gains earlier = sums_of(before);
  const Gains later = sums_of(now);
  const double shade =
      std::clamp(std::reduce(later.begin(), later.end()) /
                     std::inner_product(earlier.begin(), earlier.end(), gains.begin(), 0.0),
                 0.85, 1.18);
  double excess = 0;
  for (std::size_t at = 0; at < now.rgb.size(); ++at) {
    const double expected = std::min(255.0, before.rgb[at] * gains[at % 3] * shade);
    excess += std::abs(now.rgb[at] - expected) - most_mean_difference;
  }
  return excess < 0;
}

}  // namespace

Appearance appearance_of(Pyramid& pyramid, const Lattice& lattice) {
  Appearance places{lattice.columns + 2, lattice.rows + 2, 1};
  for (int y = 0; y < places.height; ++y) {
    for (int x = 0; x < places.width; ++x) {
      *places.at(x, y) =
          pyramid.colours(zoomed(window_at(lattice, x - 1, lattice.rows - y), 0.8), coarse);
    }
  }
  return places;
}

Changes::Changes(const Appearance& now, const std::deque<Appearance>& earlier)
    : cells_{now.width - 2, now.height - 2}, changed_{now.width, now.height, 1} {
  std::ranges::fill(changed_.values, 1);
  for (const Appearance& before : earlier) {
    const Gains gains = gains_between(before, now);
    for (std::size_t at = 0; at < now.values.size(); ++at) {
      if (look_alike(before.values[at], now.values[at], gains)) changed_.values[at] = 0;
    }
  }
}

bool Changes::has_changed(int cell) const {
  return *changed_.at(cell % cells_.width + 1, cell / cells_.width + 1) != 0;
}

bool Changes::is_disturbed(int cell, Stones stones) const {
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const int column = cell % cells_.width + neighbour % 3 - 1;
    const int row = cell / cells_.width + neighbour / 3 - 1;
    const bool is_cell = column >= 0 && column < cells_.width && row >= 0 && row < cells_.height;
    if (neighbour == 4 || (is_cell && stones[row * cells_.width + column])) continue;
    if (*changed_.at(column + 1, row + 1) != 0) return true;
  }
  return false;
}

double Changes::share() const {
  int changed = 0;
  for (int cell = 0; cell < cells_.area(); ++cell) changed += has_changed(cell);
  return 1.0 * changed / cells_.area();
}

}  // namespace oxo::vision
