// The commands `edit` and `go`.

#include <OxoConnectFour.h>

#include <oxo/notation.hpp>

#include "arduino/tests/sketches/sketch.hpp"
#include "compiler/chip_board.hpp"

namespace oxo::uno {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

void set_up(Sketch& sketch, const Lines& moves) {
  ASSERT_THAT(sketch.say("edit"), ElementsAre("edit", "ready"));
  for (const std::string& move : moves) {
    ASSERT_THAT(sketch.say(move), ElementsAre("put " + move, "ready"));
  }
}

TEST(EditAndGo, GiveTheSideToMoveToEitherPlayer) {
  Sketch sketch("Serial4x4");
  sketch.listen();
  const Lines three_each{"a1", "a4", "b1", "b4", "c1", "c4"};
  set_up(sketch, three_each);
  EXPECT_THAT(sketch.say("go arduino"), ElementsAre("go arduino", "move d1", "result x"));
  EXPECT_THAT(sketch.say("new"), Contains("game arduino"));

  set_up(sketch, three_each);
  EXPECT_THAT(sketch.say("go human"), ElementsAre("go human", "ready"));
  EXPECT_THAT(sketch.say("a2"), ElementsAre("human a2", "move d4", "result o"));
  EXPECT_THAT(sketch.say("undo"), ElementsAre("undo d4", "undo a2", "ready"));
  EXPECT_THAT(sketch.say("go arduino"), ElementsAre("go arduino", "move d1", "result x"));
}

TEST(EditAndGo, RefuseBadLinesUndoOneMoveAndLoseNothing) {
  Sketch sketch("LedBoard");
  sketch.listen();
  set_up(sketch, {});
  EXPECT_THAT(sketch.say("undo"), ElementsAre(HasSubstr("no move to take back"), "ready"));
  set_up(sketch, {"a1", "a2", "b1", "b2"});
  for (const char* bad : {"a1", "d1", "go", "go demo", "edit a1"}) {
    EXPECT_THAT(sketch.say(bad), ElementsAre(StartsWith("error "), "ready")) << bad;
  }
  EXPECT_THAT(sketch.say("c1"), ElementsAre("put c1", "ready"));
  EXPECT_THAT(sketch.say("c2"), ElementsAre(HasSubstr("the game is over"), "ready"));
  EXPECT_THAT(sketch.say("undo"), ElementsAre("undo c1", "ready"));
  sketch.say("c1");
  EXPECT_THAT(sketch.say("go arduino"), ElementsAre("go arduino", "result x"));
}

TEST(EditAndGo, TakeTheLevelAtGoAndTellIt) {
  Sketch sketch("Serial4x4");
  sketch.listen();
  set_up(sketch, {"b2"});
  sketch.say("level hard");
  for (const auto& [typed, first] : {std::pair{"go human", "go human"}, {"new", "game arduino"}}) {
    sketch.serial.type(std::string(typed) + '\n');
    EXPECT_THAT(sketch.serial.read_until({"level"}), ElementsAre(first, "level hard"));
    sketch.listen();
  }
}

TEST(EditAndGo, StopADemoAndDoNotWaitForTheArduinosMove) {
  Sketch sketch("LedBoard");
  sketch.serial.read_until({"game"});
  EXPECT_THAT(sketch.say("edit"), ElementsAre("edit", "ready"));
  sketch.serial.type("demo\n");
  sketch.serial.read_until({"move"});
  set_up(sketch, {"b2", "a1"});
  EXPECT_THAT(sketch.say("go human"), ElementsAre("go human", "ready"));
}

TEST(EditAndGo, KeepConnectFoursWinFromAPositionOfItsOwnPlay) {
  const Game rules = parse_game("connect4").value();
  Sketch sketch("ConnectFour");
  sketch.spare_ram = 200;
  sketch.listen();

  Oxo::Game<Oxo::ConnectFour> walked;
  Lines moves;
  const auto note = [&](int cell) { moves.push_back(to_string(compiler::cell_of(rules, cell))); };
  for (const int column : {3, 3, 2, 1}) {
    note(walked.reply());
    note(walked.landing(column));
    walked.play(walked.landing(column));
  }
  set_up(sketch, moves);
  for (std::string line = "go arduino"; !walked.over();) {
    note(walked.reply());
    ASSERT_EQ(sketch.say(line).at(1), "move " + moves.back());
    int column = 6;
    while (walked.landing(column) < 0) --column;
    walked.play(walked.landing(column));
    line = std::to_string(column + 1);
  }
  EXPECT_EQ(walked.winner(), Oxo::Mark::X);
}

// In the chip's own time, with lines sent ahead as far as its buffer allows.
TEST(EditAndGo, FillAWholeConnectFourBoardInUnderASecond) {
  Sketch sketch("ConnectFour");
  sketch.spare_ram = 200;
  sketch.listen();
  const Cycles began = sketch.uno.now();
  sketch.say("edit");
  for (const std::string columns : {"121212212121343434", "434343565656656565", "777777"}) {
    for (const char column : columns) sketch.serial.type({std::string{column, '\n'}});
    for (const char column : columns) {
      ASSERT_THAT(sketch.listen(), ElementsAre(StartsWith("put "), "ready")) << column;
    }
  }
  EXPECT_THAT(sketch.say("go human"), ElementsAre("go human", "result draw"));
  EXPECT_LT(sketch.uno.now() - began, milliseconds(1000));
}

}  // namespace
}  // namespace oxo::uno
