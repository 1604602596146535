// How the Arduino plays Connect Four. Moving first at the perfect level, it searches for a win, and
// where the search fails it plays a stored move. `oxo compile` has walked every game against this
// very code, and stored a winning move in each such position.
#pragma once

#include <stdint.h>

#include "../game/Level.h"
#include "AlphaBeta.h"
#include "MoveTable.h"
#include "WinSearch.h"

namespace Oxo {
namespace connect4 {

// One object makes one choice.
class Policy {
 public:
  explicit Policy(const MoveTable& table, void (*onProgress)() = nullptr)
      : table_(table), budget_(onProgress) {}

  // The cell to play. Luck has no say in a game that the chip began at the perfect level.
  uint8_t choose(uint64_t mine, uint64_t theirs, Level level, uint8_t luck) {
    const Board board(mine, theirs);
    Columns move = level == Level::Perfect && board.turn() == FIRST ? winningMove(board) : 0;
    if (move == 0) move = likeliestMove(board, level, luck);
    return board.cellOf(move);
  }

  // How hard the choice was.
  uint16_t work() const { return work_; }

 private:
  Columns winningMove(const Board& board) {
    WinSearch search(board, budget_);
    const Columns move = search.winningMove();
    work_ += search.work();
    if (move != 0) return move;

    // If someone else has made the chip's moves, what the table gives may be no move of its own.
    Grid threats;
    findThreats(board.stones(SECOND), threats);
    return table_.moveIn(board) & board.safeMoves(threats);
  }

  Columns likeliestMove(const Board& board, Level level, uint8_t luck) {
    AlphaBeta search(board, level, luck, budget_);
    const Columns move = search.bestMove();
    work_ += search.work();
    return move;
  }

  MoveTable table_;
  Budget budget_;
  uint16_t work_ = 0;
};

// Makes a player for Game from what `oxo compile` wrote.
template <MoveTable (*table)()>
struct CompiledPlayer {
  using Cells = uint64_t;

  static constexpr uint8_t COLUMNS = WIDTH;
  static constexpr uint8_t ROWS = HEIGHT;
  static constexpr bool GRAVITY = true;

  // The deepest search, with room for an interrupt and for a whileThinking() like the example's.
  static constexpr int STACK_BYTES = 1000;

  // Called again and again during a reply, so that a sketch can keep its display moving. It may
  // look at the game, but not change it.
  static void (*whileThinking)();

  static Cells completedLines(Cells stones) {
    const Cells leftFour = 0x0F * 0x0810204081ULL;  // The cells of the first four columns.
    return linesFrom(stones & leftFour, 1, stones) | linesFrom(stones, WIDTH, stones) |
           linesFrom(stones & leftFour, WIDTH + 1, stones) |
           linesFrom(stones & leftFour << 3, WIDTH - 1, stones);
  }

  // Kept out of its caller, so that its locals count among the STACK_BYTES.
  __attribute__((noinline)) static uint8_t choose(Cells mine, Cells theirs, Level level,
                                                  uint8_t luck) {
    return Policy(table(), whileThinking).choose(mine, theirs, level, luck);
  }

 private:
  // The cells of the lines that begin on one of `starts` and go on in strides of so many cells.
  // Four inlined copies would not fit a Leonardo's flash.
  __attribute__((noinline)) static Cells linesFrom(Cells starts, uint8_t stride, Cells stones) {
    for (uint8_t i = 0; i < 3; ++i) starts = starts << stride & stones;
    for (uint8_t i = 0; i < 3; ++i) starts |= starts >> stride;
    return starts;
  }
};

template <MoveTable (*table)()>
void (*CompiledPlayer<table>::whileThinking)() = nullptr;

}  // namespace connect4
}  // namespace Oxo
