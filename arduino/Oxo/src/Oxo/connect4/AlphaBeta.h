// The move for when no win is known: alpha-beta, deepened as far as the level and the budget allow.
#pragma once

#include <stdint.h>

#include "../game/Flash.h"
#include "../game/Level.h"
#include "Board.h"
#include "Budget.h"
#include "Lines.h"

namespace Oxo {
namespace connect4 {

// How many lines pass through each cell: by row, and then by distance from the centre.
const uint8_t LINES_THROUGH_CELL[HEIGHT][4] OXO_FLASH = {
    {7, 5, 4, 3}, {10, 8, 6, 4}, {13, 11, 8, 5}, {13, 11, 8, 5}, {10, 8, 6, 4}, {7, 5, 4, 3},
};

// One object makes one choice.
class AlphaBeta {
 public:
  AlphaBeta(const Board& board, Level level, uint8_t luck, Budget budget = Budget())
      : board_(board), budget_(budget), level_(level), luck_(luck) {}

  // The board must not be full.
  Columns bestMove() {
    const uint8_t side = board_.turn();
    Grid mine;
    Grid theirs;
    findThreats(board_.stones(side), mine);
    findThreats(board_.stones(side ^ 1), theirs);
    const Columns wins = board_.movesOnto(mine);
    if (wins != 0) return leftmost(wins);

    const uint8_t sight = level_ == Level::Perfect ? MOST_PLIES : sightOf(level_, luck_);
    Columns moves = sight >= 2 ? board_.safeMoves(theirs) : 0;
    if (moves == 0) moves = sight >= 2 ? board_.movesOnto(theirs) : 0;
    if (moves == 0) moves = board_.moves();
    if (!several(moves)) return moves;

    uint8_t best = 0;
    for (uint8_t plies = 1; plies <= sight && !budget_.spent(); ++plies) {
      best = bestIndex(moves, best, theirs, plies);
    }
    return centreFirst(best);
  }

  uint16_t work() const { return budget_.work(); }

 private:
  static constexpr uint8_t MOST_PLIES = 16;  // For the stack's sake.

  // A win is worth this, and more for each ply that was left to look at.
  static constexpr int16_t WIN = 10000;
  static constexpr int16_t WIN_PER_PLY = 256;
  static constexpr int16_t UNBOUNDED = 30000;

  // The last best move goes first, so a round that the budget cuts short can still be used.
  uint8_t bestIndex(Columns moves, uint8_t first, const Grid& theirs, uint8_t plies) {
    uint8_t best = first;
    int16_t bestScore = -UNBOUNDED;
    for (uint8_t i = 0; i < WIDTH; ++i) {
      const uint8_t index = i == 0 ? first : i <= first ? i - 1 : i;
      if ((moves & centreFirst(index)) == 0) continue;
      const int16_t noise = noiseFor(index);
      const int16_t score =
          noise + scoreOf(board_.turn(), index, theirs, plies, 0, bestScore - noise, UNBOUNDED);
      if (budget_.spent()) break;
      if (score <= bestScore) continue;
      best = index;
      bestScore = score;
    }
    return best;
  }

  // Varies the games: up to 31 at the easy level, and half as much at each one above.
  int16_t noiseFor(uint8_t index) const {
    const auto scrambled = static_cast<uint8_t>((luck_ + 1U) * (74U * index + 101));
    return static_cast<int16_t>(scrambled >> (3 + static_cast<uint8_t>(level_)));
  }

  // What the move centreFirst(index) is worth to `side`, who sees `plies` ahead, this move
  // included. `lead` is how many more lines pass through the stones that it has played in this
  // search than through the opponent's. The score is exact between alpha and beta, and otherwise a
  // bound on that side of them.
  int16_t scoreOf(uint8_t side, uint8_t index, const Grid& theirs, uint8_t plies, int16_t lead,
                  int16_t alpha, int16_t beta) {
    const Columns move = centreFirst(index);
    const uint8_t row = board_.play(side, move);
    lead += fromFlash(&LINES_THROUGH_CELL[row][(index + 1) / 2]);
    Grid mine;
    budget_.count();
    findThreats(board_.stones(side), mine);

    const Columns replies = plies > 2 ? board_.safeMoves(mine) : 0;
    if (board_.moves() == 0) {
      beta = 0;
    } else if (plies <= 2) {
      beta = lead + board_.worthOf(side, mine) - board_.worthOf(side ^ 1, theirs);
    } else if (replies == 0) {
      beta = WIN + WIN_PER_PLY * plies;
    } else {
      budget_.reportProgress();
    }
    for (uint8_t reply = 0; replies != 0 && reply < WIDTH && alpha < beta; ++reply) {
      if ((replies & centreFirst(reply)) == 0 || budget_.spent()) continue;
      const int16_t score = -scoreOf(side ^ 1, reply, mine, plies - 1, -lead, -beta, -alpha);
      if (score < beta) beta = score;
    }
    board_.undo(side, move, row);
    return beta;
  }

  Board board_;
  Budget budget_;
  Level level_;
  uint8_t luck_;
};

}  // namespace connect4
}  // namespace Oxo
