#pragma once

#include "engine/gravity/input_features.hpp"

namespace oxo::gravity {

/// With fewer left, the policy network costs more than it saves.
inline constexpr int plies_for_policy = 17;
inline constexpr int policy_history_weight = 2;

/// What the policy network adds to the ratings of one position's moves.
///
/// Alone, the network finds the cheapest move more often than the features do, but its searches are
/// no smaller. A small search needs transpositions, and so a consistent choice among equally good
/// moves. The features, the history and the centre supply that.
class MoveScores {
  using Cells = Bitboard<1>;

 public:
  OXO_INLINE MoveScores(const Policy& policy, const Shape<1>& shape, const Node<1>& node,
                        int target)
      : inputs_(shape, policy.rows, node, target), position_(policy.network) {
    inputs_.of_position(position_);
  }

  OXO_INLINE int operator()(const Cells& move, const Cells& threats, const Cells& replies,
                            const Cells& their_lines) const {
    Policy::Network::Accumulator sum = position_;
    const int output = inputs_.of_move(move, threats, replies.popcount(), their_lines, sum);
    return sum.score(output) >> 7;
  }

 private:
  InputFeatures inputs_;
  Policy::Network::Accumulator position_;
};

}  // namespace oxo::gravity
