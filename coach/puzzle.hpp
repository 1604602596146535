#pragma once

#include <cstdint>
#include <optional>
#include <oxo/solver.hpp>
#include <string>

#include "coach/reason.hpp"

namespace oxo::coach {

inline constexpr int usual_puzzle_moves = 2;
inline constexpr int max_puzzle_moves = 12;

/// The time to find a puzzle, unless the user says otherwise.
inline constexpr double puzzle_seconds = 60;

/// The side to move wins in `moves` of its own, and it is proved that only `solution` does.
struct Puzzle {
  Position position;
  int moves;
  std::uint64_t seed;
  Move solution;
  Reason reason;
};

/// The first puzzle in seeded games between the lower levels. Its own work has a fixed limit, so
/// `limits` can only end it early, and never change it.
Result<Puzzle> find_puzzle(Game game, int moves, std::uint64_t seed, const Limits& limits);

/// "X to move and win in 3".
std::string task_text(const Position& position, int moves);

/// How the side to move wins in at most `moves`. It refuses a position where it cannot.
Result<Reason> solution_of(Solver& solver, const Position& position, int moves,
                           const Limits& limits);

/// What becomes of a move that is tried.
struct Attempt {
  bool is_right;
  std::optional<Move> reply;  ///< The longest defence, or the refutation. None if the game ends.
  std::string text;
  Reason reason;  ///< For a wrong move, what to draw.
};

/// Judges a legal `move` where the side to move has to win in `moves`.
Result<Attempt> attempt(Solver& solver, const Position& position, int moves, Move move,
                        const Limits& limits);

}  // namespace oxo::coach
