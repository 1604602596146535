#pragma once

// The rack network learns from games between shallow searches, so its values are the results of
// such play. This turns them into what can be expected of the best.

#include <algorithm>
#include <cstdlib>

#include "engine/tactics/board.hpp"

namespace oxo::heuristic {

/// For the `value` of a move to `cell` on a rack, which is short of a win or a loss.
inline int calibrated(const tactics::Board& board, int cell, int value) {
  const Game& game = board.game();
  const int discs = game.cells() - board.empty_cells().count();

  // Self-play cannot be trusted to rank first moves: on 7×7 it favours column 2, which loses. So
  // the centre is preferred, unless another column looks far better.
  if (discs == 0) value -= 60 * std::abs(2 * game.cell(cell).column + 1 - game.columns());

  // Good play gives away fewer advantages. The slopes are fitted to solved positions.
  const int percent = value > 0 ? 150 : 200;

  // The first few discs of a larger rack were never near a solved position, and count for less.
  const int sixths = game.cells() > 42 ? std::min(2 + discs * 2 / 3, 6) : 6;
  return value * percent * sixths / 600;
}

}  // namespace oxo::heuristic
