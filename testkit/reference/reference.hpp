#pragma once

// What the engine's tests hold the fast methods to, and the positions that they try.

#include <oxo/notation.hpp>
#include <oxo/position.hpp>
#include <string>
#include <string_view>
#include <unordered_map>

#include "base/random.hpp"

namespace oxo::testing {

/// Minimax with no pruning at all, which only remembers the positions that it has met. That is
/// enough for about 14 empty cells, or 20 under gravity. A test holds it to the textbook minimax.
class Reference {
 public:
  /// The exact score, as engine/include/oxo/internal/score.hpp defines it.
  int score(const Position& position);

 private:
  std::unordered_map<std::string, int> scores_;
};

/// A position from trusted text.
Position position_of(std::string_view game, std::string_view text = "");

/// The game, the turn and the board, for the message of a test that fails.
std::string described(const Position& position);

/// A game of at most `max_cells` cells, with k from 1 to more than either side.
Game random_game(Random& random, int max_cells, bool gravity);

/// An unfinished position with `empty_cells`, or more where the moves that go on run out. Either
/// side may have started. Half of them come from play that mostly avoids leaving a win open.
Position random_position(Random& random, Game game, int empty_cells);

}  // namespace oxo::testing
