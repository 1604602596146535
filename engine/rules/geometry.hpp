#pragma once

#include <array>
#include <oxo/game.hpp>
#include <oxo/position.hpp>
#include <vector>

namespace oxo {

/// One step along a row, a column and the two diagonals.
inline constexpr std::array<Cell, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Cell step(Cell from, Cell direction, int times = 1) {
  return {from.column + direction.column * times, from.row + direction.row * times};
}

/// Every set of k cells in a row, once each, as Game::index numbers.
std::vector<std::vector<int>> lines_of(Game game);

/// Where each Game::index number goes under a reflection or rotation.
using Symmetry = std::vector<int>;

/// The distinct symmetries that leave the rules as they are, the identity first.
std::vector<Symmetry> symmetries_of(Game game);

/// The one representative of all the positions that are `position` but for symmetry and the
/// names of the sides. X is to move in it.
Position canonical(const Position& position);

}  // namespace oxo
