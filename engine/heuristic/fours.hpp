#pragma once

#include <oxo/internal/budget.hpp>

#include "engine/tactics/board.hpp"

namespace oxo::heuristic {

using namespace tactics;

/// The plies of a win by continuous fours for the mover, or 0. Neither side may have a five to
/// make. It runs at the leaves, so it follows only chains in which each four prepares the next.
int win_by_fours(Board& board, search::Meter& meter);

}  // namespace oxo::heuristic
