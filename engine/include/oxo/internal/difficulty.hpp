#pragma once

// The one policy on what is too hard to solve. It only divides a search's effort, and so changes no
// proved result.

#include <algorithm>
#include <cstdint>
#include <oxo/internal/budget.hpp>
#include <oxo/internal/requirements.hpp>
#include <oxo/position.hpp>

namespace oxo::search {

/// How hard the exact search is likely to find a position.
enum class Difficulty : std::uint8_t {
  easy,        ///< Every move is solved in moments, as in Connect Four.
  medium,      ///< The position is solved in seconds.
  hard,        ///< It may be solved, or not.
  unsolvable,  ///< Little but threats can be proved, as in gomoku.
};

inline Difficulty difficulty_of(const Position& position) {
  const Game& game = position.game();
  const int empty = position.empty_cells();
  // Such a game has only the line search.
  if (!stones_never_harm(game) && empty > 30) return Difficulty::unsolvable;
  if (game.gravity()) {
    if (empty <= 42) return Difficulty::easy;
    return empty <= 56 ? Difficulty::medium : Difficulty::unsolvable;
  }
  if (empty <= 36) return empty <= 25 ? Difficulty::easy : Difficulty::medium;
  // A smaller k is soon won, and a larger k or a narrower board is drawn by pairing the cells.
  const bool is_like_gomoku =
      game.k() >= 5 && game.k() <= 8 && std::min(game.columns(), game.rows()) > 2 * game.k();
  return is_like_gomoku && empty > 60 ? Difficulty::unsolvable : Difficulty::hard;
}

/// The share of a budget for proofs; the heuristic search gets the rest. It is large wherever a
/// proof is likely, so that `move` proves what `solve` would.
inline double exact_share(const Position& position, const Budget& budget) {
  const Difficulty difficulty = difficulty_of(position);
  if (difficulty == Difficulty::unsolvable) return 0.25;
  if (!position.game().gravity()) return difficulty == Difficulty::hard ? 0.8 : 0.95;
  // On a rack the first hundredths of a second gain far more in the heuristic search.
  constexpr double heuristic_seconds = 0.05;
  return std::clamp(1 - heuristic_seconds / std::max(budget.seconds_left(), 1e-9), 0.4, 0.95);
}

}  // namespace oxo::search
