#pragma once

#include <bitset>
#include <oxo/game.hpp>
#include <vector>

namespace oxo::verify {

using Cells = std::bitset<Game::max_cells>;

/// A game's lines and symmetries. The checker works them out for itself, and in another way than
/// the rules do, so that one mistake cannot hide in both the solver and here.
struct Board {
  explicit Board(Game rules);

  bool has_line(const Cells& stones) const;

  Game game;
  Cells cells;
  std::vector<Cells> lines;
  std::vector<std::vector<int>> through;  ///< For each cell, indices into `lines`.
  std::vector<std::vector<int>> images;   ///< For each symmetry, where each cell goes.
};

}  // namespace oxo::verify
