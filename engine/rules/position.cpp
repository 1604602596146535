#include <cassert>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/position.hpp>

namespace oxo {

bool Position::holds(Side side, Cell cell) const {
  return game_.contains(cell) && stones_of_[static_cast<int>(side)][game_.index(cell)];
}

void Position::set(Side side, Cell cell, bool present) {
  stones_of_[static_cast<int>(side)][game_.index(cell)] = present;
  stones_ += present ? 1 : -1;
}

bool Position::is_in_line(Side side, Cell cell) const {
  for (const Cell direction : directions) {
    int length = 1;
    for (int i = 1; holds(side, step(cell, direction, i)); ++i) ++length;
    for (int i = -1; holds(side, step(cell, direction, i)); --i) ++length;
    if (game_.is_exact_for(side) ? length == game_.k() : length >= game_.k()) return true;
  }
  return false;
}

std::vector<Cell> Position::cells_in_lines(Side side) const {
  std::vector<Cell> cells;
  for (int index = 0; index < game_.cells(); ++index) {
    const Cell cell = game_.cell(index);
    if (holds(side, cell) && is_in_line(side, cell)) cells.push_back(cell);
  }
  return cells;
}

std::optional<Side> Position::at(Cell cell) const {
  if (holds(Side::x, cell)) return Side::x;
  if (holds(Side::o, cell)) return Side::o;
  return std::nullopt;
}

std::optional<Side> Position::winner() const {
  if (!won_) return std::nullopt;
  return opponent(turn_);
}

std::vector<Cell> Position::winning_cells() const { return cells_in_lines(opponent(turn_)); }

bool Position::is_legal(Move move) const {
  if (is_over() || !game_.contains(move) || at(move)) return false;
  if (has_forbidden_moves()) return !renju::Referee(*this).forbids(move);
  return !game_.gravity() || move.row == 0 || at({move.column, move.row - 1});
}

std::vector<Move> Position::moves() const {
  std::vector<Move> moves;
  if (is_over()) return moves;
  if (game_.gravity()) {
    for (int column = 0; column < game_.columns(); ++column) {
      Move move{column, 0};
      while (at(move)) ++move.row;
      if (game_.contains(move)) moves.push_back(move);
    }
    return moves;
  }
  moves.reserve(empty_cells());
  for (int row = game_.rows() - 1; row >= 0; --row) {
    for (int column = 0; column < game_.columns(); ++column) {
      if (!at({column, row})) moves.push_back({column, row});
    }
  }
  if (has_forbidden_moves()) {
    renju::Referee referee(*this);
    std::erase_if(moves, [&](Move move) { return referee.forbids(move); });
  }
  return moves;
}

void Position::note_stalemate() {
  // A forbidden cell has at least four of Black's stones near it.
  if (!has_forbidden_moves() || won_ || stones_ < 8 || empty_cells() == 0) return;
  renju::Referee referee(*this);
  for (int index = 0; index < game_.cells(); ++index) {
    if (!at(game_.cell(index)) && !referee.forbids(game_.cell(index))) return;
  }
  is_stalemate_ = true;
}

Position Position::play(Move move) const {
  assert(is_legal(move));
  Position next = *this;
  next.set(turn_, move, true);
  // The sides take turns, so the mover has at most half the stones, rounded up.
  next.won_ = (next.stones_ + 1) / 2 >= game_.k() && next.is_in_line(turn_, move);
  next.turn_ = opponent(turn_);
  if (game_.renju()) next.note_stalemate();
  return next;
}

}  // namespace oxo
