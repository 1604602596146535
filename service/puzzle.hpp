#pragma once

#include "coach/puzzle.hpp"
#include "service/operation.hpp"

namespace oxo::service {

/// A puzzle of the position's game: a win in so many moves, with one solution.
struct FindPuzzle {
  static constexpr double usual_seconds = 60;
  int moves = 2;
  std::optional<std::uint64_t> seed;

  Options options();
  Result<coach::Puzzle> run(const Context& context) const;
  static Json json(const coach::Puzzle& puzzle, const Context& context);
};

/// What becomes of a move in a position that has to be won in so many `moves`, or without those
/// whose value has to be kept. Without a move, the solution is tried.
struct TryMove {
  static constexpr double usual_seconds = 10;
  std::optional<int> moves;
  std::optional<std::string> move;
  std::optional<std::uint64_t> seed;  ///< For the reply to a move that keeps the value.

  Options options();
  Result<coach::Attempt> run(const Context& context) const;
  static Json json(const coach::Attempt& attempt, const Context& context);
};

}  // namespace oxo::service
