#pragma once

#include <Arduino.h>

#include "Buttons.h"
#include "LedMatrix.h"

namespace Oxo {

// Set-up mode for a matrix: it draws a 4 in one layout after another, until the maker sees it
// upright. The outer two buttons change the layout, and the middle one saves it.
class LayoutSetup {
 public:
  // `cancelled` is asked again and again while it waits for a button.
  LayoutSetup(LedMatrix& matrix, Buttons& buttons, Print& out, bool (*cancelled)())
      : matrix_(matrix), buttons_(buttons), out_(out), cancelled_(cancelled) {}

  // Returns true once the new layout is in use.
  bool run() {
    out_.println(
        F("Set-up. Press Left or Right until you see a 4, then Drop. To cancel, type new."));
    const uint8_t before = matrix_.layout_;
    for (uint8_t button = nextPress(); button != buttons_.pin(1); button = nextPress()) {
      if (button == NO_BUTTON) {
        matrix_.layout_ = before;
        out_.println(F("Set-up cancelled; the layout is as it was."));
        return false;
      }
      const uint8_t forward = button == buttons_.pin(0) ? LedMatrix::LAYOUTS - 1 : 1;
      matrix_.layout_ = (matrix_.layout_ + forward) % LedMatrix::LAYOUTS;
    }
    reportSaved(out_, LedMatrix::Saved::save(matrix_.layout_));
    return true;
  }

 private:
  // Gives NO_BUTTON if the set-up is cancelled.
  uint8_t nextPress() {
    out_.print(F("Layout "));
    out_.println(matrix_.layout_);
    drawFour();
    uint8_t button = NO_BUTTON;
    while (button == NO_BUTTON && !cancelled_()) button = buttons_.pressed();
    return button;
  }

  void drawFour() {
    for (uint8_t row = 0; row < LedMatrix::SIDE; ++row) {
      for (uint8_t column = 0; column < LedMatrix::SIDE; ++column) {
        const bool lit = column == 4 || (row == 4 && column < 6) || column + row == 4;
        matrix_.set(column, row, lit ? Color{255, 0, 0} : Color{0, 0, 0});
      }
    }
    matrix_.show();
  }

  LedMatrix& matrix_;
  Buttons& buttons_;
  Print& out_;
  bool (*cancelled_)();
};

}  // namespace Oxo
