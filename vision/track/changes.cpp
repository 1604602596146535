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

double least_change(double noise) { return std::min(10.0, 3 + 3.5 * noise); }

double quartile_of(std::vector<double> numbers, int which) {
  const auto found = numbers.begin() + std::ssize(numbers) * which / 4;
  std::ranges::nth_element(numbers, found);
  return *found;
}

template <class Places>
auto& at_cell(Places& places, int cell) {
  return *places.at(cell % (places.width - 2) + 1, cell / (places.width - 2) + 1);
}

/// By how much the light has changed in each channel: the median over the places.
Gains gains_between(const Appearance& before, const Appearance& now) {
  Gains gains;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<double> ratios;
    for (std::size_t at = 0; at < now.values.size(); ++at)
      ratios.push_back(sums_of(now.values[at])[channel] / sums_of(before.values[at])[channel]);
    gains[channel] = quartile_of(ratios, 2);
  }
  return gains;
}

double mean_difference(const Image& before, const Image& now, const Gains& gains) {
  const Gains earlier = sums_of(before);
  const Gains later = sums_of(now);
  const double shade =
      std::clamp(std::reduce(later.begin(), later.end()) /
                     std::inner_product(earlier.begin(), earlier.end(), gains.begin(), 0.0),
                 0.85, 1.18);
  double total = 0;
  for (std::size_t at = 0; at < now.rgb.size(); ++at) {
    const double expected = std::min(255.0, before.rgb[at] * gains[at % 3] * shade);
    total += std::abs(now.rgb[at] - expected);
  }
  return total / static_cast<double>(now.rgb.size());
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

void copy_cell(int cell, const Appearance& now, Appearance& earlier) {
  at_cell(earlier, cell) = at_cell(now, cell);
}

Changes::Changes(const Appearance& now, const std::deque<Appearance>& earlier)
    : cells_{now.width - 2, now.height - 2}, differences_{now.width, now.height, 1} {
  std::ranges::fill(differences_.values, HUGE_VAL);
  for (const Appearance& before : earlier) {
    const Gains gains = gains_between(before, now);
    for (std::size_t at = 0; double& least : differences_.values) {
      least = std::min(least, mean_difference(before.values[at], now.values[at], gains));
      ++at;
    }
  }
  noise_ = quartile_of(differences_.values, 1);
}

bool Changes::has_changed(int cell) const {
  return at_cell(differences_, cell) > least_change(noise_);
}

bool Changes::is_as_it_was(int cell) const {
  return at_cell(differences_, cell) < std::min(least_change(noise_), 2 + 2.5 * noise_);
}

bool Changes::is_disturbed(int cell, Stones stones) const {
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const int column = cell % cells_.width + neighbour % 3 - 1;
    const int row = cell / cells_.width + neighbour / 3 - 1;
    const bool is_cell = column >= 0 && column < cells_.width && row >= 0 && row < cells_.height;
    if (neighbour == 4 || (is_cell && stones[row * cells_.width + column])) continue;
    if (*differences_.at(column + 1, row + 1) > least_change(noise_)) return true;
  }
  return false;
}

bool Changes::has_all_changed() const { return noise_ > least_change(noise_); }

double Changes::share() const {
  int changed = 0;
  for (int cell = 0; cell < cells_.area(); ++cell) changed += has_changed(cell);
  return 1.0 * changed / cells_.area();
}

}  // namespace oxo::vision
