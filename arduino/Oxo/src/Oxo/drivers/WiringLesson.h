#pragma once

#include <Arduino.h>

#include "LedGrid.h"

namespace Oxo {

// Set-up mode: the maker teaches the board its wiring in eighteen presses. The LEDs alone show
// enough to do it without the Serial Monitor.
class WiringLesson {
 public:
  // `cancelled` is asked again and again while the lesson waits for a button.
  WiringLesson(LedGrid& grid, Print& out, bool (*cancelled)())
      : grid_(grid), out_(out), cancelled_(cancelled) {}

  // Returns true once the new wiring is in use. Until then the old one is untouched.
  bool run() {
    out_.println(F("Set-up. To cancel, press reset or type new."));
    if (!learnButtons() || !learnLeds()) {
      out_.println(F("Set-up cancelled; the wiring is as it was."));
      return false;
    }
    grid_.wiring_ = learnt_;
    reportSaved(out_, learnt_.save());
    return true;
  }

 private:
  // All LEDs are amber, and one more turns green for each button learnt.
  bool learnButtons() {
    for (uint8_t cell = 0; cell < 9; ++cell) {
      for (uint8_t led = 0; led < 9; ++led) {
        grid_.leds_.set(led, led < cell ? Color{0, 128, 0} : Color{128, 48, 0});
      }
      askForButton(cell);
      uint8_t button = nextPress();
      for (; learnt_.cellOf(button, cell) >= 0; button = nextPress()) complain();
      if (button == NO_BUTTON) return false;
      learnt_.buttonOf[cell] = button;
    }
    return true;
  }

  // One LED at a time is white.
  bool learnLeds() {
    memset(learnt_.ledOf, UNKNOWN_LED, sizeof learnt_.ledOf);
    for (uint8_t lit = 0; lit < 9; ++lit) {
      for (uint8_t led = 0; led < 9; ++led) {
        grid_.leds_.set(led, led == lit ? Color{255, 255, 255} : Color{0, 0, 0});
      }
      out_.println(F("Press the button of the white LED."));
      uint8_t button = nextPress();
      for (; button != NO_BUTTON && !lacksLed(button); button = nextPress()) complain();
      if (button == NO_BUTTON) return false;
      learnt_.ledOf[learnt_.cellOf(button)] = lit;
    }
    return true;
  }

  bool lacksLed(uint8_t button) const {
    const int cell = learnt_.cellOf(button);
    return cell >= 0 && learnt_.ledOf[cell] == UNKNOWN_LED;
  }

  void askForButton(uint8_t cell) {
    out_.print(F("Press the "));
    out_.print(cell < 3 ? F("top ") : cell < 6 ? F("middle ") : F("bottom "));
    out_.print(cell % 3 == 0 ? F("left") : cell % 3 == 1 ? F("centre") : F("right"));
    out_.println(F(" button."));
  }

  void complain() { out_.println(F("That button is already used; press another.")); }

  // Gives NO_BUTTON if the lesson is cancelled.
  uint8_t nextPress() {
    grid_.show();
    uint8_t button = NO_BUTTON;
    while (button == NO_BUTTON && !cancelled_()) button = grid_.buttons_.pressed();
    return button;
  }

  static constexpr uint8_t UNKNOWN_LED = 255;

  LedGrid& grid_;
  Print& out_;
  bool (*cancelled_)();
  Wiring learnt_ = {};
};

}  // namespace Oxo
