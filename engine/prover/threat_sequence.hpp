#pragma once

#include <cassert>
#include <optional>

#include "engine/prover/board.hpp"
#include "engine/prover/proof_writer.hpp"

namespace oxo::prover {

/// Looks for a win in which every move makes a threat, so that every reply is forced, and the last
/// is a fork. It is some fifteen times as fast as the general one in engine/tactics, and writes
/// proof steps, but follows no open threes and supports neither gravity nor exact games.
template <class W>
class ThreatSequence {
 public:
  using Cells = typename W::Cells;

  ThreatSequence(const Board<W>& board, Path<W>& path, ProofWriter& writer)
      : board_(board), path_(path), writer_(writer) {}

  /// A lemma that the opponent loses after the first move. The mover must have no threat yet.
  /// It tries at most `max_moves` before the fork.
  std::optional<Lemma<Cells>> find(const State<W>& state, int max_moves) {
    assert(state.mover.threats.none());
    moves_left_ = max_moves;
    return extend(state, board_.lines());
  }

 private:
  /// Only threats along the `fresh` lines are tried: the others were there to play a move earlier.
  std::optional<Lemma<Cells>> extend(const State<W>& state, const typename W::Lines& fresh) {
    if (state.mover.close.none() || state.waiter.threats.several()) return {};
    Cells moves = state.waiter.threats;
    const Cells winners = forks(board_, state.mover) & (moves.any() ? moves : state.empty);
    if (winners.any()) return lost_after(state, winners.first(), {});

    if (moves.any()) {
      moves &= forcing_moves(board_, state.mover);
    } else {
      for (const int line : state.mover.close& fresh) moves |= state.gaps(board_, line);
    }
    for (const int cell : moves) {
      if (--moves_left_ < 0) break;
      const auto threatened = path_.after(state, cell);
      const auto blocked = path_.after(*threatened, threatened->waiter.threats.first());
      if (const auto rest = extend(*blocked, board_.through(cell))) {
        ProofWriter::Draft draft;
        writer_.cite(draft, rest->citation);
        return lost_after(state, cell, draft);
      }
    }
    return {};
  }

  Lemma<Cells> lost_after(const State<W>& state, int cell, const ProofWriter::Draft& draft) {
    return writer_.conclude(Claim::loses, state.waiter.stones, state.mover.stones.with(cell),
                            draft);
  }

  const Board<W>& board_;
  Path<W>& path_;
  ProofWriter& writer_;
  int moves_left_ = 0;
};

}  // namespace oxo::prover
