// Finds lines of four, and the threats to make them, for a whole row of cells at a time.
#pragma once

#include <stdint.h>

#include "Grid.h"

namespace Oxo {
namespace connect4 {

// Where lines start that go a column to the right with each of the four rows.
OXO_INLINE Columns lineStarts(Columns a, Columns b, Columns c, Columns d) {
  return a & left(b & left(c & left(d)));
}

// Whether four of the cells lie in a row or on a diagonal.
inline bool hasSidewaysLine(const Grid& cells) {
  const Columns a = cells[0], b = cells[1], c = cells[2], d = cells[3], e = cells[4], f = cells[5];
  return (lineStarts(c, c, c, c) | lineStarts(e, e, e, e) | lineStarts(a, a, a, a)) != 0 ||
         (lineStarts(a, b, c, d) | lineStarts(b, c, d, e) | lineStarts(c, d, e, f)) != 0 ||
         (lineStarts(d, c, b, a) | lineStarts(e, d, c, b) | lineStarts(f, e, d, c)) != 0 ||
         (lineStarts(b, b, b, b) | lineStarts(d, d, d, d) | lineStarts(f, f, f, f)) != 0;
}

// The cells of a row that would complete a line in it.
OXO_INLINE Columns threatsInRow(Columns stones) {
  const Columns before = right(stones);
  const Columns after = left(stones);
  const Columns twoBefore = before & right(before);
  const Columns twoAfter = after & left(after);
  return (twoBefore & (after | right(twoBefore))) | (twoAfter & (before | left(twoAfter)));
}

// Adds the cells that would complete a diagonal, which goes right through the rows a, b, c and d.
template <uint8_t a, uint8_t b, uint8_t c, uint8_t d>
OXO_INLINE void addDiagonalThreats(const Grid& stones, Grid& threats) {
  const Columns firstTwo = right(right(stones[a]) & stones[b]);  // Lined up with row c.
  const Columns lastTwo = left(left(stones[d]) & stones[c]);     // Lined up with row b.
  threats[a] |= left(lastTwo & stones[b]);
  threats[b] |= lastTwo & right(stones[a]);
  threats[c] |= firstTwo & left(stones[d]);
  threats[d] |= right(firstTwo & stones[c]);
}

// Finds the cells, empty or not, that would complete a line of these; bit 7 means nothing. It
// works on copies, which the compiler can keep in registers.
inline void findThreats(const Grid& cells, Grid& result) {
  const Grid stones = {{cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]}};
  Grid threats = {{threatsInRow(stones[0]), threatsInRow(stones[1]), threatsInRow(stones[2]),
                   threatsInRow(stones[3]), threatsInRow(stones[4]), threatsInRow(stones[5])}};
  threats[3] |= stones[0] & stones[1] & stones[2];
  threats[4] |= stones[1] & stones[2] & stones[3];
  threats[5] |= stones[2] & stones[3] & stones[4];
  addDiagonalThreats<0, 1, 2, 3>(stones, threats);
  addDiagonalThreats<3, 2, 1, 0>(stones, threats);
  addDiagonalThreats<1, 2, 3, 4>(stones, threats);
  addDiagonalThreats<4, 3, 2, 1>(stones, threats);
  addDiagonalThreats<2, 3, 4, 5>(stones, threats);
  addDiagonalThreats<5, 4, 3, 2>(stones, threats);
  result[0] = threats[0];
  result[1] = threats[1];
  result[2] = threats[2];
  result[3] = threats[3];
  result[4] = threats[4];
  result[5] = threats[5];
}

}  // namespace connect4
}  // namespace Oxo
