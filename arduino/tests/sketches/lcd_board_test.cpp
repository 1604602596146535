#include <map>

#include "arduino/tests/sketches/sketch.hpp"
#include "testkit/uno/lcd.hpp"

namespace oxo::uno {
namespace {

constexpr Button back{7, ground};
constexpr Button select{8, ground};
constexpr Button next{9, ground};

struct LcdBoard : Sketch {
  LcdBoard() : Sketch("LcdBoard") { uno.run_for(milliseconds(130)); }

  /// Both lines of text, as `top|bottom`.
  std::string text() const {
    const auto line = [&](int row) {
      const std::string padded = lcd.row(row).substr(4);
      return padded.substr(0, padded.find_last_not_of(' ') + 1);
    };
    return line(0) + '|' + line(1);
  }

  /// The drawn board, with # for the cursor. A mark is known by its second row of pixels.
  std::string picture() const {
    const std::map<int, char> marks{{0, '.'}, {0b01110, 'x'}, {0b10001, 'o'}, {0b11111, '#'}};
    std::string cells;
    for (int cell = 0; cell < 9; ++cell) cells += marks.at(lcd.pixels(cell % 3, cell / 3 * 6 + 1));
    return cells;
  }

  std::string press(Button button) {
    switches.press(button);
    if (text() == "My move|") {
      uno.run_until([this] { return text() != "My move|"; });
      uno.run_for(milliseconds(40));  // For the rest of the screen, and for the buttons to settle.
    }
    return text();
  }

  Lcd lcd{uno, {12, 11, {5, 4, 3, 2}}};
};

TEST(LcdBoard, PlaysAWholeGameByItsThreeButtons) {
  LcdBoard board;
  EXPECT_EQ(board.text(), "Level?|perfect");
  EXPECT_EQ(board.press(select), "Who starts?|you");
  EXPECT_EQ(board.press(select), "Your move, X|a3");
  EXPECT_EQ(board.press(back), "Your move, X|c1");
  EXPECT_EQ(board.picture(), "........#");
  EXPECT_EQ(board.press(next), "Your move, X|a3");
  EXPECT_EQ(board.press(select), "Your move, X|b3");
  EXPECT_EQ(board.picture(), "x#..o....");
  EXPECT_EQ(board.press(select), "Your move, X|a2");
  EXPECT_EQ(board.press(next), "Your move, X|c2");
  EXPECT_EQ(board.press(select), "I win|Play again?");
  EXPECT_EQ(board.picture(), "xxo.oxo..");
  EXPECT_EQ(board.press(next), "Level?|perfect");
  EXPECT_EQ(board.picture(), ".........");
  EXPECT_FALSE(board.lcd.hurried());
}

TEST(LcdBoard, LetsTheArduinoStartAtAnotherLevel) {
  LcdBoard board;
  board.switches.press(next, milliseconds(600));
  EXPECT_EQ(board.text(), "Level?|easy");
  board.switches.set(back, true);
  board.press(next);
  board.switches.press(back);
  EXPECT_EQ(board.text(), "Level?|easy");

  board.press(select);
  EXPECT_EQ(board.press(back), "Who starts?|Arduino");
  EXPECT_THAT(board.press(select), ::testing::StartsWith("Your move, O|"));
  EXPECT_THAT(board.picture(), ::testing::Contains('x').Times(1));
}

TEST(LcdBoard, TellsItsGameAndGivesWayToATypedPosition) {
  LcdBoard board;
  EXPECT_THAT(board.listen(), ::testing::ElementsAre("game human", "ready"));
  for (const char* line : {"edit", "b2", "a3", "c1", "go human"}) board.say(line);
  EXPECT_EQ(board.text(), "Your move, O|b3");
  EXPECT_EQ(board.picture(), "o#..x...x");
  board.press(select);
  EXPECT_THAT(board.listen(), ::testing::IsSupersetOf({"human b3", "move c3"}));
}

}  // namespace
}  // namespace oxo::uno
