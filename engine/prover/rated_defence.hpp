#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/placement/move_stack.hpp"
#include "engine/prover/facts.hpp"

namespace oxo::placement {

/// WebAssembly has none, since the page would have to load it before its first move.
std::optional<DefenceRater> shipped_rater();

/// Lets the rater improve on the weights that the lines give to the defender's moves.
template <class W>
class RatedDefence {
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
    /// What the move is rated before the rater has its say.
    int prior(int cell) const { return 3 * static_cast<int>(weights_[cell] * scale_ >> 21); }

   private:
    std::span<const std::uint32_t> weights_;
    std::uint64_t scale_;
  };

  RatedDefence(Game game, DefenceRater rater) : facts_(game), rater_(rater) {}

  /// Lists the moves, and returns how many of them are nearly as likely as the best.
  int rank(const State<W>& state, const Cells& cells, std::span<const std::uint32_t> weights,
           MoveList& moves) {
    DefenceRater::Sum position(rater_);
    facts_.of_position(state, position);
    const Shares shares(cells, weights);
    for (const int cell : cells) {
      std::uint32_t weight = weights[cell];
      if (shares.in_32nds(cell) >= least_share) {
        DefenceRater::Sum sum = position;
        const int output = facts_.of_move(cell, shares.in_32nds(cell), sum);
        weight = (1U << 31) + shares.prior(cell) + sum.weighed_by(output);
      }
      moves.add(cell, weight);
    }
    return moves.count_within(2 * DefenceRater::unit * DefenceRater::unit);
  }

 private:
  static constexpr int least_share = 15;  ///< Lighter moves stay last, as they are.

  Facts<W> facts_;
  DefenceRater rater_;
};

}  // namespace oxo::placement
