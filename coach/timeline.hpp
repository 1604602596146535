#pragma once

#include <optional>
#include <oxo/solver.hpp>
#include <span>
#include <vector>

#include "coach/match.hpp"

namespace oxo::coach {

/// One move of a game, beside the moves that could have been played instead.
struct Moment {
  Position before;
  MoveEvaluation played;
  std::vector<MoveEvaluation> choices;  ///< Every legal move, best first.

  /// The move gave away a win or a draw.
  bool changes_outcome() const { return played.evaluation.value != choices[0].evaluation.value; }
};

/// The moves of `match`, and after them perfect play to the end of the game. It searches without
/// limits, so it is for small games.
///
/// `wishes` has an entry for each of the next plies. A move there is played if it is still legal,
/// and perfect play leaves its cell free if another move is as good.
std::vector<Moment> timeline(Solver& solver, Match match,
                             std::span<const std::optional<Move>> wishes = {});

}  // namespace oxo::coach
