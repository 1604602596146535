#include "engine/solver/best_line.hpp"

#include <oxo/internal/threats.hpp>

#include "engine/solver/root_moves.hpp"

namespace oxo::search {

std::vector<Move> best_line(ExactSearch& exact, Position position, int score, Budget& budget) {
  std::vector<Move> line;
  for (; !position.is_over(); score = -score) {
    const std::vector<Move> moves = blocks_first(position, most_natural_first(position));
    // Strictly in order, so that the line does not depend on what the table happens to hold.
    const auto move = RootMoves(exact, position, moves).find_first(score, budget);
    if (!move) break;
    line.push_back(*move);
    position = position.play(*move);
  }
  return line;
}

}  // namespace oxo::search
