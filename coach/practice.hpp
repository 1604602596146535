#pragma once

// Keeping a position's value, move by move: a review's Try again, and practice against the testing
// level. A puzzle asks for more, a win in so many moves, and has the same Attempt.

#include <cstdint>
#include <optional>
#include <string>

#include "coach/puzzle.hpp"

namespace oxo::coach {

struct Practice {
  std::optional<Move> opening;  ///< The engine's, if the side to move is lost.
  Value goal;                   ///< The player's: a win or a draw.
  std::string task;             ///< "Can you win as X?"
};

/// It refuses a position that is not solved within the budget.
Result<Practice> start_practice(Searcher& searcher, const Position& position, std::uint64_t seed,
                                Budget& budget);

/// A legal `move` is right if it keeps the value or, where that is unproved, is about as good as
/// the best by estimate. With a `seed`, a right move gets the testing level's reply.
Attempt attempt_to_keep(Searcher& searcher, const Position& position, Move move,
                        std::optional<std::uint64_t> seed, Budget& budget);

}  // namespace oxo::coach
