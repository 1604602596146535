#pragma once

// The engine's answers in scores and bounds, for the parts that split or review a search.

#include <oxo/internal/budget.hpp>
#include <oxo/internal/score.hpp>
#include <oxo/solver.hpp>
#include <vector>

namespace oxo::search {

/// Narrows what is `known` of a position's score until it answers `window`, or `budget` runs out.
Bounds probe(Solver& solver, const Position& position, Window window, Budget& budget, Bounds known);

/// Best play by both sides from a position whose exact score is `score`, as far as `budget` goes.
std::vector<Move> best_line(Solver& solver, const Position& position, int score, Budget& budget);

/// Every legal move, the most promising first for a side that must not lose. Stored jobs depend on
/// this order only for how many of them are needed.
std::vector<Move> ranked_moves(const Position& position);

}  // namespace oxo::search
