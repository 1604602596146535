#pragma once

#include <Oxo/players/Strategy.h>

#include <cstddef>
#include <oxo/solver.hpp>
#include <vector>

#include "compiler/limits.hpp"

namespace oxo::compiler {

/// All that the chip's policy needs in order to play one game perfectly.
struct CompiledStrategy {
  Game game;
  std::vector<Oxo::CellSet> lines;
  Oxo::CellSet openings = 0;
  std::vector<Oxo::Correction> corrections;
  std::size_t positions = 0;  ///< Walked, up to symmetry.

  /// The flash that the lines and the corrections take.
  std::size_t bytes() const;

  /// As the policy takes it. It points into this object.
  Oxo::Strategy for_chip() const;
};

/// Refuses a game that neither this compiler nor Connect Four's can take.
Result<void> check_compilable(Game game);

/// Walks every game against the chip's policy for free placement, and corrects it wherever it gives
/// up value.
Result<CompiledStrategy> compile_strategy(Game game, Solver& solver,
                                          const CompileLimits& limits = {});

}  // namespace oxo::compiler
