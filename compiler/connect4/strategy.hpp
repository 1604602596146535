#pragma once

#include <cstddef>
#include <oxo/solver.hpp>

#include "compiler/connect4/move_table.hpp"
#include "compiler/connect4/walk.hpp"
#include "compiler/limits.hpp"

namespace oxo::compiler::connect4 {

/// All that the chip's policy needs in order to win every game that it begins.
struct CompiledStrategy {
  MoveTable table;
  std::size_t stored_moves = 0;
  std::size_t positions = 0;  ///< That the chip can face, mirror images included.
};

/// Walks every game from `start`, where the first player is to move, and stores a winning move
/// wherever the chip's search finds none. Then proves the result, by walking them all again with
/// the chip's own policy and the finished table.
Result<CompiledStrategy> compile_strategy(Solver& solver, const CompileLimits& limits = {},
                                          Stones start = {});

}  // namespace oxo::compiler::connect4
