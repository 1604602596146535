#include <oxo/internal/probe.hpp>

#include "engine/heuristic/line_board.hpp"
#include "engine/prover/prover.hpp"

namespace oxo::search {

std::vector<Move> ranked_moves(const Position& position) {
  const Game& game = position.game();
  if (placement::supports(game)) return placement::ranked_moves(position);
  const heuristic::LineBoard board(position);
  std::vector<Move> moves;
  for (const int cell : board.most_promising(board.playable_cells(), game.cells())) {
    moves.push_back(game.cell(cell));
  }
  return moves;
}

}  // namespace oxo::search
