#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <oxo/internal/budget.hpp>
#include <span>

#include "engine/placement/forks.hpp"
#include "engine/placement/move_stack.hpp"
#include "engine/placement/path.hpp"
#include "engine/placement/score_table.hpp"

namespace oxo::placement {

/// Null-window alpha-beta over scores. Each question is whether one side, the attacker, wins
/// within so many moves, and so only the lines that are that near to complete matter.
template <class W>
class DistanceSearch {
 public:
  DistanceSearch(const Board<W>& board, std::span<std::byte> memory)
      : board_(board), table_(memory), path_(board) {}

  /// Whether the score of `state` is at least `score`. Nothing if `budget` ran out first.
  std::optional<bool> reaches(const State<W>& state, int score, search::Budget& budget) {
    search::Meter meter(budget, 0, W::stride);
    meter_ = &meter;
    const bool reached = search(state, state.empty.count(), score);
    meter_ = nullptr;
    return meter.is_stopped() ? std::nullopt : std::optional(reached);
  }

  void clear() { table_.clear(); }

 private:
  using Cells = typename W::Cells;
  using Key = typename ScoreTable<Cells>::Key;

  /// The weight of a complete line. Each stone that a line lacks halves it.
  static constexpr std::uint32_t whole = 1 << Game::max_side;

  /// Below this many moves to go, a search is cheaper than looking for its mirror images.
  static constexpr int symmetry_horizon = 5;

  /// The score of a win in `plies`, or of a draw where the board is full before then.
  static int win_in(int empty, int plies) { return std::max(search::win_score(empty, plies), 0); }

  /// Requires a state with `empty` cells that nobody has won. True exactly if its score is at least
  /// `score`, unless the meter stops: then the answer means nothing, and nothing is stored.
  bool search(const State<W>& state, int empty, int score) {
    assert(empty == state.empty.count());
    ++nodes_;
    if (!meter_->tick()) return false;
    if (state.mover.threats.any()) return win_in(empty, 1) >= score;
    if (state.waiter.threats.several()) return -win_in(empty, 2) >= score;
    if (score > win_in(empty, 3)) return false;
    if (score <= -win_in(empty, 4)) return true;
    if (state.waiter.threats.any()) return keeps(state, state.waiter.threats.first(), empty, score);
    if (forks(board_, state.mover).any()) return true;
    if (score > win_in(empty, 5)) return false;

    // The moves that the attacker has left to win in.
    const int horizon = score > 0 ? (empty - score + 2) / 2 : (empty + score) / 2;
    assert(horizon >= 2);
    const Key key = key_of(state, horizon);
    const search::Bounds known = table_.find(key);
    if (known.lower >= score || known.upper < score) return known.lower >= score;

    const std::uint64_t nodes_before = nodes_;
    const bool reached = search_moves(state, empty, score, horizon);
    if (meter_->is_stopped()) return false;
    table_.store(key, known.given(score, reached), nodes_ - nodes_before);
    return reached;
  }

  bool keeps(const State<W>& state, int cell, int empty, int score) {
    return !search(*path_.after(state, cell), empty - 1, 1 - score);
  }

  bool search_moves(const State<W>& state, int empty, int score, int horizon) {
    const bool attacks = score > 0;
    std::fill_n(weights_.begin(), board_.game().cells(), 0);
    std::uint32_t potential = weigh(state, attacks ? state.mover : state.waiter, horizon);
    if (attacks) potential += std::ranges::max(std::span(weights_).first(board_.game().cells()));
    // Erdős and Selfridge: a defender who always takes the heaviest cell keeps the sum from rising.
    if (potential < whole) return !attacks;
    weigh(state, attacks ? state.waiter : state.mover, horizon);

    // A cell on no line that matters is a pass, and a stone is never worse than a pass.
    MoveList moves(stack_);
    for (const int cell : answers_to_forks(board_, state, forks(board_, state.waiter))) {
      if (weights_[cell] > 0) moves.add(cell, weights_[cell]);
    }
    for (int rank = 0; rank < moves.size() && !meter_->is_stopped(); ++rank) {
      if (keeps(state, moves[rank], empty, score)) return true;
    }
    return false;
  }

  /// Adds to each cell the weights of the lines that `player` could complete in `horizon` moves,
  /// and returns the sum over those lines.
  std::uint32_t weigh(const State<W>& state, const Player<W>& player, int horizon) {
    std::uint32_t sum = 0;
    for (const int line : player.live) {
      const Cells gaps = state.gaps(board_, line);
      const int lacking = gaps.count();
      if (lacking > horizon) continue;
      sum += whole >> lacking;
      for (const int cell : gaps) weights_[cell] += whole >> lacking;
    }
    return sum;
  }

  Key key_of(const State<W>& state, int horizon) const {
    if (horizon < symmetry_horizon) return {state.mover.stones, state.waiter.stones};
    const auto view = board_.least_view(state.mover.stones, state.waiter.stones);
    return {view.first, view.second};
  }

  const Board<W>& board_;
  ScoreTable<Cells> table_;
  Path<W> path_;
  MoveStack stack_;
  std::array<std::uint32_t, Cells::capacity> weights_{};
  search::Meter* meter_ = nullptr;
  std::uint64_t nodes_ = 0;
};

}  // namespace oxo::placement
