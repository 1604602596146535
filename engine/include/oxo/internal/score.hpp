#pragma once

#include <algorithm>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>

namespace oxo::search {

// A score is a value and its distance in one number, for the side to move: 0 for a draw, and for a
// win one more than the cells left empty when the game ends. A loss is the negative of the
// opponent's win. It does not depend on the depth at which a position is met, so a table can store
// it as it is, and a move's score is exactly the negative of the next position's.

/// The score of winning in `plies` from a board with `empty_cells`.
constexpr int win_score(int empty_cells, int plies) { return empty_cells - plies + 1; }

/// What is proved: lower <= score <= upper.
struct Bounds {
  int lower;
  int upper;

  constexpr bool is_exact() const { return lower == upper; }
  constexpr Bounds operator-() const { return {-upper, -lower}; }
  constexpr Bounds operator&(Bounds other) const {
    return {std::max(lower, other.lower), std::min(upper, other.upper)};
  }
  /// With the answer to whether the score reaches `score`.
  constexpr Bounds given(int score, bool reached) const {
    return *this & (reached ? Bounds{score, upper} : Bounds{lower, score - 1});
  }
  bool operator==(const Bounds&) const = default;
};

/// What is asked: the score if it is strictly between alpha and beta, else on which side it lies.
struct Window {
  int alpha;
  int beta;

  constexpr Window operator-() const { return {-beta, -alpha}; }
  constexpr bool is_answered_by(Bounds bounds) const {
    return bounds.is_exact() || bounds.upper <= alpha || bounds.lower >= beta;
  }
  bool operator==(const Window&) const = default;
};

inline constexpr Bounds any_score{-Game::max_cells - 1, Game::max_cells + 1};

inline constexpr Window value_window{-1, 1};
inline constexpr Window full_window{any_score.lower, any_score.upper};

/// Asks only whether the score reaches `score`.
constexpr Window at_least(int score) { return {score - 1, score}; }

/// What the rules alone say: exact for a finished game.
Bounds bounds_by_rules(const Position& position);

/// Moves each bound inwards to a score that can occur: a side wins only on its own moves.
Bounds tightened(Bounds bounds, const Position& position);

/// The value, and the distance where `bounds` is exact.
Evaluation evaluation_of(Bounds bounds, const Position& position);

}  // namespace oxo::search
