// Looks for a forced win of the first player, to the end of the game or to a won zugzwang.
//
// It may miss a win, but never claims a false one: it tries only the first player's likelier moves,
// and all of the second's. The tables that `oxo compile` wrote hold a move wherever exactly this
// search fails. So its choices may never change: a better search must stand beside this one.
#pragma once

#include <stdint.h>

#include "Board.h"
#include "Budget.h"
#include "FollowUp.h"
#include "Lines.h"

namespace Oxo {
namespace connect4 {

// Compiled headers check this.
const uint8_t SEARCH_VERSION = 1;

// One object makes one search.
class WinSearch {
 public:
  explicit WinSearch(const Board& board, Budget budget = Budget())
      : board_(board), budget_(budget) {}

  // A move with which the first player, who is to move, wins; or 0.
  Columns winningMove() {
    Grid mine;
    Grid theirs;
    threatsOf(FIRST, mine);
    const Columns wins = board_.movesOnto(mine);
    if (wins != 0) return leftmost(wins);
    threatsOf(SECOND, theirs);
    return attack(mine, theirs, MOST_DISCREPANCIES);
  }

  uint16_t work() const { return budget_.work(); }

 private:
  // A limited discrepancy search: along a line of play the first player's second choice counts one,
  // his third two, and so on.
  static constexpr uint8_t MOST_DISCREPANCIES = 4;

  // Each of his moves, with its reply, takes about 60 bytes of stack.
  static constexpr uint8_t MOST_MOVES = 14;

  struct MoveList {
    Columns moves[WIDTH];
    uint8_t count;
  };

  // The first player's winning move, or 0. He has no win at once.
  Columns attack(const Grid& mine, const Grid& theirs, uint8_t discrepancies) {
    if (budget_.spent() || depth_ == MOST_MOVES) return 0;
    MoveList list;
    Columns win = rank(FIRST, board_.safeMoves(theirs), mine, list);
    ++depth_;
    for (uint8_t i = 0; win == 0 && i < list.count && i <= discrepancies; ++i) {
      Grid threats;
      const uint8_t row = board_.play(FIRST, list.moves[i]);
      threatsOf(FIRST, threats);
      if (!canDefend(theirs, threats, discrepancies - i)) win = list.moves[i];
      board_.undo(FIRST, list.moves[i], row);
    }
    --depth_;
    return win;
  }

  // False only if every move of the second player loses. She has no win at once.
  bool canDefend(const Grid& mine, const Grid& theirs, uint8_t discrepancies) {
    if (budget_.spent()) return true;
    const Columns safe = board_.safeMoves(theirs);
    MoveList list = {{safe}, 1};
    bool holds = several(safe) && rank(SECOND, safe, mine, list) != 0;
    for (uint8_t i = 0; !holds && i < list.count; ++i) {
      Grid threats;
      const uint8_t row = board_.play(SECOND, list.moves[i]);
      threatsOf(SECOND, threats);
      holds = attack(theirs, threats, discrepancies) == 0;
      board_.undo(SECOND, list.moves[i], row);
    }
    return holds;
  }

  // Returns one of `moves` that needs no search, since the opponent then has no safe reply or is in
  // zugzwang. Failing that it returns 0 and lists them all, the most promising first.
  __attribute__((noinline)) Columns rank(uint8_t side, Columns moves, const Grid& mine,
                                         MoveList& list) {
    budget_.reportProgress();
    const Columns spoilers = board_.movesBelow(mine);  // These let the opponent block a threat.
    int16_t ratings[WIDTH];
    list.count = 0;
    for (uint8_t index = 0; index < WIDTH; ++index) {
      const Columns move = centreFirst(index);
      if ((moves & move) == 0) continue;
      Grid threats;
      const uint8_t row = board_.play(side, move);
      threatsOf(side, threats);
      const Columns replies = board_.safeMoves(threats);
      const bool decides = replies == 0 || (side == FIRST && inZugzwang(threats));
      int16_t rating = board_.worthOf(side, threats);
      board_.undo(side, move, row);
      if (decides) return move;

      rating -= 4 * sizeOf(replies) + (index + 1) / 2 + ((spoilers & move) != 0 ? 24 : 0);
      uint8_t place = list.count++;
      for (; place > 0 && ratings[place - 1] < rating; --place) {
        ratings[place] = ratings[place - 1];
        list.moves[place] = list.moves[place - 1];
      }
      ratings[place] = rating;
      list.moves[place] = move;
    }
    return 0;
  }

  bool inZugzwang(const Grid& threats) {
    Columns columns = oddThreatColumns(board_, threats);
    for (; columns != 0; columns = withoutLeftmost(columns)) {
      budget_.count();
      if (winsByFollowingUp(board_, threats, leftmost(columns))) return true;
    }
    return false;
  }

  OXO_INLINE void threatsOf(uint8_t side, Grid& threats) {
    budget_.count();
    findThreats(board_.stones(side), threats);
  }

  Board board_;
  Budget budget_;
  uint8_t depth_ = 0;
};

}  // namespace connect4
}  // namespace Oxo
