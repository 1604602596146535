#pragma once

// The searches behind the reasons.

#include <optional>
#include <oxo/internal/searcher.hpp>
#include <span>

#include "coach/reason.hpp"

namespace oxo::coach {

using search::Budget;
using search::Searcher;

struct Explanation {
  MoveEvaluation move;
  Reason reason;
};

/// What is proved of a legal `move`, or without one of a best move, and why. It refuses a finished
/// game.
Result<Explanation> explain(Searcher& searcher, const Position& position, std::optional<Move> move,
                            Budget& budget);

/// Why `move` is worse than the position's value `from`, which the `better` moves
/// keep.
Reason explain_mistake(Searcher& searcher, const Position& position, Move move, Value from,
                       std::span<const MoveEvaluation> better, Budget& budget);

/// Why `expected[0]` looks bad: a proved loss or a proved missed win, or else the `expected` play.
Reason explain_likely_mistake(Searcher& searcher, const Position& position, Value from, Value to,
                              const std::vector<Move>& expected, Move better, Budget& budget);

}  // namespace oxo::coach
