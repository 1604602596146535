// What `oxo compile` knows about a game of up to 25 cells, and the board's geometry.
#pragma once

#include <stdint.h>

#include "../game/Flash.h"

namespace Oxo {

// A set of cells: a bit for each, in reading order.
using CellSet = uint32_t;

inline CellSet onlyCell(uint8_t cell) { return CellSet(1) << cell; }
inline CellSet withoutFirst(CellSet cells) { return cells & (cells - 1); }
inline CellSet firstOf(CellSet cells) { return cells ^ withoutFirst(cells); }
inline uint8_t numberOfFirst(CellSet cells) { return static_cast<uint8_t>(__builtin_ctzl(cells)); }

inline uint8_t countOf(CellSet cells) {
  uint8_t count = 0;
  for (; cells != 0; cells = withoutFirst(cells)) ++count;
  return count;
}

// The stones of the side to move, and of the other.
struct Stones {
  CellSet mine;
  CellSet theirs;
};

const uint8_t MOST_CELLS = 25;

// A position, in its standard orientation, where the policy would give up value; and the move.
struct Correction {
  uint32_t mineAndMove;  // The move's number lies above the cells.
  CellSet theirs;
};

inline Correction correctionFor(Stones stones, uint8_t move) {
  return {stones.mine | uint32_t(move) << MOST_CELLS, stones.theirs};
}

// Compiled headers check this, and hold the corrections to exactly this version's choices. So those
// choices may never change: a better policy must stand beside this one.
const uint8_t POLICY_VERSION = 1;

struct Strategy {
  uint8_t columns;
  uint8_t rows;
  CellSet openings;  // The first moves that were walked.
  uint8_t lineCount;
  const CellSet* lines;  // In flash.
  uint16_t correctionCount;
  const Correction* corrections;  // In flash.
};

// The cells of every line that these stones fill.
inline CellSet filledLines(const Strategy& strategy, CellSet stones) {
  CellSet cells = 0;
  for (uint8_t i = 0; i < strategy.lineCount; ++i) {
    const CellSet line = fromFlash(&strategy.lines[i]);
    if ((line & ~stones) == 0) cells |= line;
  }
  return cells;
}

}  // namespace Oxo
