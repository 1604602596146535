#pragma once

#include <compare>
#include <cstdint>
#include <oxo/result.hpp>

namespace oxo {

enum class Side : std::uint8_t { x, o };

constexpr Side opponent(Side side) { return side == Side::x ? Side::o : Side::x; }

/// Counted from 0 at the bottom left, which is a1.
struct Cell {
  int column = 0;
  int row = 0;

  auto operator<=>(const Cell&) const = default;
};

/// A move is the cell that its stone ends up in, under gravity too.
using Move = Cell;

/// The rules: a board on which k or more stones in a row win, or in an exact game just k.
class Game {
 public:
  static constexpr int max_side = 20;
  static constexpr int max_cells = max_side * max_side;

  /// Tic-tac-toe.
  constexpr Game() = default;

  /// Where no row longer than k fits on the board, `exact` changes nothing and is dropped.
  static Result<Game> create(int columns, int rows, int k, bool gravity = false,
                             bool exact = false);

  /// Five in a row in which X is Black: it wins with just five, and some of its moves are
  /// forbidden.
  static Result<Game> create_renju(int columns = 15, int rows = 15);

  constexpr int columns() const { return columns_; }
  constexpr int rows() const { return rows_; }
  constexpr int k() const { return k_; }
  constexpr bool gravity() const { return gravity_; }
  constexpr bool exact() const { return exact_; }
  constexpr bool renju() const { return renju_; }

  /// Whether a row longer than k fails to win for `side`.
  constexpr bool is_exact_for(Side side) const { return exact_ || (renju_ && side == Side::x); }
  constexpr int cells() const { return columns_ * rows_; }

  constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
  }

  /// Numbers the cells from 0, row by row from the bottom.
  constexpr int index(Cell cell) const { return cell.row * columns_ + cell.column; }
  constexpr Cell cell(int index) const { return {index % columns_, index / columns_}; }

  bool operator==(const Game&) const = default;

 private:
  int columns_ = 3;
  int rows_ = 3;
  int k_ = 3;
  bool gravity_ = false;
  bool exact_ = false;
  bool renju_ = false;
};

}  // namespace oxo
