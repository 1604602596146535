#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <oxo/internal/score.hpp>
#include <vector>

#include "engine/prover/search.hpp"

namespace oxo::prover {

/// Bounds on a score, and the steps of the proof that they rest on.
struct Finding {
  search::Bounds bounds;
  Citation mover;   ///< Whether the mover can force a win.
  Citation waiter;  ///< Whether the waiter can.
};

/// Finds a value by asking the prover about each side. Either question may be far harder than the
/// other, and a narrow search far easier than the full one, so all take turns with doubling
/// allowances.
template <class W>
class ValueSearch {
 public:
  ValueSearch(const Board<W>& board, search::Resources resources, ProofWriter& writer,
              Techniques techniques, std::optional<DefencePolicy> policy = shipped_policy())
      : board_(board),
        widens_(techniques.uses(Technique::widening)),
        writer_(writer),
        table_(board, resources, techniques) {
    for (int thread = 0; thread < resources.threads; ++thread) {
      provers_.push_back(std::make_unique<Prover<W>>(board, table_, writer, techniques, policy));
    }
  }

  /// Narrows `known` until it answers `window` or shows the value, or the budget ends.
  Finding solve(const State<W>& state, search::Bounds known, search::Window window,
                search::Budget& budget) {
    if (state.mover.threats.any()) return win_at_once(state, known);
    Finding finding{known};
    search::Bounds& bounds = finding.bounds;
    const auto asks = [&](int score) {
      return bounds.lower < score && score <= bounds.upper && window.alpha < score &&
             score <= window.beta;
    };
    // On the empty board the first player could steal any winning strategy of the second.
    const bool steals = state.empty == board_.cells();
    if (steals) bounds.lower = std::max(bounds.lower, 0);

    for (std::uint64_t nodes = first_allowance; asks(0) || asks(1); nodes *= 2) {
      if (asks(1)) ask(state, Attacker::mover, nodes, budget, finding);
      if (asks(0)) ask(state, Attacker::waiter, nodes, budget, finding);
      if (writer_.has_failed() || budget.is_spent()) break;
    }
    if (steals) finding.waiter = finding.mover;
    return finding;
  }

  void clear() {
    table_.clear();
    for (const auto& prover : provers_) prover->clear();
  }

 private:
  using Verdict = typename Prover<W>::Verdict;

  static constexpr std::uint64_t first_allowance = 1024;
  /// With fewer nodes, starting threads costs more than it saves.
  static constexpr std::uint64_t nodes_for_threads = 2048;
  static constexpr std::uint64_t minor_share = 32;
  static constexpr int breadth_step = 4;

  Finding win_at_once(const State<W>& state, search::Bounds known) {
    const auto won = state.mover.stones.with(state.mover.threats.first());
    const int score = search::win_score(state.empty.count(), 1);
    const Citation step = writer_.conclude(Claim::loses, state.waiter.stones, won, {}).citation;
    return {known & search::Bounds{score, score}, step, step};
  }

  void ask(const State<W>& state, Attacker attacker, std::uint64_t nodes, search::Budget& budget,
           Finding& finding) {
    const Verdict verdict = decide(state, attacker, nodes, budget);
    if (verdict.outcome == Outcome::open) return;
    const search::Bounds proved = verdict.outcome == Outcome::wins
                                      ? search::Bounds{1, Game::max_cells}
                                      : search::Bounds{-Game::max_cells, 0};
    finding.bounds = finding.bounds & (attacker == Attacker::mover ? proved : -proved);
    (attacker == Attacker::mover ? finding.mover : finding.waiter) = verdict.lemma.citation;
  }

  /// With more than two live lines to a cell a pairing is unlikely, so widening gets most nodes.
  Verdict decide(const State<W>& state, Attacker attacker, std::uint64_t nodes,
                 search::Budget& budget) {
    const Player<W>& player = attacker == Attacker::mover ? state.mover : state.waiter;
    const bool has_many_lines = widens_ && player.live.count() > 2 * state.empty.count();
    const std::uint64_t few = nodes / minor_share;
    const Verdict verdict =
        deepen(state, attacker, full_breadth, has_many_lines ? few : nodes, budget);
    if (verdict.outcome != Outcome::open || !widens_) return verdict;
    return deepen(state, attacker, breadth_step, has_many_lines ? nodes : few, budget);
  }

  Verdict deepen(const State<W>& state, Attacker attacker, int breadth, std::uint64_t nodes,
                 search::Budget& budget) {
    search::Budget part(budget, 1, nodes);
    const auto work = [&](int thread, WorkSharing* sharing) {
      Prover<W>& prover = *provers_[thread];
      search::Meter meter(part, thread, W::stride);
      for (int wider = breadth;; wider += breadth_step) {
        const Verdict verdict = prover.decide(state, attacker, wider, meter, sharing);
        if (verdict.outcome != Outcome::open || prover.is_stopped()) return verdict;
      }
    };
    if (is_web || provers_.size() == 1 || nodes < nodes_for_threads) return work(0, nullptr);

    const auto sharing = std::make_unique<WorkSharing>();
    Verdict answer;
    std::atomic_flag is_answered;
    run_on_threads(static_cast<int>(provers_.size()), [&](int thread) {
      const Verdict verdict = work(thread, sharing.get());
      if (verdict.outcome != Outcome::open && !is_answered.test_and_set()) answer = verdict;
      sharing->stop();
    });
    return answer;
  }

  const Board<W>& board_;
  bool widens_;
  ProofWriter& writer_;
  SharedTable<W> table_;
  std::vector<std::unique_ptr<Prover<W>>> provers_;
};

}  // namespace oxo::prover
