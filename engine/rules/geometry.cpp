#include <algorithm>
#include <cstdint>
#include <cstring>
#include <oxo/internal/geometry.hpp>
#include <utility>

namespace oxo {
namespace {

constexpr unsigned mirror_bit = 1;
constexpr unsigned flip_bit = 2;
constexpr unsigned transpose_bit = 4;

/// Each number below this one is a symmetry of the game, made of those bits.
unsigned symmetry_kinds(Game game) {
  if (game.gravity()) return flip_bit;
  return game.columns() == game.rows() ? 2 * transpose_bit : transpose_bit;
}

int image_of(Game game, unsigned kind, Cell cell) {
  if (kind & mirror_bit) cell.column = game.columns() - 1 - cell.column;
  if (kind & flip_bit) cell.row = game.rows() - 1 - cell.row;
  if (kind & transpose_bit) std::swap(cell.column, cell.row);
  return game.index(cell);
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
      if (game.is_exact_for(Side::x) && game.contains(cell))
        overrun_by[game.index(cell)].push_back(line);
    }
  }
}

std::vector<Symmetry> symmetries_of(Game game) {
  std::vector<Symmetry> symmetries;
  for (unsigned kind = 0; kind < symmetry_kinds(game); ++kind) {
    Symmetry symmetry;
    for (int index = 0; index < game.cells(); ++index) {
      symmetry.push_back(image_of(game, kind, game.cell(index)));
    }
    if (std::ranges::find(symmetries, symmetry) == symmetries.end()) symmetries.push_back(symmetry);
  }
  return symmetries;
}

// Of the images, the one whose cells are least in their order, with an empty cell before the
// mover's stone and that before the other's. Long jobs ask this millions of times.
Position canonical(const Position& position) {
  const Game& game = position.game();
  const Position::Stones& movers = position.stones_of_[static_cast<int>(position.turn())];
  const Position::Stones taken = position.stones_of_[0] | position.stones_of_[1];
  using Board = std::array<std::uint8_t, Game::max_cells>;
  std::array<Board, 2 * transpose_bit> boards;
  const std::span images = std::span(boards).first(symmetry_kinds(game));
  for (Board& image : images) std::fill_n(image.begin(), game.cells(), 0);
  const auto for_each_stone = [&](const auto& visit) {
    for (int index = 0, left = position.stones(); left > 0; ++index) {
      if (!taken[index]) continue;
      visit(game.cell(index), movers[index] ? Side::x : Side::o);
      --left;
    }
  };
  for_each_stone([&](Cell cell, Side side) {
    for (unsigned kind = 0; kind < images.size(); ++kind) {
      images[kind][image_of(game, kind, cell)] = side == Side::x ? 1 : 2;
    }
  });
  const auto least = std::ranges::min_element(images, [&](const Board& a, const Board& b) {
    return std::memcmp(a.data(), b.data(), game.cells()) < 0;
  });

  Position image(game);
  image.won_ = position.won_;
  for_each_stone([&](Cell cell, Side side) {
    image.set(side, game.cell(image_of(game, least - images.begin(), cell)), true);
  });
  return image;
}

std::size_t PositionHash::operator()(const Position& position) const {
  const std::hash<Position::Stones> hash;
  return hash(position.stones_of_[0]) * 31 + hash(position.stones_of_[1]);
}

}  // namespace oxo
