#pragma once

#include <algorithm>
#include <oxo/game.hpp>

#include "engine/gravity/lanes.hpp"

namespace oxo::gravity {

/// Where a game's cells lie in a bitboard of `N` words. Each column has a spare bit on top, which
/// no stone fills, so that no line runs on into the next column:
///
///     .  .  .  .  .  .  .
///     5 12 19 26 33 40 47   upper
///     4 11 18 25 32 39 46
///     3 10 17 24 31 38 45   upper
///     2  9 16 23 30 37 44
///     1  8 15 22 29 36 43   upper
///     0  7 14 21 28 35 42
template <int N>
struct Shape {
  using Cells = Bitboard<N>;

  int columns;
  int rows;
  int k;
  int stride_inverse = (1 << 16) / stride() + 1;
  Cells board;
  Cells bottom;
  /// The top row and every second row below it: the cells that the last player gets by answering
  /// each move in its own column.
  Cells upper_rows;
  ByColumn<N> column{};

  constexpr Shape(int column_count, int row_count, int line_length)
      : columns(column_count), rows(row_count), k(line_length) {
    for (int c = 0; c < columns; ++c) {
      bottom |= cell({c, 0});
      for (int row = 0; row < rows; ++row) {
        column.set(c, column[c] | cell({c, row}));
        if ((rows - row) % 2 == 1) upper_rows |= cell({c, row});
      }
      board |= column[c];
    }
  }

  constexpr int stride() const { return rows + 1; }
  constexpr Cells cell(Cell at) const { return Cells::of(at.column * stride() + at.row); }

  /// The leftmost column that holds any of `cells`. It multiplies, because a division is slow.
  constexpr int column_index(const Cells& cells) const {
    return (cells.first() * stride_inverse) >> 16;
  }

  /// From a cell to the next along a row and along each diagonal. Up a column it is 1.
  constexpr std::array<int, 3> sideways_steps() const { return {rows + 1, rows + 2, rows}; }

  /// The lowest empty cell of each column, or the spare bit of a full one.
  template <class Word>
  OXO_INLINE constexpr Bitboard<N, Word> surface(const Bitboard<N, Word>& stones) const {
    return ((stones << 1) | spread<Word>(bottom)) - stones;
  }

  /// What becomes of the `legal` moves when `move` is played.
  constexpr Cells moves_after(const Cells& legal, const Cells& move) const {
    return (legal ^ move) | ((move << 1) & board);
  }

  /// In half columns.
  constexpr int distance_from_centre(int of_column) const {
    return std::max(2 * of_column + 1 - columns, columns - 1 - 2 * of_column);
  }

  /// `cells`, and all that lie below them.
  constexpr Cells and_below(Cells cells) const {
    Cells open = board;
    for (int reach = 1; reach < rows; reach *= 2) {
      cells |= (cells >> reach) & open;
      open = open & (open >> reach);
    }
    return cells;
  }

  /// `cells`, and all that lie above them.
  constexpr Cells and_above(Cells cells) const {
    Cells open = board;
    for (int reach = 1; reach < rows; reach *= 2) {
      cells |= (cells << reach) & open;
      open = open & (open << reach);
    }
    return cells;
  }

  /// Left for right, spare bits included.
  constexpr Cells mirrored(Cells cells) const {
    const Cells leftmost = column[0] | (column[0] << 1);
    Cells image;
    for (int c = 0; c < columns; ++c) {
      image = (image << stride()) | (cells & leftmost);
      cells = cells >> stride();
    }
    return image;
  }
};

}  // namespace oxo::gravity
