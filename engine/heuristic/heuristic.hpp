#pragma once

#include <optional>
#include <oxo/internal/budget.hpp>
#include <oxo/position.hpp>

#include "base/random.hpp"

namespace oxo::heuristic {

/// A good move for an unfinished position that could not be solved. It proves nothing. Even with
/// no budget left, it takes a win and blocks a threat.
Move best_move(const Position& position, Random& random, search::Budget& budget);

/// The first move of the shortest win in which every move threatens to win at once.
std::optional<Move> forcing_win(const Position& position, search::Budget& budget);

}  // namespace oxo::heuristic
