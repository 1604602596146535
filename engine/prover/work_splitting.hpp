#pragma once

#include <optional>

#include "base/platform.hpp"
#include "engine/core/work_sharing.hpp"
#include "engine/prover/board.hpp"

namespace oxo::prover {

/// Divides the attacker's second, third and fourth moves among threads. All threads search the
/// first together, since its lemmas answer many later moves. Deeper splits would mostly repeat
/// work.
template <class W>
class WorkSplitting {
 public:
  /// A move, which other threads avoid for as long as this lives.
  class Claimed {
   public:
    explicit Claimed(int rank, WorkSharing* sharing = nullptr, std::uint64_t mark = 0)
        : rank_(rank), sharing_(sharing), mark_(mark) {
      if (sharing_ != nullptr) sharing_->enter(mark_);
    }
    Claimed(const Claimed&) = delete;
    Claimed& operator=(const Claimed&) = delete;
    ~Claimed() {
      if (sharing_ != nullptr) sharing_->leave(mark_);
    }

    int rank() const { return rank_; }

   private:
    int rank_;
    WorkSharing* sharing_;
    std::uint64_t mark_;
  };

  /// For a thread on its own.
  WorkSplitting() = default;
  WorkSplitting(WorkSharing* sharing, int attackers_stones)
      : sharing_(sharing), first_stones_(attackers_stones) {}

  bool is_stopped() const { return sharing_ != nullptr && sharing_->is_stopped(); }

  /// The best of the `untried` attacks that no other thread is busy with, or else the best.
  Claimed next(const Board<W>& board, const State<W>& state, MoveList& moves,
               const typename W::Cells& untried) const {
    int best = 0;
    while (!untried.has(moves[best])) ++best;
    if (is_web || sharing_ == nullptr) return Claimed(best);
    const int made = state.mover.stones.count() - first_stones_;
    for (int rank = best; made >= 1 && made <= 3 && rank < moves.size(); ++rank) {
      if (!untried.has(moves[rank])) continue;
      const auto view = board.least_view(state.waiter.stones, state.mover.stones.with(moves[rank]));
      const std::uint64_t mark = view.first.hash(view.second.hash());
      if (!sharing_->is_busy(mark)) return Claimed(rank, sharing_, mark);
    }
    return Claimed(best);
  }

 private:
  WorkSharing* sharing_ = nullptr;
  int first_stones_ = 0;
};

}  // namespace oxo::prover
