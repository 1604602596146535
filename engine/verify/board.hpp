#pragma once

#include <algorithm>
#include <bitset>
#include <initializer_list>
#include <oxo/position.hpp>
#include <vector>

namespace oxo::verify {

using Cells = std::bitset<Game::max_cells>;

struct Stones {
  Cells mover;
  Cells waiter;
};

Stones stones_of(const Position& position);

/// A game's lines and symmetries. The checker works them out for itself, and in another way than
/// the rules do, so that one mistake cannot hide in both the solver and here.
struct Board {
  explicit Board(Game rules);

  bool has_line(const Cells& stones) const;

  /// The cells that lie on every line that holds all of `set` and none of `blockers`. Calls `visit`
  /// with the index of each such line.
  Cells substitutes(std::initializer_list<int> set, const Cells& blockers, auto visit) const {
    Cells common = cells;
    for (const int index : through[*set.begin()]) {
      const Cells& line = lines[index];
      const bool has_set = std::ranges::all_of(set, [&](int cell) { return line[cell]; });
      if (!has_set || (line & blockers).any()) continue;
      visit(index);
      common &= line;
    }
    return common;
  }

  Game game;
  Cells cells;
  std::vector<Cells> lines;
  std::vector<std::vector<int>> through;  ///< For each cell, indices into `lines`.
  std::vector<std::vector<int>> images;   ///< For each symmetry, where each cell goes.
};

}  // namespace oxo::verify
