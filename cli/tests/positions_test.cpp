// The ways in which a position gets into a command, and out of one.

#include <fmt/core.h>

#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

TEST_F(Oxo, ReadsAPositionFromAFileOrABatch) {
  shell.write("a game.psq", "Piskvorky 20x20, 11:11, 0\r\n1,1,0\r\n");
  EXPECT_THAT(out("oxo solve --time 0 --json --file 'a game.psq'"),
              HasSubstr(R"("20,20,5","position":"x..)"));
  EXPECT_EQ(out("oxo move --file -", "[[1, 1, 0],\n [2, 2, 0],\n [0, 0, 0]]\n"), "c3\n");
  shell.write("lines", "[0,1,0,1,0,1]\n0 6 0 6 0 6.\n");
  EXPECT_EQ(out("oxo move --game connect4 --notation columns0 --batch --file lines"), "a4\na4\n");
}

TEST_F(Oxo, NamesTheOptionThatSettlesAReading) {
  shell.write("position", "b2");
  expect_refusal("oxo solve --game gomoku 12,3 11,4", 2, "--notation xy");
  expect_refusal("oxo play --game connect4 0 3 0 2", 2, "--notation columns0");
  expect_refusal("oxo split --game 4,3,3,gravity x,o,b,b,b,b,b,b,b,b,b,b,win", 2,
                 "--notation by-column");
  expect_refusal("oxo solve position", 2, "--file");
  expect_refusal("oxo solve missing.sgf", 2, "--file");
  expect_refusal("oxo solve --file /dev/null", 2, "is empty");
  expect_refusal("oxo solve shot.PNG", 2, "--image");
  expect_refusal("oxo solve b2 --file position", 2, "only one of");
  EXPECT_THAT(shell.run("oxo solve --game connect4 --batch", "0302\n").out,
              HasSubstr("--notation columns0"));
}

TEST_F(Oxo, SolveShowsItsBoardOnlyOnATerminal) {
  EXPECT_EQ(out("oxo solve b2"), "O to move: draw\n");
  EXPECT_THAT(out("NO_COLOR=1 script -qec 'oxo solve b2' /dev/null"), HasSubstr("|   | X |   |"));
}

TEST_F(Oxo, SavesAGameThatItOpensAgainAndReplacesNoOtherFile) {
  shell.write("Notes", "mine");
  const std::string said = out("oxo play --two-players --game connect4",
                               "4\nsave Notes\nsave no/folder\nSave My Game.sgf\n5\nsave\n");
  EXPECT_THAT(said, HasSubstr("already a file 'Notes'"));
  EXPECT_THAT(said, HasSubstr("Not saved: cannot write no/folder"));
  EXPECT_EQ(out("cat Notes"), "mine");
  EXPECT_THAT(out("oxo solve --json --file 'My Game.sgf'"), HasSubstr(R"(/...xo..","turn":"x")"));
}

TEST_F(Oxo, DrawsWithinANarrowTerminal) {
  for (const char* command : {"play --two-players", "analyze --time 0"}) {
    for (const char* game : {"20,20,5", "20,4,4,gravity", "8,8,4"}) {
      for (const int width : {24, 34, 44, 80}) {
        const std::string script =
            fmt::format("COLUMNS={} oxo {} --game {} a1 | grep -E '^ ?[0-9 ][0-9 ] ' | wc -L",
                        width, command, game);
        const int widest = std::stoi(out(script));
        EXPECT_TRUE(widest > 15 && widest <= width) << script << ": " << widest;
      }
    }
  }
}

TEST_F(Oxo, RefusesAHugeFileByItsFirstBytes) {
  expect_refusal("oxo verify <(yes)", 2, "not a proof");
  expect_refusal("oxo solve --book-file <(yes)", 2, "not an opening book");
}

TEST_F(Oxo, AsksWhoBeganAndWhichGame) {
  shell.write("discs.txt", "⚪⚪⚪\n🔴⚪🔵\n🔴⚪🔵\n");
  const std::string move = "oxo move --game 3,3,3,gravity --file discs.txt";
  expect_refusal(move, 2, "--began red or --began blue");
  EXPECT_EQ(shell.run(move + " --began red").out, "a3\n");
  EXPECT_EQ(shell.run(move + " --turn blue").out, "c3\n");
  EXPECT_EQ(shell.run("printf 'xx./oo./...\\nx../oo./...\\n' | oxo move --batch --began o").out,
            "c2\nc2\n");

  shell.write("two.sgf", "(;RU[oxo 3,3,3];B[aa])(;RU[oxo 3,3,3];B[aa];W[bb];B[ba])");
  expect_refusal("oxo move --file two.sgf", 2, "--game-number");
  EXPECT_EQ(shell.run("oxo move --file two.sgf --game-number 2").out, "c3\n");
}

TEST_F(Oxo, GetsAnArgumentWithItsBrackets) {
  expect_refusal("oxo solve '[[[[[1,0,0,0,2,0,0,0,0]]]]]'", 2, "4 deep");
  EXPECT_EQ(shell.run("oxo move '[1,1,\"\",2,2,\"\",\"\",\"\",\"\"]'").out, "c3\n");
}

TEST_F(Oxo, DoesNotBlameTheInputWhenNoPuzzleIsFoundInTime) {
  expect_refusal("oxo puzzle --game gomoku --moves 9 --time 0", 1, "the time ended");
}

}  // namespace
}  // namespace oxo::cli
