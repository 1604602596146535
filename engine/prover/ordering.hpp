#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "base/platform.hpp"
#include "engine/prover/board.hpp"
#include "engine/prover/policy_ordering.hpp"

namespace oxo::prover {

/// The weight of a line, by the number of stones that it lacks.
class LineWeights {
 public:
  /// From the weights for two, three, four and five; each further stone takes off a third.
  constexpr explicit LineWeights(std::array<std::uint32_t, 4> near) {
    weights_[1] = near[0];
    std::ranges::copy(near, weights_.begin() + 2);
    for (int i = 6; i <= Game::max_side; ++i) weights_[i] = weights_[i - 1] * 2 / 3;
    for (int i = 1; i <= Game::max_side; ++i) per_gap_[i] = weights_[i] / i;
  }

  std::uint32_t operator[](int lacking) const { return weights_[lacking]; }
  std::uint32_t per_gap(int lacking) const { return per_gap_[lacking]; }

 private:
  std::array<std::uint32_t, Game::max_side + 1> weights_{};
  std::array<std::uint32_t, Game::max_side + 1> per_gap_{};
};

/// Guesses which moves to try first. The numbers come from a coordinate search for the fewest nodes
/// on random openings with k = 4 and k = 5.
template <class W>
class Ordering {
 public:
  using Cells = typename W::Cells;

  explicit Ordering(const Board<W>& board, std::optional<DefencePolicy> policy = {})
      : board_(board) {
    if (!is_web && policy && InputFeatures<W>::fit(board.game()))
      policy_.emplace(board.game(), *policy);
  }

  void rank_attacks(const State<W>& state, const Cells& cells, MoveList& moves) {
    if (cells.several()) {
      reset();
      add_lines(state, state.mover, attack_own);
      add_crowded_lines(state, state.mover, attack_own, attack_crowding);
      add_lines(state, state.waiter, attack_other);
    }
    for (const int cell : cells) moves.add(cell, weights_[cell]);
  }

  bool has_network() const { return !is_web && policy_; }

  /// Returns how many of the moves stand a chance of being the best. With a `shortage` it uses the
  /// network, which it must have.
  int rank_defences(const State<W>& state, const Cells& cells, MoveList& moves,
                    const std::optional<Shortage<W>>& shortage = {}) {
    if (cells.several()) {
      weigh_defences(state);
      if (!is_web && shortage) return policy_->rank(state, cells, weights_, *shortage, moves);
    }
    for (const int cell : cells) moves.add(cell, weights_[cell]);
    return moves.size();
  }

  /// The defender wants the fewest lines to pair, far more than to block the most advanced ones.
  std::span<const std::uint32_t> weigh_defences(const State<W>& state) {
    reset();
    add_lines(state, state.waiter, defence_other);
    add_crowded_lines(state, state.waiter, defence_other, defence_crowding);
    add_runs(state);
    add_lines(state, state.mover, defence_own);
    return weights_;
  }

 private:
  static constexpr LineWeights attack_own{{8000, 4000, 2600, 1000}};
  static constexpr LineWeights attack_other{{1000, 400, 150, 50}};
  static constexpr LineWeights defence_own{{20250, 4050, 800, 260}};
  static constexpr LineWeights defence_other{{3400, 2250, 1500, 1000}};
  static constexpr LineWeights whole_run{{1500, 1000, 1000, 667}};

  /// A line counts once more when its cells weigh 2 to this power on average.
  static constexpr int attack_crowding = 12;
  static constexpr int defence_crowding = 15;

  void reset() { std::fill_n(weights_.begin(), board_.game().cells(), 0); }

  void add_to_line(int line, std::uint32_t weight) {
    for_cells_of(line, [&](int cell) { weights_[cell] += weight; });
  }

  /// The loop unrolls for five in a row, where the proofs are longest.
  OXO_INLINE void for_cells_of(int line, const auto& visit) const {
    const auto cells = board_.list_of(line);
    if (!is_web && cells.size() == 5) {
      std::ranges::for_each(cells.template first<5>(), visit);
    } else {
      std::ranges::for_each(cells, visit);
    }
  }

  void add_lines(const State<W>& state, const Player<W>& player, const LineWeights& weights) {
    for (const int line : player.live) add_to_line(line, weights[state.gaps(board_, line).count()]);
  }

  /// A line is hard to pair when other lines want its cells too.
  void add_crowded_lines(const State<W>& state, const Player<W>& attacker,
                         const LineWeights& weights, int crowding) {
    std::copy_n(weights_.begin(), board_.game().cells(), demands_.begin());
    for (const int cell : attacker.stones) demands_[cell] = 0;
    for (const int line : attacker.live) {
      std::uint64_t demand = 0;
      for_cells_of(line, [&](int cell) { demand += demands_[cell]; });
      const int lacking = state.gaps(board_, line).count();
      add_to_line(line, demand * weights.per_gap(lacking) >> crowding);
    }
  }

  /// A stone that blocks a whole run of overlapping lines saves a pair.
  void add_runs(const State<W>& state) {
    Cells common;
    const auto end_run = [&] {
      const std::uint32_t weight = whole_run[common.count()];
      for (const int cell : common) weights_[cell] += weight;
    };
    for (const int line : state.waiter.live) {
      if (!(common & board_.cells_of(line)).several()) {
        end_run();
        common = state.empty;
      }
      common &= board_.cells_of(line);
    }
    end_run();
  }

  const Board<W>& board_;
  std::optional<PolicyOrdering<W>> policy_;
  std::array<std::uint32_t, Cells::capacity> weights_{};
  std::array<std::uint32_t, Cells::capacity> demands_{};
};

}  // namespace oxo::prover
