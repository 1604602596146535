#pragma once

#include <oxo/solver.hpp>

#include "engine/solver/exact_search.hpp"

namespace oxo::search {

/// Solver::analyze.
Analysis analyze(ExactSearch& exact, const Position& position, Budget& budget, Precision precision);

}  // namespace oxo::search
