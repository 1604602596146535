#pragma once

#include <cstdint>
#include <oxo/solver.hpp>

namespace oxo::coach {

/// The time for a move or an analysis, unless the user says otherwise.
inline constexpr double default_seconds = 2.5;

/// Solver::move for a game against someone, where for variety tic-tac-toe opens on any cell.
Result<Choice> engine_move(Solver& solver, const Position& position, Level level,
                           const Limits& limits, std::uint64_t seed);

}  // namespace oxo::coach
