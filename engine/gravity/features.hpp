#pragma once

#include "engine/gravity/node.hpp"
#include "engine/gravity/weights.hpp"

namespace oxo::gravity {

/// What tells good moves from bad, on a board of any size.
template <int N>
class MoveFeatures {
  using Cells = Bitboard<N>;

 public:
  OXO_INLINE MoveFeatures(const Shape<N>& shape, const Node<N>& node)
      : shape_(shape),
        node_(node),
        moves_(node.moves(shape)),
        my_rows_(node.empty_cells % 2 == 1 ? shape.upper_rows : shape.board - shape.upper_rows) {
    const Cells theirs_in_time = node.theirs | moves_ | (node.empty(shape) - my_rows_);
    for (int first = 0; first < shape.columns; first += lane_count<N>) {
      const auto move = spread<Lanes<N>>(moves_) & shape.column.lanes(first);
      const auto above = (move << 1) & spread<Lanes<N>>(shape.board);
      const auto theirs = (spread<Lanes<N>>(theirs_in_time) - move) | above;
      their_lines_.set_lanes(first, sideways_starts(shape, theirs));
    }
  }

  /// Of the move in `column`, which leaves the mover `threats` and the opponent safe `replies`.
  OXO_INLINE Features of(int column, const Cells& threats, const Cells& replies) const {
    const Cells move = moves_ & shape_.column[column];
    const Cells next_moves = shape_.moves_after(moves_, move);
    return {
        (threats & my_rows_).popcount(),
        (threats - my_rows_).popcount(),
        (threats & (threats >> 1)).popcount(),  // One on top of another wins.
        (threats & next_moves).popcount(),      // The reply is forced.
        replies.popcount(),
        their_lines_[column].popcount(),
        ((move << 1) & node_.my_threats).popcount(),  // It gives a threat away.
        (move & my_rows_).popcount(),
        shape_.distance_from_centre(column),
        move.first() - column * shape_.stride(),  // Its row.
    };
  }

  Cells their_lines(int column) const { return their_lines_[column]; }

 private:
  const Shape<N>& shape_;
  const Node<N>& node_;
  Cells moves_;
  Cells my_rows_;  ///< Those that zugzwang gives to the mover.
  /// The opponent's lines on cells that zugzwang or his next move would give him.
  ByColumn<N> their_lines_;
};

/// The higher it is, the sooner the move is tried.
OXO_INLINE int rating_of(const Features& features, const Features& weights) {
  int rating = 0;
#pragma GCC unroll 16
  for (int i = 0; i < feature_count; ++i) rating += features[i] * weights[i];
  return rating;
}

}  // namespace oxo::gravity
