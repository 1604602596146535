#pragma once

#include <stdint.h>

#include "Grid.h"

namespace Oxo {
namespace connect4 {

// The sides: who moved first, and who second.
const uint8_t FIRST = 0;
const uint8_t SECOND = 1;

// A position in which moves are made and taken back. A move is its column's bit.
//
// Of a position and its mirror image the board always holds the same one, so the two get the same
// move, mirrored, and share an entry in the table.
class Board {
 public:
  // From the sets that Game keeps: a bit for each cell in reading order, the side to move first.
  Board(uint64_t mine, uint64_t theirs) {
    turn_ = __builtin_parityll(mine | theirs) != 0 ? SECOND : FIRST;
    for (uint8_t row = HEIGHT; row-- > 0; mine >>= WIDTH, theirs >>= WIDTH) {
      stones_[turn_][row] = mine & ALL_COLUMNS;
      stones_[turn_ ^ 1][row] = theirs & ALL_COLUMNS;
    }
    mirror_ = mirrorImageIsLess();
    Columns emptyBelow = 0;
    for (uint8_t row = 0; row < HEIGHT; ++row) {
      for (Grid& side : stones_) side[row] = mirror_ ? mirrored(side[row]) : side[row];
      empty_[row] = ALL_COLUMNS ^ stones_[FIRST][row] ^ stones_[SECOND][row];
      playable_[row] = empty_[row] & ~emptyBelow;
      emptyBelow = empty_[row];
    }
  }

  // The side to move before any play().
  uint8_t turn() const { return turn_; }

  const Grid& stones(uint8_t side) const { return stones_[side]; }
  const Grid& empty() const { return empty_; }
  const Grid& playable() const { return playable_; }
  Columns moves() const { return empty_[HEIGHT - 1]; }

  // The cell that a move takes, as Game counts.
  uint8_t cellOf(Columns move) const {
    const uint8_t column = sizeOf((mirror_ ? mirrored(move) : move) - 1);
    return static_cast<uint8_t>((HEIGHT - 1 - rowOf(move)) * WIDTH + column);
  }

  // Returns the row, for undo().
  uint8_t play(uint8_t side, Columns move) {
    const uint8_t row = rowOf(move);
    toggle(side, move, row);
    return row;
  }

  void undo(uint8_t side, Columns move, uint8_t row) { toggle(side, move, row); }

  OXO_INLINE Columns movesOnto(const Grid& cells) const {
    return (playable_[0] & cells[0]) | (playable_[1] & cells[1]) | (playable_[2] & cells[2]) |
           (playable_[3] & cells[3]) | (playable_[4] & cells[4]) | (playable_[5] & cells[5]);
  }

  OXO_INLINE Columns movesBelow(const Grid& cells) const {
    return (playable_[0] & cells[1]) | (playable_[1] & cells[2]) | (playable_[2] & cells[3]) |
           (playable_[3] & cells[4]) | (playable_[4] & cells[5]);
  }

  // The moves after which the opponent cannot win at once.
  Columns safeMoves(const Grid& theirThreats) const {
    const Columns blocks = movesOnto(theirThreats);
    if (several(blocks)) return 0;
    return (blocks != 0 ? blocks : moves()) & ~movesBelow(theirThreats);
  }

  // What a side's threats are worth. If the board fills up column by column, the first player gets
  // the first, third and fifth rows and the second player the others, so those threats count most.
  int16_t worthOf(uint8_t side, const Grid& threats) const {
    const uint8_t odd = sizeOf(threats[2] & empty_[2]) + sizeOf(threats[4] & empty_[4]);
    const uint8_t even = sizeOf(threats[1] & empty_[1]) + sizeOf(threats[3] & empty_[3]) +
                         sizeOf(threats[5] & empty_[5]);
    return static_cast<int16_t>(side == FIRST ? 20 * odd + 8 * even : 8 * odd + 20 * even);
  }

 private:
  bool mirrorImageIsLess() const {
    for (uint8_t row = 0; row < HEIGHT; ++row) {
      for (const Grid& side : stones_) {
        if (mirrored(side[row]) != side[row]) return mirrored(side[row]) < side[row];
      }
    }
    return false;
  }

  OXO_INLINE uint8_t rowOf(Columns move) const {
    uint8_t row = 0;
    while ((playable_[row] & move) == 0) ++row;
    return row;
  }

  OXO_INLINE void toggle(uint8_t side, Columns move, uint8_t row) {
    stones_[side][row] ^= move;
    empty_[row] ^= move;
    playable_[row] ^= move;
    if (row + 1 < HEIGHT) playable_[row + 1] ^= move;
  }

  Grid stones_[2];
  Grid empty_;
  Grid playable_;
  uint8_t turn_;
  bool mirror_;
};

// The moves from the centre outwards, for `index` from 0 to 6.
OXO_INLINE Columns centreFirst(uint8_t index) {
  static const Columns MOVES[WIDTH] = {0x08, 0x04, 0x10, 0x02, 0x20, 0x01, 0x40};
  return MOVES[index];
}

}  // namespace connect4
}  // namespace Oxo
