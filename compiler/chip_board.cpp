#include "compiler/chip_board.hpp"

#include <array>
#include <bit>
#include <oxo/internal/geometry.hpp>

namespace oxo::compiler {

// The chip counts rows from the top, but the board's mirror image has the same lines.
std::vector<Oxo::CellSet> chip_lines(Game game) {
  std::vector<Oxo::CellSet> lines;
  for (const std::vector<int>& cells : LineIndex(game).cells_of) {
    Oxo::CellSet& line = lines.emplace_back();
    for (const int cell : cells) line |= Oxo::onlyCell(cell);
  }
  return lines;
}

Cell cell_of(Game game, int number) {
  return {number % game.columns(), game.rows() - 1 - number / game.columns()};
}

Position position_of(Game game, Oxo::Stones stones) {
  const bool x_to_move = std::popcount(stones.mine) == std::popcount(stones.theirs);
  const Side mover = x_to_move ? Side::x : Side::o;
  std::array<std::optional<Side>, Oxo::MOST_CELLS> board{};
  for (int number = 0; number < game.cells(); ++number) {
    if (is_empty(stones, number)) continue;
    const bool mine = (stones.mine & Oxo::onlyCell(number)) != 0;
    board[game.index(cell_of(game, number))] = mine ? mover : opponent(mover);
  }
  return *Position::from_board(game, std::span(board).first(game.cells()), mover);
}

}  // namespace oxo::compiler
