#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/prover/board.hpp"
#include "engine/prover/input_features.hpp"

namespace oxo::prover {

/// WebAssembly has none, since the page would have to load it before its first move.
std::optional<DefencePolicy> shipped_policy();

/// Lets the policy network improve on the weights that the lines give to the defender's moves.
template <class W>
class PolicyOrdering {
 public:
  using Cells = typename W::Cells;

  /// Each move's weight as a part of the greatest.
  class Shares {
   public:
    Shares(const Cells& cells, std::span<const std::uint32_t> weights) : weights_(weights) {
      std::uint32_t most = 1;
      for (const int cell : cells) most = std::max(most, weights[cell]);
      scale_ = (std::uint64_t{1} << 37) / most + 1;
    }

    int in_32nds(int cell) const { return static_cast<int>(weights_[cell] * scale_ >> 32); }
    /// The part of the move's score that does not come from the network.
    int prior(int cell) const { return 3 * static_cast<int>(weights_[cell] * scale_ >> 21); }

   private:
    std::span<const std::uint32_t> weights_;
    std::uint64_t scale_;
  };

  PolicyOrdering(Game game, DefencePolicy policy) : inputs_(game), policy_(policy) {}

  /// Lists the moves, and returns how many of them are nearly as likely as the best.
  int rank(const State<W>& state, const Cells& cells, std::span<const std::uint32_t> weights,
           const Shortage<W>& shortage, MoveList& moves) {
    DefencePolicy::Accumulator position(policy_);
    inputs_.of_position(state, shortage, position);
    const Shares shares(cells, weights);
    for (const int cell : cells) {
      std::uint32_t weight = weights[cell];
      if (shares.in_32nds(cell) >= least_share || shortage.ends_stuck.more_than(1).has(cell)) {
        DefencePolicy::Accumulator sum = position;
        const int output = inputs_.of_move(cell, shares.in_32nds(cell), shortage, sum);
        weight = (1U << 31) + shares.prior(cell) + sum.score(output);
      }
      moves.add(cell, weight);
    }
    return moves.count_within(3 * DefencePolicy::unit * DefencePolicy::unit);
  }

 private:
  /// Lighter moves stay last, as they are, unless they end two stuck runs.
  static constexpr int least_share = 18;

  InputFeatures<W> inputs_;
  DefencePolicy policy_;
};

}  // namespace oxo::prover
