#pragma once

// The swap2 opening. One player sets up two black stones and a white one. The other takes a colour,
// or adds a stone of each and leaves the choice to the first.

#include <oxo/internal/heuristic.hpp>
#include <vector>

#include "base/random.hpp"

namespace oxo::cli {

/// The stones to add to `setup`, which has none, three or five, in the order of play. None means
/// that the player takes Black, and one that it takes White and makes that move.
std::vector<Move> swap2_stones(heuristic::Engine& engine, const heuristic::Setup& setup,
                               search::Budget& budget, Random& random);

}  // namespace oxo::cli
