// What the library's players are measured against.
#pragma once

#include <Oxo/game/Level.h>
#include <stdint.h>

// Does nothing, so its firmware is the size of the probe alone.
struct NoPlayer {
  static uint8_t choose(uint32_t, uint32_t, Oxo::Level, uint8_t luck) { return luck; }
};

// Tic-tac-toe by minimax with no pruning, as most sketches play it.
struct PlainMinimax {
  static uint8_t choose(uint16_t mine, uint16_t theirs, Oxo::Level, uint8_t) {
    uint8_t best = 0;
    search(mine, theirs, best);
    return best;
  }

  static int8_t search(uint16_t mine, uint16_t theirs, uint8_t& best) {
    static const uint16_t lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (uint16_t line : lines) {
      if ((theirs & line) == line) return -10;
    }
    if ((mine | theirs) == 0777) return 0;

    int8_t bestScore = -11;
    uint16_t stone = 1;
    for (uint8_t cell = 0; cell < 9; ++cell, stone <<= 1) {
      if (((mine | theirs) & stone) != 0) continue;
      uint8_t reply;
      const int8_t score = -search(theirs, mine | stone, reply);
      if (score > bestScore) {
        bestScore = score;
        best = cell;
      }
    }
    return bestScore;
  }
};
