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

Position position_of(Game game, std::uint64_t mine, std::uint64_t theirs) {
  const Side mover = std::popcount(mine) == std::popcount(theirs) ? Side::x : Side::o;
  std::array<std::optional<Side>, 64> board{};
  for (int number = 0; number < game.cells(); ++number) {
    std::optional<Side>& stone = board[game.index(cell_of(game, number))];
    if ((mine >> number & 1) != 0) stone = mover;
    if ((theirs >> number & 1) != 0) stone = opponent(mover);
  }
  return *Position::from_board(game, std::span(board).first(game.cells()), mover);
}

}  // namespace oxo::compiler
