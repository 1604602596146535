#pragma once

#include "engine/gravity/facts.hpp"

namespace oxo::gravity {

/// With fewer left, the rater costs more than it saves.
inline constexpr int plies_for_rater = 13;
inline constexpr int rated_history_weight = 2;

/// What the rater adds to the ratings of one position's moves.
///
/// Alone it finds the cheapest move more often than the features do, yet its searches are no
/// smaller: a search is small when its branches share positions, and that takes the same choice
/// wherever several would do. The features, the history and the centre give it that.
class Advice {
  using Cells = Bitboard<1>;

 public:
  OXO_INLINE Advice(const ConnectFourRater& rater, const Node<1>& node, int target)
      : facts_(node, target), position_(rater) {
    facts_.of_position(position_);
  }

  OXO_INLINE int operator()(const Cells& move, const Cells& threats, const Cells& replies,
                            const Cells& their_lines) const {
    constexpr int off_centre_weight = -70;
    ConnectFourRater::Sum sum = position_;
    const int output = facts_.of_move(move, threats, replies.popcount(), their_lines, sum);
    return (sum.weighed_by(output) >> 7) +
           off_centre_weight * Facts::shape.distance_from_centre(Facts::shape.column_index(move));
  }

 private:
  Facts facts_;
  ConnectFourRater::Sum position_;
};

}  // namespace oxo::gravity
