#pragma once

#include <oxo/internal/heuristic.hpp>
#include <oxo/solver.hpp>

#include "engine/solver/exact_search.hpp"

namespace oxo::search {

/// Solver::analyze.
Analysis analyze(ExactSearch& exact, heuristic::Engine& engine, const Position& position,
                 Budget& budget, Precision precision);

}  // namespace oxo::search
