#pragma once

#include <stdint.h>

#include "Color.h"
#include "Ws2812.h"

namespace Oxo {

// A chain of WS2812 LEDs. At full white each draws 60 mA, and USB gives 500 in all, so the
// brightness is capped at BRIGHTEST 255ths whatever a sketch asks for.
template <uint8_t LEDS, uint8_t BRIGHTEST>
class LedStrip {
 public:
  LedStrip(uint8_t pin, ColorOrder order, uint8_t brightness)
      : chain_(pin),
        order_(static_cast<uint16_t>(order)),
        brightness_(brightness < BRIGHTEST ? brightness : BRIGHTEST) {}

  void begin() { chain_.begin(); }

  void set(uint8_t led, Color color) {
    if (led >= LEDS) return;
    color = color.dimmed(brightness_);
    store(3 * led + (order_ >> 8), color.red);
    store(3 * led + (order_ >> 4 & 3), color.green);
    store(3 * led + (order_ & 3), color.blue);
  }

  // Sends the colours if any has changed.
  void show() {
    if (changed_) chain_.send(bytes_);
    changed_ = false;
  }

 private:
  // An LED takes 1 mA even when dark, and the board needs 70.
  static_assert(60UL * LEDS * BRIGHTEST / 255 + LEDS <= 430, "USB could not power these LEDs.");

  void store(uint8_t index, uint8_t value) {
    if (bytes_[index] != value) changed_ = true;
    bytes_[index] = value;
  }

  Ws2812<LEDS> chain_;
  uint16_t order_;
  uint8_t brightness_;
  bool changed_ = true;
  uint8_t bytes_[3 * LEDS + 1] = {};
};

}  // namespace Oxo
