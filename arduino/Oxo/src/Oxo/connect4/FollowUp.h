// A win by zugzwang, seen without any search (Allis's odd threat and claimeven).
//
// The first player has a threat on the third or fifth row, and the second player is to move. The
// empty cells pair off upwards: in the threat's column so that the threat is the upper cell of a
// pair, and elsewhere so that the top cell is. The first player now only follows:
//
// - When the second player takes the lower cell of a pair, he takes the upper one.
// - Some columns have a spare cell left at the bottom, an even number of them in all. When the
//   second player takes a spare, he takes another.
// - But if that spare was her third in a column he covers it, and the next cell becomes the spare.
//
// In the end she must play below the threat. She gets only spares and lower cells and never four in
// a column, so he wins unless those cells hold a row or a diagonal for her.
#pragma once

#include <stdint.h>

#include "Board.h"
#include "Lines.h"

namespace Oxo {
namespace connect4 {

// The columns where the first player has an odd threat that cannot be taken yet.
OXO_INLINE Columns oddThreatColumns(const Board& board, const Grid& threats) {
  return (threats[2] & board.empty()[1]) | (threats[4] & board.empty()[3]);
}

// `column` is one of those. The second player must have no win at once.
inline bool winsByFollowingUp(const Board& board, const Grid& threats, Columns column) {
  Grid hers;               // The cells that she has or may get.
  Columns upper = column;  // This row's upper cells and spares.
  Columns ended = 0;       // The columns where the game is over before this row.
  Columns stones1 = 0;     // Her stones one row down,
  Columns stones2 = 0;     // and those of them that stand on another.
  Columns covered1 = 0;    // The spares one row down that he would cover,
  Columns covered2 = 0;    // and two rows down.
  for (uint8_t row = 0; row < HEIGHT; ++row, upper ^= ALL_COLUMNS) {
    const Columns stones = board.stones(SECOND)[row];
    const Columns spares = board.playable()[row] & upper;
    const Columns his = board.empty()[row] & upper & ~(spares | covered2);
    ended |= his & threats[row];
    hers[row] = stones | (board.empty()[row] & ~(his | ended));
    covered2 = covered1;
    covered1 = spares & stones2;
    stones2 = stones & stones1;
    stones1 = stones;
  }
  return (ended & column) != 0 && !hasSidewaysLine(hers);
}

}  // namespace connect4
}  // namespace Oxo
