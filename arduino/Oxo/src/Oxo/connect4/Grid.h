// Sets of Connect Four cells, shaped for an 8-bit chip: a byte for each row, a bit for each column.
//
//   rows[5]   . . . . . . .
//     ...
//   rows[0]   . . . . . . .   the bottom row
//       bit   0 1 2 3 4 5 6
#pragma once

#include <stdint.h>

// The searches spend their time in a few small functions, which -Os would rather call.
#define OXO_INLINE inline __attribute__((always_inline))

namespace Oxo {
namespace connect4 {

const uint8_t WIDTH = 7;
const uint8_t HEIGHT = 6;

// A set of columns, or the cells of one row.
using Columns = uint8_t;
const Columns ALL_COLUMNS = 0x7F;

OXO_INLINE Columns left(Columns cells) { return cells >> 1; }
OXO_INLINE Columns right(Columns cells) { return static_cast<Columns>(cells << 1); }
OXO_INLINE Columns withoutLeftmost(Columns cells) { return cells & (cells - 1); }
OXO_INLINE Columns leftmost(Columns cells) { return cells ^ withoutLeftmost(cells); }
OXO_INLINE bool several(Columns cells) { return withoutLeftmost(cells) != 0; }

OXO_INLINE uint8_t sizeOf(Columns cells) {
  uint8_t count = 0;
  for (; cells != 0; cells = withoutLeftmost(cells)) ++count;
  return count;
}

// Swaps the nibbles, then the pairs, then the bits, and drops what was bit 7.
inline Columns mirrored(Columns cells) {
  cells = static_cast<Columns>(cells << 4 | cells >> 4);
  cells = static_cast<Columns>((cells & 0x33) << 2 | (cells >> 2 & 0x33));
  return static_cast<Columns>((cells & 0x55) | (cells >> 2 & 0x2A));
}

struct Grid {
  Columns rows[HEIGHT];

  Columns& operator[](uint8_t row) { return rows[row]; }
  const Columns& operator[](uint8_t row) const { return rows[row]; }
};

}  // namespace connect4
}  // namespace Oxo
