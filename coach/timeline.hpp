#pragma once

#include <optional>
#include <oxo/internal/searcher.hpp>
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

/// The moves of `match`, and after them perfect play to the end of the game. It is for small games.
///
/// `wanted` has an entry for each of the next plies. A move there is played if it is still legal,
/// and perfect play leaves its cell free if another move is as good.
std::vector<Moment> timeline(search::Searcher& searcher, Match match, search::Budget& budget,
                             std::span<const std::optional<Move>> wanted = {});

}  // namespace oxo::coach
