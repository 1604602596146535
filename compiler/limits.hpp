#pragma once

#include <cstddef>
#include <functional>
#include <oxo/game.hpp>
#include <oxo/limits.hpp>
#include <oxo/result.hpp>

namespace oxo::compiler {

struct WalkProgress {
  std::size_t positions;
  std::size_t stored_moves;
};

struct CompileLimits {
  /// The policy counts its corrections in 16 bits.
  static constexpr std::size_t most_bytes = 500'000;

  /// An Uno has 32,256 bytes of flash, and a sketch that speaks the serial protocol needs a third.
  std::size_t bytes = 20'000;

  /// Of a free-placement game, whose walk keeps about 40 bytes for each.
  std::size_t positions = 10'000'000;

  /// Called now and then. An error stops the compiler.
  std::function<Result<void>(WalkProgress)> checkpoint;

  /// For each question to the solver.
  Limits search;
};

/// The error for tables that have outgrown `bytes`.
tl::unexpected<Error> too_large(Game game, std::size_t bytes, std::size_t positions);

}  // namespace oxo::compiler
