#pragma once

#include <Arduino.h>

#include "Storage.h"

namespace Oxo {

// A seed for Game::seed() that differs from one reset to the next. Call it once, in setup().
//
// An unconnected analog pin gives noise, but little, and in a simulator none. So on an AVR the low
// byte is a counter in EEPROM byte 0. The noise moves it on by 1 to 8, never by a multiple of
// nine, so the Arduino never opens on the same cell of nine twice running. Other boards would wear
// out their flash that way.
inline uint16_t freshSeed(uint8_t unusedAnalogPin) {
  uint8_t noise = 0;
  for (uint8_t i = 0; i < 8; ++i) noise = noise * 3 + analogRead(unusedAnalogPin);
#ifdef __AVR__
  const uint8_t counter = (Storage::read(0) + 1 + (noise + 4) % 8) % (9 * 28);
  Storage::write(0, counter);
  return static_cast<uint16_t>(noise) << 8 | counter;
#else
  return static_cast<uint16_t>(micros() << 8 | noise);
#endif
}

// An ESP may have no A3, but its random() comes from a generator in the hardware.
inline uint16_t freshSeed() {
#if defined(ARDUINO_ARCH_ESP32) || defined(ARDUINO_ARCH_ESP8266)
  return static_cast<uint16_t>(random(0x10000));
#else
  return freshSeed(A3);
#endif
}

}  // namespace Oxo
