#pragma once

// The searches behind the reasons.

#include <optional>
#include <oxo/internal/budget.hpp>
#include <oxo/solver.hpp>
#include <span>

#include "coach/reason.hpp"

namespace oxo::coach {

struct Explanation {
  MoveEvaluation move;
  Reason reason;
};

/// What is proved of a legal `move`, or without one of a best move, and why. It refuses a finished
/// game.
Result<Explanation> explain(Solver& solver, const Position& position, std::optional<Move> move,
                            const Limits& limits);

/// The same for a move as somebody wrote it.
Result<Explanation> explain_named(Solver& solver, const Position& position,
                                  const std::optional<std::string>& move, const Limits& limits);

/// Why `move`, worth `to`, is worse than the position's value `from`, which the `better` moves
/// keep.
Reason explain_mistake(Solver& solver, const Position& position, Move move, Value from, Value to,
                       std::span<const MoveEvaluation> better, search::Budget& budget);

/// Why `expected[0]` looks bad: a proved loss or a proved missed win, or else the `expected` play.
Reason explain_likely_mistake(Solver& solver, const Position& position, Value from, Value to,
                              const std::vector<Move>& expected, Move better,
                              search::Budget& budget);

/// The moves that are proved to be worth `value`.
std::vector<MoveEvaluation> moves_worth(Solver& solver, const Position& position, Value value,
                                        search::Budget& budget);

}  // namespace oxo::coach
