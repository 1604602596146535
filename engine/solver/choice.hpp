#pragma once

#include <cstdint>
#include <oxo/internal/heuristic.hpp>
#include <oxo/solver.hpp>

#include "engine/solver/exact_search.hpp"

namespace oxo::search {

/// Solver::move at the perfect or the testing level, for an unfinished position.
Choice choose(ExactSearch& exact, heuristic::Engine& engine, const Position& position, Level level,
              Budget& budget, std::uint64_t seed);

}  // namespace oxo::search
