#pragma once

#include <optional>
#include <string>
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

  std::vector<int> unproved;    ///< The plies that the limits left unjudged.
  std::vector<Mistake> likely;  ///< Among those, by estimate.
};

/// Judges each move of a game, finished or not. It refuses a board that comes without moves.
Result<Review> review(Searcher& searcher, const Match& match, Budget& budget);

/// The proved and the likely mistakes and the oversights, in the order of play.
std::vector<Mistake> all_mistakes(const Review& review);

/// "Move 1: O's b3 turned a draw into a loss."
std::string mistake_text(const Match& match, const Mistake& mistake);

/// "Playing b2 would have held the draw."
std::string advice_text(const Mistake& mistake);

/// How many mistakes each side made, and what was left unjudged.
std::string review_summary(const Match& match, const Review& review);

}  // namespace oxo::coach
