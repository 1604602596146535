#pragma once

// A proof that the attacker cannot win uses only some of the empty cells, its zone. It still holds
// if the attacker is given all the others, so it answers every move outside the zone at once.

#include "engine/prover/board.hpp"

namespace oxo::prover {

/// Adds to `zone` what it takes for the defender's threats, or else its `forks`, to force as they
/// do now: their own cells, and enough of each attacking line that the attacker gains no threat
/// or, against forks, no forcing move.
template <class W>
void keep_initiative(const Board<W>& board, const State<W>& state, const typename W::Cells& forks,
                     typename W::Cells& zone) {
  const bool threatened = state.waiter.threats.any();
  if (!threatened && forks.none()) return;
  zone |= state.waiter.threats;
  for (const int fork : forks) zone |= threats_from(board, state.waiter, fork).with(fork);

  const int gaps_to_keep = threatened ? 2 : 3;
  for (const int line : state.mover.live) {
    const typename W::Cells gaps = state.gaps(board, line);
    for (const int cell : gaps - zone) {
      if ((gaps & zone).count() >= gaps_to_keep) break;
      zone.add(cell);
    }
  }
}

}  // namespace oxo::prover
