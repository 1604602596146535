#pragma once

#include <stdint.h>

namespace Oxo {

struct Color {
  uint8_t red;
  uint8_t green;
  uint8_t blue;

  // This colour at `share` 255ths of its strength.
  Color dimmed(uint8_t share) const {
    return {scale(red, share), scale(green, share), scale(blue, share)};
  }

 private:
  // Rounds up, so that a faint colour stays lit at any brightness.
  static uint8_t scale(uint8_t value, uint8_t share) {
    return (static_cast<uint16_t>(value) * share + 255) >> 8;
  }
};

// The order in which an LED expects its colours. The hex digits are the places of red, green, blue.
enum class ColorOrder : uint16_t {
  RGB = 0x012,
  RBG = 0x021,
  GRB = 0x102,
  GBR = 0x201,
  BRG = 0x120,
  BGR = 0x210,
};

}  // namespace Oxo
