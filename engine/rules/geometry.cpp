#include <algorithm>
#include <optional>
#include <oxo/internal/geometry.hpp>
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

struct Ray {
  Cell direction;
  int offset;  ///< The same for two rays in a direction if they lie along one straight line.
  int first;

  auto operator<=>(const Ray&) const = default;
};

std::vector<Ray> rays_of(Game game) {
  std::vector<Ray> rays;
  if (game.k() > Game::max_side) return rays;
  for (const Cell direction : directions) {
    for (int index = 0; index < game.cells(); ++index) {
      const Cell first = game.cell(index);
      if (!game.contains(step(first, direction, game.k() - 1))) continue;
      rays.push_back(
          {direction, first.row * direction.column - first.column * direction.row, index});
    }
    // A single cell is the same line in every direction, unless its neighbours matter.
    if (game.k() == 1 && !game.exact()) break;
  }
  return rays;
}

}  // namespace

int LineIndex::count(Game game) { return static_cast<int>(rays_of(game).size()); }

LineIndex::LineIndex(Game game) : through(game.cells()), overrun_by(game.cells()) {
  std::vector<Ray> rays = rays_of(game);
  std::ranges::sort(rays);
  for (auto& lines : through) lines.reserve(std::min(rays.size(), directions.size() * game.k()));
  for (const Ray& ray : rays) {
    const int line = static_cast<int>(cells_of.size());
    std::vector<int>& cells = cells_of.emplace_back(game.k());
    for (int i = 0; i < game.k(); ++i) {
      cells[i] = game.index(step(game.cell(ray.first), ray.direction, i));
      through[cells[i]].push_back(line);
    }
    for (const int beyond : {-1, game.k()}) {
      const Cell cell = step(game.cell(ray.first), ray.direction, beyond);
      if (game.exact() && game.contains(cell)) overrun_by[game.index(cell)].push_back(line);
    }
  }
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
