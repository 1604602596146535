#include "engine/rules/geometry.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace oxo {
namespace {

using Board = std::vector<std::optional<Side>>;

Board board_image(const Position& position, const Symmetry& symmetry) {
  const Game& game = position.game();
  Board board(game.cells());
  for (int index = 0; index < game.cells(); ++index) {
    board[symmetry[index]] = position.at(game.cell(index));
  }
  return board;
}

}  // namespace

std::vector<std::vector<int>> lines_of(Game game) {
  std::vector<std::vector<int>> lines;
  if (game.k() > Game::max_side) return lines;
  for (const Cell direction : directions) {
    for (int index = 0; index < game.cells(); ++index) {
      const Cell first = game.cell(index);
      if (!game.contains(step(first, direction, game.k() - 1))) continue;
      auto& line = lines.emplace_back();
      for (int i = 0; i < game.k(); ++i) line.push_back(game.index(step(first, direction, i)));
    }
    if (game.k() == 1) break;  // A single cell is the same line in every direction.
  }
  return lines;
}

std::vector<Symmetry> symmetries_of(Game game) {
  constexpr unsigned mirror = 1;
  constexpr unsigned flip = 2;
  constexpr unsigned transpose = 4;
  unsigned allowed = mirror;
  if (!game.gravity()) allowed |= game.columns() == game.rows() ? flip | transpose : flip;

  std::vector<Symmetry> symmetries;
  for (unsigned kind = 0; kind <= allowed; ++kind) {
    Symmetry symmetry;
    for (int index = 0; index < game.cells(); ++index) {
      Cell cell = game.cell(index);
      if (kind & mirror) cell.column = game.columns() - 1 - cell.column;
      if (kind & flip) cell.row = game.rows() - 1 - cell.row;
      if (kind & transpose) std::swap(cell.column, cell.row);
      symmetry.push_back(game.index(cell));
    }
    if (std::ranges::find(symmetries, symmetry) == symmetries.end()) symmetries.push_back(symmetry);
  }
  return symmetries;
}

Position canonical(const Position& position) {
  Board least;
  for (const Symmetry& symmetry : symmetries_of(position.game())) {
    Board board = board_image(position, symmetry);
    for (auto& stone : board) {
      if (stone) stone = *stone == position.turn() ? Side::x : Side::o;
    }
    if (least.empty() || board < least) least = std::move(board);
  }
  return *Position::from_board(position.game(), least, Side::x);
}

}  // namespace oxo
