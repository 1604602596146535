#pragma once

// Bounds from zugzwang. The side that is not to move, the follower, can fix a whole strategy:
//
// - Each column's empty cells pair off from the top. When the leader takes the lower cell of a
//   pair, the follower takes the upper one (Allis's claimeven).
// - A column with an odd number has a spare cell left at the bottom. When the leader takes a spare,
//   the follower takes another, so there must be an even number of them.
// - A column may be turned, to pair off the other way, which leaves its top cell alone. That is
//   safe if the follower has a threat on one of his cells there (an odd threat), as the game then
//   ends before the top.
//
// The leader then gets only lower cells and spares, and few lines lie within those.

#include <algorithm>

#include "engine/gravity/config.hpp"
#include "engine/gravity/playable_pairs.hpp"

namespace oxo::gravity {

template <class Config>
class FollowUp {
  static constexpr int N = Config::words;
  using Cells = Bitboard<N>;

 public:
  /// An upper bound below `target` if following up proves one, and else `target`. `node` has no win
  /// at once.
  OXO_INLINE static int refutation(const Config& config, const Node<N>& node, int target) {
    const Shape<N>& shape = config.shape();
    if (shape.k < 4 || !config.techniques.uses(Technique::follow_up)) return target;
    const bool is_even = node.empty_cells % 2 == 0;
    if (is_even) {
      const int bound = FollowUp(config, node, {}).bound_below(target);
      if (bound < target) return bound;
    }
    if (!config.techniques.uses(Technique::odd_threats)) return target;

    // One turned column makes an odd number of spares even, and two keep an even number so.
    Cells odd_threats = node.their_threats - shape.upper_rows;
    while (odd_threats) {
      Cells turned = shape.column[shape.column_index(odd_threats)];
      odd_threats -= turned;
      if (is_even) {
        if (!odd_threats) break;
        turned |= shape.column[shape.column_index(odd_threats)];
      }
      const int bound = FollowUp(config, node, turned).bound_below(target);
      if (bound < target) return bound;
    }
    return target;
  }

 private:
  OXO_INLINE FollowUp(const Config& config, const Node<N>& node, const Cells& turned)
      : config_(config), node_(node), empty_(node.empty(config.shape())), turned_(turned) {
    const int k = shape().k;
    const Cells upper = shape().upper_rows ^ turned;
    lower_ = empty_ - upper;
    spares_ = node.moves(shape()) & upper;

    // Where a spare and the cell above would finish an upright line, the follower answers the
    // spare from above, and the next cell becomes the spare. That stops every upright line.
    const Cells upright = line_starts(node.mine | lower_ | spares_, 1, k);
    const Cells rising = lines_from(upright, 1, k) & spares_;
    pairable_ = spares_ - rising;
    sure_ = (empty_ & upper) - (spares_ | (rising << 2));
    sure_threats_ = node.their_threats & sure_;
  }

  const Shape<N>& shape() const { return config_.shape(); }

  OXO_INLINE int bound_below(int target) {
    const Cells unreachable = shape().and_above(sure_threats_);
    const bool leader_gets_top = (turned_ - (shape().board >> 1) - unreachable).any();
    if (leader_gets_top) return target;
    const int follower_score = sure_threats_ ? score_by_threats(unreachable) : score_by_lines();
    if (-follower_score >= target) return target;

    const Cells reachable = (node_.mine | empty_) - (sure_ | unreachable);
    int bound = -follower_score;
    for (const int step : shape().sideways_steps()) {
      Cells starts = line_starts(reachable, step, shape().k);
      for (; starts; starts = starts.without_first()) {
        const Cells line = lines_from(starts.only_first(), step, shape().k) & empty_;
        const Cells needed = shape().and_below(line) & empty_;
        const int score = node_.empty_cells + 2 - 2 * moves_to_fill(line, needed);
        const bool is_late = score < target || score < follower_score;
        if (is_late && config_.techniques.uses(Technique::deadlines)) {
          if (score > follower_score) bound = std::max(bound, score);
        } else if (!config_.techniques.uses(Technique::paired_spares) ||
                   !pairs_.stop(line, pairable_)) {
          return target;
        }
      }
    }
    return std::min(bound, target);
  }

  /// The leader can put off playing below a sure threat until nothing else is left. By then he has
  /// touched neither the cells from those threats upwards, nor the cells just below them.
  OXO_INLINE int score_by_threats(const Cells& unreachable) const {
    const int columns = (unreachable - (unreachable << 1)).popcount();
    return unreachable.popcount() + columns - 1;
  }

  /// A line on sure cells is complete by the last move; if it avoids the top row, two plies sooner.
  OXO_INLINE int score_by_lines() const {
    if (!sideways_starts(shape(), node_.theirs | sure_)) return 0;
    return sideways_starts(shape(), node_.theirs | (sure_ & (shape().board >> 1))) ? 3 : 1;
  }

  /// The fewest moves in which the leader gets `line`, for which `needed` must fill. Each lower
  /// cell costs him a move, and so do two spares, or one that must be his own.
  OXO_INLINE int moves_to_fill(const Cells& line, const Cells& needed) const {
    const int for_spares =
        std::max(((needed & spares_).popcount() + 1) / 2, (line & spares_).popcount());
    return (needed & lower_).popcount() + for_spares;
  }

  const Config& config_;
  const Node<N>& node_;
  Cells empty_;
  Cells turned_;  ///< The columns that pair off the other way.
  Cells lower_;
  Cells spares_;
  Cells pairable_;
  PlayablePairs<N> pairs_;
  Cells sure_;  ///< The empty cells that only the follower can get.
  Cells sure_threats_;
};

}  // namespace oxo::gravity
