#include <algorithm>
#include <utility>

#include "testkit/screens/parts.hpp"

namespace oxo::screens {
namespace {

char& cell_at(Board& board, int index) { return board.cells[static_cast<std::size_t>(index)]; }

// The cells of a line of `length` equal marks, or none.
std::vector<int> line_on(Board& board, int length) {
  for (int start = 0; start < board.columns * board.rows; ++start) {
    for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
      std::vector<int> line;
      int column = start % board.columns;
      int row = start / board.columns;
      while (column >= 0 && column < board.columns && row < board.rows &&
             cell_at(board, start) != '.' &&
             cell_at(board, row * board.columns + column) == cell_at(board, start)) {
        line.push_back(row * board.columns + column);
        column += right;
        row += down;
      }
      if (std::ssize(line) >= length) return line;
    }
  }
  return {};
}

}  // namespace

Board random_board(bool gravity, Rng& rng) {
  Board board;
  board.gravity = gravity;
  board.columns = board.gravity ? rng.pick({7, 7, 7, 7, 7, 7, 6, 8})
                                : rng.pick({3, 3, 3, 3, 3, 3, 3, 4, 4, 5, 6});
  board.rows = board.gravity ? board.columns - 1 : board.columns;
  const int count = board.columns * board.rows;
  board.cells.assign(static_cast<std::size_t>(count), '.');

  const int plies = rng.chance(0.12) ? 0 : rng.below(count * 4 / 3);
  const int first = rng.below(2);
  for (int ply = 0; ply < std::min(plies, count) && board.winning_line.empty(); ++ply) {
    int index = rng.below(count);
    while (cell_at(board, index) != '.') index = rng.below(count);
    while (board.gravity && index + board.columns < count &&
           cell_at(board, index + board.columns) == '.') {
      index += board.columns;
    }
    cell_at(board, index) = ply % 2 == first ? 'x' : 'o';
    board.winning_line = line_on(board, std::min(board.columns, 4));
  }
  return board;
}

void fill_up(Board& rack, Rng& rng) {
  const auto columns = static_cast<std::size_t>(rack.columns);
  const double fullness = rng.between(0.7, 1.2);
  for (std::size_t index = rack.cells.size(); index-- > 0;) {
    const bool is_held = index + columns >= rack.cells.size() || rack.cells[index + columns] != '.';
    if (rack.cells[index] != '.' || !is_held || !rng.chance(fullness)) continue;
    const auto lead = std::ranges::count(rack.cells, 'x') - std::ranges::count(rack.cells, 'o');
    rack.cells[index] = rng.chance(0.5 - 0.25 * static_cast<double>(lead)) ? 'x' : 'o';
  }
}

Scene random_scene(std::uint64_t seed, int shorter_side) {
  Rng rng(seed);
  Scene scene;
  scene.theme = rng.next();
  scene.variety = Variety::wild;
  scene.width = shorter_side;
  scene.height = static_cast<int>(shorter_side * rng.between(1, 2.1));
  if (rng.chance(0.3)) std::swap(scene.width, scene.height);
  if (rng.chance(0.88)) scene.board = random_board(rng.chance(0.16), rng);
  return scene;
}

}  // namespace oxo::screens
