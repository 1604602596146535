#pragma once

#include <array>
#include <optional>
#include <vector>

#include "coach/explain.hpp"
#include "coach/match.hpp"

namespace oxo::coach {

/// The points that a side can expect by a heuristic search, from 0 to 1, after a better move and
/// after its own.
struct Chances {
  double before;
  double after;
};

/// A move that gave up value. That is proved, unless it has `chances`.
struct Mistake {
  int ply;  ///< Its index in Match::moves.
  Value from;
  Value to;
  std::vector<MoveEvaluation> better;  ///< The moves that are proved to keep `from`, or a guess.
  Reason reason;
  std::optional<Chances> chances;
  bool is_oversight = false;
};

struct Review {
  /// For each position from the start to the present, and for the side to move in it.
  std::vector<Evaluation> evaluations;

  std::vector<Mistake> mistakes;

  /// Missed wins in one and missed blocks that are not proved to have given up value.
  std::vector<Mistake> oversights;

  /// Other moves in a lost game that allowed a tactic, where the best defence was far longer.
  std::vector<Mistake> quick_losses;

  std::vector<int> unproved;    ///< The plies that the limits left unjudged.
  std::vector<Mistake> likely;  ///< Among those, by estimate.

  std::vector<int> lessons;  ///< The plies of at most three of all those, the easiest to see first.

  /// By side, the share of its judged moves that kept the value, where some move would not have.
  std::array<std::optional<double>, 2> accuracy;
};

/// Judges each move of a game, finished or not. It refuses a board that comes without moves.
Result<Review> review(Searcher& searcher, const Match& match, Budget& budget);

/// The mistakes of every kind, in the order of play.
std::vector<Mistake> all_mistakes(const Review& review);

/// A missed win in one or a missed block, without its ply and values. It needs no search, so it is
/// named even where the values are unknown or do not change.
std::optional<Mistake> oversight(const Position& position, Move move);

/// The same for a quick loss, in a position that is lost.
std::optional<Mistake> quick_loss(Searcher& searcher, const Position& position, Move move,
                                  Budget& budget);

}  // namespace oxo::coach
