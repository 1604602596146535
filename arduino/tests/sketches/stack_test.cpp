// Sketches that leave the Connect Four search too little stack: see Crowded.ino.

#include <OxoConnectFour.h>

#include "arduino/tests/sketches/sketch.hpp"

namespace oxo::uno {
namespace {

using ::testing::ElementsAre;
using ::testing::MatchesRegex;

auto names_missing_ram() {
  return MatchesRegex("error too little RAM for the search; free [1-9][0-9]* more bytes .*");
}

struct Crowded : Sketch {
  explicit Crowded(const std::string& kind, int heap_bytes = 0)
      : Sketch("../arduino/tests/Crowded_" + kind, eeprom_with(heap_bytes)) {
    spare_ram = 0;
  }

  static Bytes eeprom_with(int heap_bytes) {
    Bytes eeprom(100, 0xFF);
    eeprom.push_back(heap_bytes % 256);
    eeprom.push_back(heap_bytes / 256);
    return eeprom;
  }

  /// All that it prints until it falls silent.
  Lines answer(const std::string& typed) {
    serial.type(typed);
    uno.run_for(milliseconds(450));
    return serial.read();
  }
};

TEST(TooLittleStack, IsToldBeforeSetupAndTheSearchIsRefused) {
  Crowded sketch("GLOBALS");
  EXPECT_THAT(sketch.answer(""), ElementsAre(names_missing_ram(), "setup", names_missing_ram()));
  EXPECT_THAT(sketch.answer("4"), ElementsAre(names_missing_ram(), "reply -1"));
}

TEST(TooLittleStack, IsToldByASerialGameWhichStillObeysLines) {
  Crowded sketch("SERIAL_GAME");
  EXPECT_THAT(sketch.answer(""), ElementsAre("setup", "game arduino", names_missing_ram()));
  EXPECT_THAT(sketch.say("new human"), ElementsAre("game human", names_missing_ram(), "ready"));
  EXPECT_THAT(sketch.answer("4\n"), ElementsAre("human d1", names_missing_ram()));
}

TEST(TooLittleStack, CountsTheHeapAndNamesBytesThatAreEnough) {
  Crowded crowded("HEAP", 1024);
  ASSERT_THAT(crowded.answer(""), ElementsAre("setup", names_missing_ram()));
  const Lines refusal = crowded.answer("-");
  ASSERT_THAT(refusal, ElementsAre(names_missing_ram(), "reply -1"));
  const int missing = std::stoi(refusal[0].substr(refusal[0].find("free ") + 5));

  Crowded sketch("HEAP", 1024 - missing);
  EXPECT_THAT(sketch.answer(""), ElementsAre("setup"));
  Oxo::Game<Oxo::ConnectFour> walked;
  for (const char column : std::string("-44322511776655")) {
    walked.play(walked.landing(column - '1'));
    sketch.serial.type(std::string(1, column));
    ASSERT_THAT(sketch.serial.read_until({"reply"}),
                ElementsAre("reply " + std::to_string(walked.reply())));
  }
  EXPECT_THAT(sketch.answer(""), ElementsAre());
  EXPECT_GT(sketch.uno.deepest_stack_bytes(), Oxo::ConnectFour::STACK_BYTES - 150);
}

}  // namespace
}  // namespace oxo::uno
