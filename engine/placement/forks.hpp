#pragma once

// A forcing move makes a threat. A fork makes two, on different cells, so only one can be blocked.

#include "engine/placement/state.hpp"

namespace oxo::placement {

/// The threats that `player` would make by taking `cell`.
template <class W>
typename W::Cells threats_from(const Board<W>& board, const Player<W>& player, int cell) {
  typename W::Cells cells;
  for (const int line : player.close & board.through(cell)) cells |= board.cells_of(line);
  return cells.without(cell) - player.stones;
}

template <class W>
typename W::Cells forcing_moves(const Board<W>& board, const Player<W>& player) {
  typename W::Cells cells;
  for (const int line : player.close) cells |= board.cells_of(line);
  return cells - player.stones;
}

template <class W>
typename W::Cells forks(const Board<W>& board, const Player<W>& player) {
  typename W::Cells once;
  typename W::Cells twice;
  for (const int line : player.close) {
    twice |= once & board.cells_of(line);
    once |= board.cells_of(line);
  }
  twice -= player.stones;
  for (const int cell : twice) {
    if (!threats_from(board, player, cell).several()) twice.remove(cell);
  }
  return twice;
}

/// The moves that do not lose within four plies to one of the waiter's `forks`: those that spoil
/// them all, and those that force. Neither side may have a threat.
template <class W>
typename W::Cells answers_to_forks(const Board<W>& board, const State<W>& state,
                                   const typename W::Cells& forks) {
  if (forks.none()) return state.empty;
  typename W::Cells answers = state.empty;
  for (const int fork : forks) {
    const typename W::Cells threats = threats_from(board, state.waiter, fork);
    answers &= threats.count() == 2 ? threats.with(fork) : W::Cells::of(fork);
  }
  return answers | forcing_moves(board, state.mover);
}

/// The moves that the waiter's threats, or else its `forks`, leave to a mover with no threat.
template <class W>
typename W::Cells viable_moves(const Board<W>& board, const State<W>& state,
                               const typename W::Cells& forks) {
  if (state.waiter.threats.several()) return {};
  if (state.waiter.threats.any()) return state.waiter.threats;
  return answers_to_forks(board, state, forks);
}

}  // namespace oxo::placement
