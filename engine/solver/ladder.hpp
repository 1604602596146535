#pragma once

#include <cstdint>
#include <oxo/solver.hpp>

#include "engine/solver/exact_search.hpp"

namespace oxo::search {

/// Solver::move, for an unfinished position and a level below the perfect one. Of `exact` it uses
/// only the book.
Choice choose_fallibly(const ExactSearch& exact, const Position& position, Level level,
                       Budget& budget, std::uint64_t seed);

}  // namespace oxo::search
