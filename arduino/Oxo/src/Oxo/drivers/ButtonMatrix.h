#pragma once

#include <Arduino.h>

#include "Debouncer.h"
#include "Wiring.h"

namespace Oxo {

// Nine buttons on six wires, without diodes. It does not assume which wires are rows: a button is
// known by the two wires that it joins.
class ButtonMatrix {
 public:
  explicit ButtonMatrix(const uint8_t (&pins)[MATRIX_WIRES]) : pins_(pins) {}

  void begin() {
    for (uint8_t pin : pins_) pinMode(pin, INPUT_PULLUP);
  }

  // The button that is down now, NO_BUTTON or SEVERAL_BUTTONS. Only one wire is ever driven, and
  // only low, so no handful of buttons can short two outputs.
  uint8_t scan() const {
    uint8_t found = NO_BUTTON;
    for (uint8_t driven = 0; driven + 1 < MATRIX_WIRES; ++driven) {
      digitalWrite(pins_[driven], LOW);
      pinMode(pins_[driven], OUTPUT);
      digitalWrite(pins_[driven], LOW);  // Some cores ignore a write to an input.
      delayMicroseconds(SETTLE_US);
      for (uint8_t sensed = driven + 1; sensed < MATRIX_WIRES; ++sensed) {
        if (digitalRead(pins_[sensed]) == HIGH) continue;
        found = found == NO_BUTTON ? buttonJoining(driven, sensed) : SEVERAL_BUTTONS;
      }
      pinMode(pins_[driven], INPUT_PULLUP);
    }
    return found;
  }

  // The button that has just been pressed, or NO_BUTTON.
  uint8_t pressed() {
    yield();  // An ESP8266 resets itself if a sketch waits without this.
    return debouncer_.wantsScan(millis()) ? debouncer_.press(scan(), millis()) : NO_BUTTON;
  }

 private:
  static constexpr uint8_t SETTLE_US = 20;  // For the weak pull-ups to raise a long wire.

  const uint8_t (&pins_)[MATRIX_WIRES];
  Debouncer debouncer_;
};

}  // namespace Oxo
