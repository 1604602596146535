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
  board.columns = board.rows = rng.pick({3, 3, 3, 3, 3, 3, 3, 4, 4, 5, 6});
  if (gravity) {
    using Shape = std::pair<int, int>;
    const Shape other = rng.pick<Shape>({{7, 7},
                                         {7, 7},
                                         {8, 8},
                                         {8, 7},
                                         {8, 7},
                                         {6, 5},
                                         {9, 7},
                                         {10, 7},
                                         {6, 6},
                                         {5, 4},
                                         {4, 5},
                                         {5, 5},
                                         {8, 6},
                                         {6, 7},
                                         {9, 6}});
    std::tie(board.columns, board.rows) = rng.chance(0.68) ? Shape{7, 6} : other;
  }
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
    board.last_move = index;
    board.winning_line = line_on(board, std::min(board.columns, 4));
  }
  return board;
}

Board random_gomoku_board(Rng& rng) {
  const int size =
      rng.pick({15, 15, 15, 15, 15, 19, 19, 19, 13, 13, 9, 10, 10, 11, 12, 14, 16, 17});
  Board board{size, size, false, std::string(static_cast<std::size_t>(size * size), '.')};
  const auto plies =
      static_cast<int>(rng.maybe(0.92, rng.scale(rng.pick({1, 8, 8}), size * size * 0.6)));
  const double roving = rng.pick({0.0, 0.05, 0.2});
  std::vector<cv::Point> stones;
  while (std::ssize(stones) < plies && board.winning_line.empty()) {
    // Most stones lie near an earlier one.
    cv::Point place =
        stones.empty()
            ? cv::Point{size / 2, size / 2}
            : stones[static_cast<std::size_t>(rng.below(static_cast<int>(stones.size())))];
    place += cv::Point{rng.below(3) - 1, rng.below(3) - 1} * rng.pick({1, 1, 1, 2});
    if (rng.chance(roving)) place = {rng.below(size), rng.below(size)};
    const int index = place.y * size + place.x;
    if (!cv::Rect(0, 0, size, size).contains(place) || cell_at(board, index) != '.') continue;
    cell_at(board, index) = stones.size() % 2 == 0 ? 'x' : 'o';
    stones.push_back(place);
    board.last_move = index;
    board.winning_line = line_on(board, 5);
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
  if (rng.chance(0.88)) scene.board = random_board(rng.chance(0.25), rng);
  return scene;
}

Scene random_gomoku_scene(std::uint64_t seed, int shorter_side) {
  Scene scene = random_scene(seed, shorter_side);
  Rng rng(seed, 1);
  scene.board = random_gomoku_board(rng);
  return scene;
}

}  // namespace oxo::screens
