#pragma once

#include <array>
#include <cstddef>
#include <oxo/game.hpp>
#include <oxo/position.hpp>
#include <vector>

namespace oxo {

/// One step along a row, a column and the two diagonals.
inline constexpr std::array<Cell, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Cell step(Cell from, Cell direction, int times = 1) {
  return {from.column + direction.column * times, from.row + direction.row * times};
}

/// Every set of k cells in a row, and which of them each cell lies on. Cells are Game::index
/// numbers. The lines that overlap along one row, column or diagonal have consecutive numbers.
struct LineIndex {
  explicit LineIndex(Game game);

  static int count(Game game);

  std::vector<std::vector<int>> cells_of;  ///< By line.
  std::vector<std::vector<int>> through;   ///< By cell.

  /// By cell, the lines that a stone there would make too long. Only an exact game and renju have
  /// any.
  std::vector<std::vector<int>> overrun_by;
};

/// Where each Game::index number goes under a reflection or rotation.
using Symmetry = std::vector<int>;

/// The distinct symmetries that leave the rules as they are, the identity first.
std::vector<Symmetry> symmetries_of(Game game);

/// The one representative of all the positions that are `position` but for symmetry and the
/// names of the sides. X is to move in it, so in renju it may be no position of the game.
Position canonical(const Position& position);

/// For unordered containers of positions.
struct PositionHash {
  std::size_t operator()(const Position& position) const;
};

struct PositionBits {
  /// A bit for each stone of `side`, at its cell's index.
  static const auto& of(const Position& position, Side side) {
    return position.stones_of_[static_cast<int>(side)];
  }
};

}  // namespace oxo
