#include <algorithm>
#include <numeric>

#include "vision/cells/rack.hpp"
#include "vision/network/patches.hpp"

namespace oxo::vision {
namespace {

/// A colour in which a shadow is a small step, and a change of hue a large one.
Colour shade_free(const Colour& colour) {
  const double light = (colour[0] + colour[1] + colour[2]) / 3 + 30;
  return {(colour[0] - colour[1]) / light, ((colour[0] + colour[1]) / 2 - colour[2]) / light,
          0.6 * std::log(light)};
}

constexpr double least_difference = 0.06;  // Shade-free colours closer than this are alike.

class LitRack {
 public:
  LitRack(const std::vector<Image>& cells, std::vector<double> log_odds, int columns)
      : columns_(columns),
        count_(static_cast<int>(cells.size())),
        log_odds_(std::move(log_odds)),
        colours_(colours_in(cells, middle_of_cell)),
        kinds_(count_),
        margins_(count_) {
    std::ranges::transform(colours_, colours_.begin(), shade_free);
  }

  Sorting sort() {
    const std::vector<double> seen = log_odds_;
    stack();
    for (int round = 0; round < 2; ++round) {
      split_colours();
      for (int at = 0; at < count_; ++at) log_odds_[at] = seen[at] + likeness(at);
      stack();
    }
    split_colours();

    const auto lead =
        std::ranges::count(kinds_, first_disc) - std::ranges::count(kinds_, second_disc);
    // Counts that no game produces are more often misread than played, so they need more proof.
    const double needed = std::abs(lead) <= 1 ? 2.5 : 4.5;
    Sorting sorting{kinds_, 1};
    for (int at = 0; at < count_; ++at) {
      const bool floats = kinds_[at] == hole && seen[at] > 3 && log_odds_[at] > 5;
      const bool is_hollow = kinds_[at] != hole && log_odds_[at] < -4;
      const double margin = floats || is_hollow ? 0 : std::min(margins_[at], colour_margin(at));
      sorting.confidence = std::min(sorting.confidence, sigmoid(margin));
      sorting.has_floating_discs |= floats;
      if (margin < needed) sorting.doubtful.push_back({at % columns_, at / columns_});
    }
    return sorting;
  }

 private:
  /// Fills each column to its likeliest height. A cell's margin is the log-odds of that against the
  /// likeliest height at which the cell would be otherwise.
  void stack() {
    const int rows = count_ / columns_;
    for (int column = 0; column < columns_; ++column) {
      std::vector<double> totals{0};
      for (int at = column; at < count_; at += columns_)
        totals.push_back(totals.back() + log_odds_[at]);
      const auto best = std::ranges::max_element(totals);
      for (int row = 0; row < rows; ++row) {
        const auto above = totals.begin() + row + 1;
        const bool is_disc = above <= best;
        kinds_[row * columns_ + column] = is_disc ? first_disc : hole;
        margins_[row * columns_ + column] =
            *best - *(is_disc ? std::max_element(totals.begin(), above)
                              : std::max_element(above, totals.end()));
      }
    }
  }

  /// Splits the discs into two colours by k-medoids, trying every pair.
  void split_colours() {
    std::vector<int> discs;
    for (int at = 0; at < count_; ++at) {
      if (kinds_[at] != hole) discs.push_back(at);
    }
    double least = HUGE_VAL;
    for (const int a : discs) {
      for (const int b : discs) {
        if (b > a) break;
        double cost = 0;
        for (const int at : discs) cost += std::min(apart(at, a), apart(at, b));
        if (cost < least) std::tie(least, medoids_) = std::pair{cost, std::array{a, b}};
      }
    }
    for (const int at : discs) {
      kinds_[at] = apart(at, medoids_[0]) <= apart(at, medoids_[1]) ? first_disc : second_disc;
    }
  }

  double apart(int a, int b) const { return distance(colours_[a], colours_[b]); }

  /// How far a cell's colour is from the nearest two others of a kind, on average.
  std::optional<double> distance_from(Kind kind, int cell) const {
    std::vector<double> all;
    for (int at = 0; at < count_; ++at) {
      if (at != cell && kinds_[at] == kind) all.push_back(apart(cell, at));
    }
    if (all.empty()) return std::nullopt;
    std::ranges::sort(all);
    return (all[0] + all[all.size() > 2 ? 1 : 0]) / 2 + least_difference;
  }

  /// The log-odds of a disc that a cell's colour adds. A hole may show anything, so it tells more
  /// to be unlike every disc than to be unlike every hole.
  double likeness(int cell) const {
    const auto first = distance_from(first_disc, cell);
    const auto second = distance_from(second_disc, cell);
    if (!first || !second) return 0;
    const double from_holes = std::min(0.4, distance_from(hole, cell).value_or(0.4));
    return std::clamp(3 * std::log(from_holes / std::min(*first, *second)), -5.0, 3.5);
  }

  /// The log-odds that a disc has the colour that it was given.
  double colour_margin(int cell) const {
    if (kinds_[cell] == hole || medoids_[0] == medoids_[1]) return HUGE_VAL;
    const double own = apart(cell, medoids_[kinds_[cell] == first_disc ? 0 : 1]);
    const auto other = distance_from(kinds_[cell] == first_disc ? second_disc : first_disc, cell);
    const double near =
        (own + least_difference + distance_from(kinds_[cell], cell).value_or(0.12)) / 2;
    return 4 * std::log(other.value_or(0) / std::min(near, own + 2 * least_difference));
  }

  int columns_;
  int count_;
  std::vector<double> log_odds_;
  std::vector<Colour> colours_;
  std::vector<Kind> kinds_;
  std::vector<double> margins_;
  std::array<int, 2> medoids_{};
};

}  // namespace

Sorting sort_lit_discs(const std::vector<Image>& cells, const std::vector<double>& log_odds,
                       int columns) {
  return LitRack(cells, log_odds, columns).sort();
}

}  // namespace oxo::vision
