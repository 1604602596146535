#include "compiler/chip_board.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <oxo/internal/geometry.hpp>
#include <tuple>

namespace oxo::compiler {

// The chip counts rows from the top, but the board's mirror image has the same lines. They are
// sorted by direction and first cell, so that a header does not depend on the engine's order.
std::vector<Oxo::CellSet> chip_lines(Game game) {
  std::vector<std::vector<int>> sorted = LineIndex(game).cells_of;
  std::ranges::sort(sorted, {}, [game](const std::vector<int>& cells) {
    const Cell first = game.cell(cells.front());
    const Cell last = game.cell(cells.back());
    const bool diagonal = last.column != first.column && last.row != first.row;
    return std::tuple(diagonal, diagonal ? last.row < first.row : last.row > first.row,
                      cells.front());
  });
  std::vector<Oxo::CellSet> lines;
  for (const std::vector<int>& cells : sorted) {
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
