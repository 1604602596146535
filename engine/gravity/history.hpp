#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/core/bitboard.hpp"

namespace oxo::gravity {

/// The history heuristic: for each side and cell, how often a move there has recently succeeded
/// where earlier moves failed.
template <int N>
class History {
 public:
  /// To add to the rating of `move`, on a board with `empty_cells`.
  int bonus(int empty_cells, const Bitboard<N>& move) const {
    return merits_[empty_cells & 1][move.first()] / 4;
  }

  /// Old results decay, which keeps each score within about 512 of zero.
  void credit(int empty_cells, const Bitboard<N>& move, int points) {
    int& merit = merits_[empty_cells & 1][move.first()];
    merit += 64 * points - merit * std::min(std::abs(points), 8) / 8;
  }

 private:
  std::array<std::array<int, 64 * N>, 2> merits_{};
};

}  // namespace oxo::gravity
