#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/core/bitboard.hpp"

namespace oxo::gravity {

/// For each side and cell, how a move there has lately fared against the moves tried before it.
template <int N>
class History {
 public:
  /// To add to the rating of `move`, on a board with `empty_cells`.
  int bonus(int empty_cells, const Bitboard<N>& move) const {
    return merits_[empty_cells & 1][move.first()] / 4;
  }

  /// Old results fade, which keeps a merit within about 512 of zero.
  void credit(int empty_cells, const Bitboard<N>& move, int points) {
    int& merit = merits_[empty_cells & 1][move.first()];
    merit += 64 * points - merit * std::min(std::abs(points), 8) / 8;
  }

 private:
  std::array<std::array<int, 64 * N>, 2> merits_{};
};

}  // namespace oxo::gravity
