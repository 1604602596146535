#pragma once

#include <stdint.h>

#include "LedStrip.h"
#include "Storage.h"

namespace Oxo {

// An 8x8 matrix of WS2812 LEDs, however its chain runs.
class LedMatrix {
 public:
  static constexpr uint8_t SIDE = 8;

  // A layout is a sum of these. In layout 0 the chain runs in reading order.
  enum : uint8_t { SERPENTINE = 1, FROM_RIGHT = 2, FROM_BOTTOM = 4, BY_COLUMNS = 8 };
  static constexpr uint8_t LAYOUTS = 16;

  LedMatrix(uint8_t pin, ColorOrder order, uint8_t brightness, uint8_t layout = 0)
      : leds_(pin, order, brightness), layout_(layout) {}

  // A layout that was saved overrules the constructor's.
  void begin() {
    leds_.begin();
    layout_ = Saved::load(layout_) % LAYOUTS;
  }

  // Columns and rows count from 0 at the top left.
  void set(uint8_t column, uint8_t row, Color color) {
    if (column < SIDE && row < SIDE) leds_.set(ledAt(column, row), color);
  }

  void show() { leds_.show(); }

 private:
  friend class LayoutSetup;

  using Saved = Record<22, 1, uint8_t>;

  uint8_t ledAt(uint8_t column, uint8_t row) const {
    if ((layout_ & FROM_RIGHT) != 0) column = SIDE - 1 - column;
    if ((layout_ & FROM_BOTTOM) != 0) row = SIDE - 1 - row;
    const bool byColumns = (layout_ & BY_COLUMNS) != 0;
    const uint8_t run = byColumns ? column : row;
    const uint8_t along = byColumns ? row : column;
    const bool backwards = (layout_ & SERPENTINE) != 0 && run % 2 == 1;
    return SIDE * run + (backwards ? SIDE - 1 - along : along);
  }

  LedStrip<SIDE * SIDE, 24> leds_;
  uint8_t layout_;
};

}  // namespace Oxo
