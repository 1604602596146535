#include <oxo/notation.hpp>

#include "arduino/tests/sketches/sketch.hpp"

namespace oxo::uno {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

void play_both_sides(const std::string& name, Game game) {
  Sketch sketch(name);
  Referee referee(game);
  const auto type_move = [&](Move move) { return sketch.say(to_string(move)); };
  EXPECT_THAT(sketch.listen(), ElementsAre("game human", "ready"));
  referee.finish(type_move);
  EXPECT_NE(referee.position().winner(), Side::x);

  sketch.serial.type("1\n");
  EXPECT_THAT(sketch.serial.read_until({"error"}), ElementsAre(HasSubstr("the game is over")));

  referee.hear(sketch.say("new arduino"));
  referee.finish(type_move);
  EXPECT_NE(referee.position().winner(), Side::o);
}

TEST(SerialSketches, Play4x4OnBothSides) { play_both_sides("Serial4x4", *Game::create(4, 4, 4)); }
TEST(SerialSketches, Play5x5OnBothSides) { play_both_sides("Serial5x5", *Game::create(5, 5, 4)); }

TEST(SerialSketches, DrawTheBoardAndNeedNoLineEnding) {
  Sketch sketch("Serial4x4");
  sketch.listen();
  sketch.serial.type("A4");
  const Lines lines = sketch.serial.read_until({"ready"});
  EXPECT_THAT(lines,
              ElementsAre("human a4", StartsWith("move "), StartsWith("  4 X "), StartsWith("  3 "),
                          StartsWith("  2 "), StartsWith("  1 "), "    a b c d", "ready"));
}

TEST(SerialSketches, RefuseRubbishAndChangeNothing) {
  Sketch sketch("Serial5x5");
  Referee referee(*Game::create(5, 5, 4));
  sketch.listen();
  referee.hear(sketch.say("c3"));
  for (const std::string& rubbish : Lines{"c3", "f1", "26", "setup", "level 9", "new game",
                                          std::string("1\0\xFF", 3), std::string(300, '1')}) {
    EXPECT_THAT(sketch.say(rubbish), ElementsAre(StartsWith("error "), "ready")) << rubbish;
  }
  EXPECT_THAT(sketch.say("help"), ElementsAre("ready"));
  referee.finish([&](Move move) { return sketch.say(to_string(move)); });
}

TEST(SerialSketches, ChangeLevelFromTheNextGame) {
  const auto play_out = [](Sketch& sketch) {
    Referee referee(*Game::create(5, 5, 4));
    referee.finish([&](Move move) { return sketch.say(to_string(move)); });
    return to_string(referee.position());
  };
  Sketch perfect("Serial5x5");
  perfect.listen();
  const std::string perfect_game = play_out(perfect);

  Sketch sketch("Serial5x5");
  sketch.listen();
  EXPECT_THAT(sketch.say("level easy"), ElementsAre("ok", "ready"));
  EXPECT_EQ(play_out(sketch), perfect_game);
  sketch.say("new");
  EXPECT_NE(play_out(sketch), perfect_game);
}

TEST(SerialSketches, DrawADemoAndAnswerLinesTypedAhead) {
  Sketch sketch("Serial4x4");
  sketch.listen();
  const Lines demo = sketch.say("demo");
  Referee(*Game::create(4, 4, 4)).hear(demo);
  EXPECT_EQ(demo.back(), "result draw");

  sketch.serial.type("new\na1\nd1\n");
  EXPECT_THAT(sketch.listen(), Contains("game human"));
  EXPECT_THAT(sketch.listen(), ElementsAre("human a1", StartsWith("move "), "ready"));
  EXPECT_THAT(sketch.listen(), ElementsAre("human d1", StartsWith("move "), "ready"));
}

TEST(SerialSketches, UndoTheHumansMoveAndTheReply) {
  Sketch sketch("Serial4x4");
  sketch.listen();
  EXPECT_THAT(sketch.say("undo"), ElementsAre(HasSubstr("no move to take back"), "ready"));
  const Lines first = sketch.say("b2");
  EXPECT_THAT(sketch.say("undo"), ElementsAre("undo " + first[1].substr(5), "undo b2", "ready"));
  EXPECT_EQ(sketch.say("b2"), first);

  sketch.say("new arduino");
  EXPECT_THAT(sketch.say("undo"), ElementsAre(HasSubstr("no move to take back"), "ready"));
  Lines last{"ready"};
  for (int cell = 1; last.back() == "ready"; ++cell) last = sketch.say(std::to_string(cell));
  EXPECT_THAT(sketch.say("undo"), Contains("undo " + last[0].substr(6)));
  EXPECT_EQ(sketch.say(last[0].substr(6)), last);
}

TEST(MinimalSketch, GreetsAndTakesCellsByNumberOrByName) {
  for (const char* typed : {"1\r\n 2 9\n", "a3\nB3\r\nc1"}) {
    Sketch sketch("Minimal");
    sketch.serial.type(typed);
    EXPECT_THAT(sketch.serial.read_until({"I win"}),
                ElementsAre(HasSubstr("Type a cell"), "5", "3", "7", "I win. Again?"));
  }
}

TEST(MinimalSketch, AnswersEachBadCellOnceAndPlaysNone) {
  Sketch sketch("Minimal");
  sketch.serial.type("1\n");
  sketch.serial.read_until({"5"});
  for (const char* bad :
       {"1", "b2", "0", "10", "27", "x", "d2", "a4", "c0", "a11", "hello", "\xFF"}) {
    sketch.serial.type(std::string(bad) + "\r\n");
    sketch.uno.run_for(milliseconds(70));
    EXPECT_THAT(sketch.serial.read(), ElementsAre(StartsWith("Type a free cell"))) << bad;
  }
  sketch.serial.type("2\n");
  EXPECT_THAT(sketch.serial.read_until({"3"}), ElementsAre("3"));
}

}  // namespace
}  // namespace oxo::uno
