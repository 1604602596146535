#pragma once

#include <Arduino.h>

#include "ButtonMatrix.h"
#include "LedStrip.h"
#include "Wiring.h"

namespace Oxo {

// Nine cells, each with an LED and a button, however they happen to be wired.
class LedGrid {
 public:
  LedGrid(uint8_t ledPin, ColorOrder order, uint8_t brightness,
          const uint8_t (&buttonPins)[MATRIX_WIRES])
      : leds_(ledPin, order, brightness), buttons_(buttonPins) {}

  void begin() {
    leds_.begin();
    buttons_.begin();
    wiring_ = Wiring::load();
  }

  void set(uint8_t cell, Color color) {
    if (cell < 9) leds_.set(wiring_.ledOf[cell], color);
  }

  void show() { leds_.show(); }

  // The cell whose button has just been pressed, or -1.
  int pressedCell() { return wiring_.cellOf(buttons_.pressed()); }

  // Waits while a button is down. Returns true if that lasts for `ms`.
  bool heldFor(uint16_t ms) {
    const uint32_t began = millis();
    for (uint32_t seenDown = began; millis() - seenDown < Debouncer::SETTLE_MS; delay(2)) {
      if (buttons_.scan() == NO_BUTTON) continue;
      seenDown = millis();
      if (seenDown - began >= ms) return true;
    }
    return false;
  }

 private:
  friend class WiringLesson;

  LedStrip<9, 128> leds_;
  ButtonMatrix buttons_;
  Wiring wiring_ = {};
};

}  // namespace Oxo
