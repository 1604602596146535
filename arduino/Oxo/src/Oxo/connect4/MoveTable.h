// The stored moves, without their positions (a Bloomier filter). A position hashes to a byte in
// each third of the table, and `oxo compile` has chosen the bytes so that those three, XORed with a
// fourth hash, give the move's column. For 97 in 100 other positions they give no column at all.
#pragma once

#include <stdint.h>

#include "../game/Flash.h"
#include "Board.h"

namespace Oxo {
namespace connect4 {

struct MoveTable {
  const uint8_t* bytes;  // In flash.
  uint16_t third;        // A third of their number.
  uint8_t seed;

  struct Hashes {
    uint16_t places[3];
    uint8_t mask;
  };

  Hashes hashesOf(const Board& board) const {
    uint32_t hash = seed;
    for (uint8_t row = 0; row < HEIGHT; ++row) {
      hash =
          mixed(hash ^ static_cast<uint16_t>(board.stones(FIRST)[row] << 8 | board.empty()[row]));
    }
    Hashes hashes;
    for (uint8_t i = 0; i < 3; ++i, hash = mixed(hash)) {
      hashes.places[i] = static_cast<uint16_t>(i * third + (hash >> 16) % third);
    }
    hashes.mask = hash & 0xFF;
    return hashes;
  }

  // The stored move. If there is none: mostly 0, and otherwise any move, legal or not.
  Columns moveIn(const Board& board) const {
    const Hashes hashes = hashesOf(board);
    uint8_t column = hashes.mask;
    for (const uint16_t place : hashes.places) column ^= fromFlash(&bytes[place]);
    return column < WIDTH ? static_cast<Columns>(1 << column) : 0;
  }

 private:
  static uint32_t mixed(uint32_t hash) {
    hash = (hash + 1) * 0x9E3779B1;
    return hash ^ hash >> 16;
  }
};

}  // namespace connect4
}  // namespace Oxo
