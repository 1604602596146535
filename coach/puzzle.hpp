#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "coach/explain.hpp"

namespace oxo::coach {

inline constexpr int max_puzzle_moves = 12;

/// The side to move wins in `moves` of its own, and it is proved that only `solution` does.
struct Puzzle {
  Position position;
  int moves;
  std::uint64_t seed;
  Move solution;
  Reason reason;
};

/// The first puzzle in seeded games between the lower levels. Its own work has a fixed limit, so
/// `budget` can only end it early, and never change it.
Result<Puzzle> find_puzzle(Game game, int moves, std::uint64_t seed, Budget& budget);

/// "X to move and win in 3".
std::string task_text(const Position& position, int moves);

/// How the side to move wins in at most `moves`. It refuses a position where it cannot.
Result<Reason> solution_of(Searcher& searcher, const Position& position, int moves, Budget& budget);

/// What becomes of a move that is tried.
struct Attempt {
  bool is_right;
  std::optional<Move> reply;  ///< The longest defence, or the refutation. None if the game ends.
  std::string text;
  Reason reason;  ///< For a wrong move, what to draw.
};

/// Judges a legal `move` where the side to move has to win in `moves`.
Result<Attempt> attempt(Searcher& searcher, const Position& position, int moves, Move move,
                        Budget& budget);

}  // namespace oxo::coach
