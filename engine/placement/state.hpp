#pragma once

#include <oxo/position.hpp>

#include "engine/placement/board.hpp"

namespace oxo::placement {

/// One side's stones, and what they leave it to play for.
template <class W>
struct Player {
  typename W::Cells stones;
  typename W::Cells threats;  ///< The empty cells on which it would win at once.
  typename W::Lines live;     ///< The lines with no stone of the other side.
  typename W::Lines close;    ///< The live lines that lack exactly two stones.
};

/// A position that nobody has won, as the side to move sees it.
template <class W>
struct State {
  using Cells = typename W::Cells;

  Player<W> mover;
  Player<W> waiter;
  Cells empty;

  State(const Board<W>& board, const Position& position) : empty(board.cells()) {
    mover.live = waiter.live = board.lines();
    for (const int cell : board.cells()) {
      const std::optional<Side> stone = position.at(board.game().cell(cell));
      if (!stone) continue;
      const bool own = *stone == position.turn();
      (own ? mover : waiter).stones.add(cell);
      (own ? waiter : mover).live -= board.through(cell);
      empty.remove(cell);
    }
    review(board, mover, mover.live);
    review(board, waiter, waiter.live);
  }

  /// The position after the mover takes `cell`.
  State(const Board<W>& board, const State& before, int cell)
      : mover(before.waiter), waiter(before.mover), empty(before.empty) {
    empty.remove(cell);
    waiter.stones.add(cell);
    mover.threats.remove(cell);
    mover.live -= board.through(cell);
    mover.close &= mover.live;
    review(board, waiter, waiter.live & board.through(cell));
  }

  /// The cells that a live line still lacks.
  Cells gaps(const Board<W>& board, int line) const { return board.cells_of(line) & empty; }

 private:
  void review(const Board<W>& board, Player<W>& player, const typename W::Lines& lines) const {
    for (const int line : lines) {
      const Cells lacking = gaps(board, line);
      const int count = lacking.count();
      if (count == 2) player.close.add(line);
      if (count != 1) continue;
      player.close.remove(line);
      player.threats |= lacking;
    }
  }
};

}  // namespace oxo::placement
