#pragma once

#include <Arduino.h>

#include "Debouncer.h"

namespace Oxo {

// Three buttons, each between a pin and ground.
class Buttons {
 public:
  Buttons(uint8_t first, uint8_t second, uint8_t third) : pins_{first, second, third} {}

  void begin() {
    for (uint8_t wire : pins_) pinMode(wire, INPUT_PULLUP);
    delay(1);  // For the weak pull-ups to raise the wires.
  }

  // The first, second or third pin, for 0, 1 or 2.
  uint8_t pin(uint8_t index) const { return pins_[index]; }

  // Whether any is down now, as when one is held through a reset.
  bool anyDown() const { return scan() != NO_BUTTON; }

  // The pin of a button that has just been pressed, or NO_BUTTON.
  uint8_t pressed() {
    yield();  // An ESP8266 resets itself if a sketch waits without this.
    return debouncer_.wantsScan(millis()) ? debouncer_.press(scan(), millis()) : NO_BUTTON;
  }

 private:
  uint8_t scan() const {
    uint8_t found = NO_BUTTON;
    for (uint8_t wire : pins_) {
      if (digitalRead(wire) == LOW) found = found == NO_BUTTON ? wire : SEVERAL_BUTTONS;
    }
    return found;
  }

  uint8_t pins_[3];
  Debouncer debouncer_;
};

}  // namespace Oxo
