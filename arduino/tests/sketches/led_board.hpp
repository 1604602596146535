#pragma once

#include <array>
#include <string>

#include "arduino/tests/sketches/sketch.hpp"
#include "testkit/uno/led_strip.hpp"

namespace oxo::uno {

/// How a maker soldered the board.
struct Soldering {
  std::array<int, 3> rows{a0, a0 + 1, a0 + 2};
  std::array<int, 3> columns{4, 5, 6};
  std::array<int, 9> led_of{0, 1, 2, 3, 4, 5, 6, 7, 8};
};

/// The LED board. When it is done with, every frame must have kept the LEDs' limits.
struct LedBoard : Sketch {
  explicit LedBoard(const Bytes& eeprom = {}, Soldering wires = {},
                    const std::string& name = "LedBoard")
      : Sketch(name, eeprom), soldering(wires) {}
  LedBoard(const LedBoard&) = delete;
  LedBoard& operator=(const LedBoard&) = delete;

  ~LedBoard() {
    using ::testing::ElementsAre;
    using ::testing::Pair;
    EXPECT_THAT(leds.record().pulses, ElementsAre(Pair(5, 15), Pair(11, 10)));
    EXPECT_THAT(leds.record().frame_bits, ElementsAre(9 * 24));
    EXPECT_LE(leds.record().peak_milliamps, 400);
  }

  Button button(int cell) const { return {soldering.rows[cell / 3], soldering.columns[cell % 3]}; }
  void press(int cell) { switches.press(button(cell)); }

  Lines play(int cell) {
    press(cell);
    return listen();
  }

  /// The letter of each cell's colour.
  std::string picture() const {
    std::string letters;
    for (const int led : soldering.led_of) letters += leds.colors()[led].letter();
    return letters;
  }

  bool comes_to_show(const std::string& wanted) {
    return uno.run_until([&] { return picture() == wanted; }, milliseconds(1000));
  }

  Soldering soldering;
  LedStrip leds{uno, 2};
};

}  // namespace oxo::uno
