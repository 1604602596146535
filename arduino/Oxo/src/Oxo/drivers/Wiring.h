#pragma once

#include <stdint.h>

#include "Storage.h"

namespace Oxo {

const uint8_t MATRIX_WIRES = 6;

// A button's number, from the places of its two wires in the list of pins, the lower first.
inline uint8_t buttonJoining(uint8_t first, uint8_t second) {
  return first * MATRIX_WIRES + second;
}

// Which LED and which button is which cell.
struct Wiring {
  uint8_t ledOf[9];
  uint8_t buttonOf[9];

  // LEDs in reading order; the rows' wires from the top, then the columns' from the left.
  static Wiring standard() {
    Wiring wiring;
    for (uint8_t cell = 0; cell < 9; ++cell) {
      wiring.ledOf[cell] = cell;
      wiring.buttonOf[cell] = buttonJoining(cell / 3, 3 + cell % 3);
    }
    return wiring;
  }

  // The saved wiring, or else the standard one.
  static Wiring load() { return Saved::load(standard()); }
  bool save() const { return Saved::save(*this); }

  // The cell of a button among the first `known`, or -1.
  int cellOf(uint8_t button, uint8_t known = 9) const {
    for (uint8_t cell = 0; cell < known; ++cell) {
      if (buttonOf[cell] == button) return cell;
    }
    return -1;
  }

 private:
  using Saved = Record<1, 1, Wiring>;
};

}  // namespace Oxo
