#pragma once

// Proves that the side to move, the attacker, cannot win by a deadline.
//
// The defender guards an empty cell by never playing directly below it, and by taking it as soon as
// the attacker does. That locks the cell below the guard, and all above it:
//
//     . . # . . # .
//     . . G . . # .      G  a guard
//     . . # . . G .      #  the other locked cells
//     . . . . . # .
//
// Any other move he answers with a waiting move, outside the locked cells. So he gets every guard,
// unless it is his turn when only locked cells are left: zugzwang. Allis's claimeven avoids that by
// parity alone. Here a guard may lie on any row, since zugzwang does no harm after the deadline.
//
// Every line that the attacker could finish in time must hold a guard, or a pair of playable cells.

#include "engine/gravity/config.hpp"
#include "engine/gravity/playable_pairs.hpp"

namespace oxo::gravity {

template <class Config>
class Guards {
  static constexpr int N = Config::words;
  using Cells = Bitboard<N>;

 public:
  /// Whether guards are found that hold for `plies`, which is odd. In `node` neither side has a
  /// threat on a playable cell.
  OXO_INLINE static bool hold(const Config& config, const Node<N>& node, int plies) {
    if (!config.techniques.uses(Technique::guards)) return false;
    // Guarding his own threats keeps the attacker from the cells above them, but locks those too.
    const Cells threats = node.their_threats - (config.shape().and_above(node.their_threats) << 1);
    return Guards(config, node, plies, threats).stop_all_lines() ||
           (threats && Guards(config, node, plies, {}).stop_all_lines());
  }

 private:
  OXO_INLINE Guards(const Config& config, const Node<N>& node, int plies, const Cells& threats)
      : config_(config),
        node_(node),
        plies_(plies),
        empty_(node.empty(shape())),
        sealed_(shape().and_above(threats >> 1)),
        reachable_(empty_ - (sealed_ & (sealed_ << 1))),
        guards_(threats | (node.my_threats & reachable_)) {}

  const Shape<N>& shape() const { return config_.shape(); }
  /// The cells that the attacker has or may get.
  OXO_INLINE Cells open() const { return node_.mine | (reachable_ - guards_); }

  /// Greedy: it never takes a guard back.
  OXO_INLINE bool stop_all_lines() {
    if (guards_.meets(guards_ >> 1) || !escapes_zugzwang(guards_)) return false;
    const int k = shape().k;
    const Cells moves = node_.moves(shape());
#pragma GCC unroll 3
    for (const int step : shape().sideways_steps()) {
      for (Cells starts = line_starts(open(), step, k); starts;) {
        const Cells line = lines_from(starts.only_first(), step, k) & empty_;
        starts = starts.without_first();
        const bool is_late = (shape().and_below(line) & empty_).popcount() > plies_;
        if (is_late || pairs_.stop(line, moves - (guards_ >> 1))) continue;
        if (!guard_one_of(line - moves, step < shape().stride())) return false;
        starts &= line_starts(open(), step, k);
      }
    }
    return stops_upright_lines();
  }

  /// A high cell locks the fewest. In a row the last one lies on the most lines still to come.
  OXO_INLINE bool guard_one_of(Cells cells, bool is_falling) {
    cells -= (guards_ >> 1) | ((guards_ | pairs_.cells()) << 1);
    while (cells) {
      const Cells guard = is_falling ? cells.only_first() : cells.only_last();
      if (escapes_zugzwang(guards_ | guard)) {
        guards_ |= guard;
        return true;
      }
      cells -= guard;
    }
    return false;
  }

  /// Where he may, the defender waits by playing on top of the attacker's move.
  OXO_INLINE bool stops_upright_lines() const {
    const int k = shape().k;
    const Cells answered = (empty_ - pairs_.cells()) & ((shape().board - (guards_ >> 1)) >> 1);
    return !line_starts(open() - answered, 1, k - 1).meets(open() >> (k - 1));
  }

  /// When only the locked cells are left, the deadline must have passed or the attacker must be to
  /// move. He can change the turn by unlocking an odd number of cells, but that takes time.
  OXO_INLINE bool escapes_zugzwang(const Cells& guards) const {
    const Cells locked = shape().and_above(guards >> 1);
    const int plies_too_soon = plies_ - (node_.empty_cells - locked.popcount());

    // Playing below a guard unlocks a column up to the next guard's cells, or to its top.
    const Cells ends = (guards >> 1) | ((shape().board << 1) - shape().board);
    const Cells unlockable = locked - sealed_;
    Cells run = (unlockable - (locked << 1)) << 1;
    Cells odd_runs_in_time;
    for (int length = 3; length <= shape().rows; length += 2) {
      run = (((run & unlockable) << 1) & unlockable) << 1;
      odd_runs_in_time |= (run & ends).only_if(length < plies_too_soon);
    }
    return (plies_too_soon <= 0) | ((plies_too_soon & 1) & !odd_runs_in_time);
  }

  const Config& config_;
  const Node<N>& node_;
  int plies_;
  Cells empty_;
  Cells sealed_;  ///< Locked for good: unlocking them would let the defender win.
  Cells reachable_;
  Cells guards_;
  PlayablePairs<N> pairs_;
};

}  // namespace oxo::gravity
