#pragma once

#include <cstdint>
#include <oxo/solver.hpp>

#include "engine/solver/exact_search.hpp"

namespace oxo::search {

inline constexpr int top_rung = 8;

/// From 1 to `top_rung`, for a level below the perfect one.
int rung_of(Level level);

/// Solver::move, for an unfinished position and such a level. Of `exact` it uses only the book.
Choice choose_fallibly(const ExactSearch& exact, const Position& position, Level level,
                       Budget& budget, std::uint64_t seed);

}  // namespace oxo::search
