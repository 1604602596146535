#pragma once

// Gomoku puzzles, made and checked with the rules alone.

#include <optional>
#include <oxo/position.hpp>

#include "base/random.hpp"

namespace oxo::testing {

/// The plies of the mover's shortest win by threats to win at once, if it is at most `max_plies`.
std::optional<int> forced_win_plies(const Position& position, int max_plies);

/// A gomoku position whose shortest such win takes exactly `plies`.
Position forced_win(Random& random, int plies);

}  // namespace oxo::testing
