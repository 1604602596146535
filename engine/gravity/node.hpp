#pragma once

#include <oxo/internal/geometry.hpp>
#include <oxo/position.hpp>

#include "engine/gravity/lines.hpp"

namespace oxo::gravity {

/// A position as the side to move sees it. A threat is an empty cell that would complete a line.
template <int N>
struct Node {
  using Cells = Bitboard<N>;

  Cells mine;
  Cells theirs;
  Cells my_threats;
  Cells their_threats;
  int empty_cells;

  static Node of(const Shape<N>& shape, const Position& position) {
    const auto stones_of = [&](Side side) {
      const auto& bits = PositionBits::of(position, side);
      Cells stones;
      for (int index = 0, row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < shape.columns; ++column, ++index) {
          const int bit = column * shape.stride() + row;
          stones.words[bit / 64] |= std::uint64_t{bits[index]} << bit % 64;
        }
      }
      return stones;
    };
    return of(shape, stones_of(position.turn()), stones_of(opponent(position.turn())));
  }

  static Node of(const Shape<N>& shape, const Cells& mine, const Cells& theirs) {
    const Cells empty = shape.board - (mine | theirs);
    return {mine, theirs, threats_of(shape, mine, empty), threats_of(shape, theirs, empty),
            empty.count()};
  }

  Cells stones() const { return mine | theirs; }
  Cells empty(const Shape<N>& shape) const { return shape.board - stones(); }
  Cells moves(const Shape<N>& shape) const { return shape.surface(stones()) & shape.board; }
  /// Identifies the position: the mover's stones, and a bit on top of each column.
  Cells key(const Shape<N>& shape) const { return mine | shape.surface(stones()); }
  bool wins_at_once(const Shape<N>& shape) const { return bool{moves(shape) & my_threats}; }

  /// The node after `move`, which leaves the mover with `threats`.
  Node after(const Cells& move, const Cells& threats) const {
    return {theirs, mine | move, their_threats - move, threats, empty_cells - 1};
  }
  Node after(const Shape<N>& shape, const Cells& move) const {
    return after(move, threats_of(shape, mine | move, empty(shape) - move));
  }
};

/// Those of `moves` after which the opponent cannot win at once on one of `threats`: a threat
/// within reach must be blocked, two cannot be, and a stone below one brings it within reach.
template <int N>
constexpr Bitboard<N> safe_moves(const Bitboard<N>& moves, const Bitboard<N>& threats) {
  const Bitboard<N> blocks = moves & threats;
  const Bitboard<N> candidates = blocks ? blocks : moves;
  return blocks.several() ? Bitboard<N>{} : candidates - (threats >> 1);
}

/// A search asks whether the score reaches a target. Above 0 that asks for a win by a deadline, and
/// otherwise for holding off the opponent's. This is the score that the attacker needs.
constexpr int attackers_target(int target) { return target > 0 ? target : 1 - target; }

/// The plies that are left until that deadline. The attacker makes the last of them.
constexpr int plies_left(int empty_cells, int target) {
  const int plies = empty_cells + 1 - attackers_target(target);
  return plies - ((plies ^ int{target > 0}) & 1);
}

}  // namespace oxo::gravity
