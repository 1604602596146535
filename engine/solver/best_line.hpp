#pragma once

#include <oxo/position.hpp>
#include <vector>

#include "engine/solver/exact_search.hpp"

namespace oxo::search {

/// Play from `position` that keeps its exact `score` for both sides, as far as `budget` goes. Among
/// equal moves it takes a block, and otherwise the most natural, so that the loser still tries.
std::vector<Move> best_line(ExactSearch& exact, Position position, int score, Budget& budget);

}  // namespace oxo::search
