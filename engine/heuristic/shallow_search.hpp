#pragma once

#include <oxo/internal/budget.hpp>
#include <oxo/position.hpp>

#include "base/random.hpp"

namespace oxo::heuristic {

/// The move of a player who sees only `plies` ahead, and otherwise goes by what looks promising.
Move shallow_move(const Position& position, int plies, Random& random, search::Budget& budget);

}  // namespace oxo::heuristic
