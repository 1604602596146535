#include <algorithm>
#include <array>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/internal/threats.hpp>

#include "base/sort.hpp"

namespace oxo {

ThreatBoard::ThreatBoard(const Position& position) : game_(position.game()) {
  stones_.reserve(game_.cells());
  for (int index = 0; index < game_.cells(); ++index) {
    stones_.push_back(position.at(game_.cell(index)));
  }
}

std::optional<Side> ThreatBoard::at(Cell cell) const {
  return game_.contains(cell) ? stones_[game_.index(cell)] : std::nullopt;
}

ThreatBoard ThreatBoard::with(Side side, Cell cell) const {
  ThreatBoard board = *this;
  board.stones_[game_.index(cell)] = side;
  return board;
}

bool ThreatBoard::is_playable(Cell cell) const {
  if (!game_.contains(cell) || at(cell)) return false;
  return !game_.gravity() || cell.row == 0 || at({cell.column, cell.row - 1});
}

std::vector<Cell> ThreatBoard::playable_cells() const {
  std::vector<Cell> cells;
  for (int index = 0; index < game_.cells(); ++index) {
    if (is_playable(game_.cell(index))) cells.push_back(game_.cell(index));
  }
  return cells;
}

std::vector<Cell> ThreatBoard::line_won(Side side, Cell cell) const {
  std::vector<Cell> line;
  if (!game_.contains(cell) || at(cell)) return line;
  for (const Cell direction : directions) {
    int first = 0;
    int last = 0;
    while (at(step(cell, direction, first - 1)) == side) --first;
    while (at(step(cell, direction, last + 1)) == side) ++last;
    const int length = last - first + 1;
    if (game_.is_exact_for(side) ? length != game_.k() : length < game_.k()) continue;
    for (int along = first; along <= last; ++along) line.push_back(step(cell, direction, along));
    break;
  }
  return line;
}

bool ThreatBoard::is_forbidden(Side side, Cell cell) const {
  return game_.renju() && side == Side::x && renju::Referee(game_, stones_).forbids(cell);
}

std::vector<Cell> ThreatBoard::threats(Side side) const {
  std::vector<Cell> cells = playable_cells();
  std::erase_if(cells, [&](Cell cell) { return !wins(side, cell); });
  return cells;
}

std::vector<Move> blocks_first(const Position& position, std::vector<Move> moves) {
  const ThreatBoard board(position);
  std::ranges::stable_partition(
      moves, [&](Move move) { return board.wins(opponent(position.turn()), move); });
  return moves;
}

std::vector<Move> most_natural_first(const Position& position) {
  const Game& game = position.game();
  // A line counts for more the fewer stones it lacks, and a little more for the mover.
  const auto weight = [&](int stones) {
    constexpr std::array<int, 5> by_stones_lacking{0, 0, 60, 15, 3};
    const int lacking = game.k() - stones;
    return 1 + stones + (lacking < std::ssize(by_stones_lacking) ? by_stones_lacking[lacking] : 0);
  };
  std::vector<int> promise(game.cells());
  for (const std::vector<int>& line : LineIndex(game).cells_of) {
    const auto stones_of = [&](Side side) {
      return static_cast<int>(std::ranges::count_if(
          line, [&](int cell) { return position.at(game.cell(cell)) == side; }));
    };
    const int mine = stones_of(position.turn());
    const int theirs = stones_of(opponent(position.turn()));
    const int worth = (theirs == 0 ? 5 * weight(mine) : 0) + (mine == 0 ? 4 * weight(theirs) : 0);
    for (const int cell : line) promise[cell] += worth;
  }
  const auto off_centre = [&](Move move) {
    return std::abs(2 * move.column + 1 - game.columns()) +
           std::abs(2 * move.row + 1 - game.rows());
  };
  std::vector<Move> moves = position.moves();
  sort_by(moves,
          [&](Move move) { return std::pair(-promise[game.index(move)], off_centre(move)); });
  return moves;
}

}  // namespace oxo
