#include "engine/verify/board.hpp"

#include <algorithm>
#include <cstdlib>

namespace oxo::verify {
namespace {

// The k cells from `first` to `last`, or none if those are not the ends of a line.
Cells line_between(Game game, int first, int last) {
  const int reach = game.k() - 1;
  const int across = std::abs(last % game.columns() - first % game.columns());
  const int up = last / game.columns() - first / game.columns();
  const bool is_straight = across == 0 || up == 0 || across == up;
  Cells line;
  if (!is_straight || std::max(across, up) != reach) return line;
  for (int i = 0; i <= reach; ++i) line.set(first + (last - first) / std::max(reach, 1) * i);
  return line;
}

std::vector<int> image_under(Game game, int symmetry) {
  std::vector<int> image;
  for (int row = 0; row < game.rows(); ++row) {
    for (int column = 0; column < game.columns(); ++column) {
      const int x = symmetry % 2 == 1 ? game.columns() - 1 - column : column;
      const int y = symmetry / 2 % 2 == 1 ? game.rows() - 1 - row : row;
      image.push_back(symmetry < 4 ? y * game.columns() + x : x * game.columns() + y);
    }
  }
  return image;
}

}  // namespace

Stones stones_of(const Position& position) {
  Stones stones;
  for (int cell = 0; cell < position.game().cells(); ++cell) {
    if (const auto stone = position.at(position.game().cell(cell))) {
      (*stone == position.turn() ? stones.mover : stones.waiter).set(cell);
    }
  }
  return stones;
}

Board::Board(Game rules) : game(rules), through(rules.cells()) {
  for (int first = 0; first < game.cells(); ++first) {
    cells.set(first);
    for (int last = first; last < game.cells(); ++last) {
      const Cells line = line_between(game, first, last);
      if (line.none()) continue;
      for (int cell = first; cell <= last; ++cell) {
        if (line[cell]) through[cell].push_back(static_cast<int>(lines.size()));
      }
      lines.push_back(line);
    }
  }
  for (int symmetry = 0; symmetry < (game.columns() == game.rows() ? 8 : 4); ++symmetry) {
    const std::vector<int> image = image_under(game, symmetry);
    if (std::ranges::count(images, image) == 0) images.push_back(image);
  }
}

bool Board::has_line(const Cells& stones) const {
  const Cells others = ~stones;
  return std::ranges::any_of(lines, [&](const Cells& line) { return (line & others).none(); });
}

}  // namespace oxo::verify
