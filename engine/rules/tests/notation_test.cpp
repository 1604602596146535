#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <oxo/notation.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

using ::testing::HasSubstr;

std::string read_as(std::string_view game, std::string_view text, std::optional<Side> turn = {}) {
  const auto position = parse_position(parse_game(game).value(), text, turn);
  if (!position) return position.error().message;
  return to_string(position->turn()) + ":" + to_string(*position);
}

TEST(Notation, ReadsGames) {
  EXPECT_EQ(to_string(*parse_game("TicTacToe")), "3,3,3");
  EXPECT_EQ(to_string(*parse_game("tic-tac-toe")), "3,3,3");
  EXPECT_EQ(to_string(*parse_game("connect4")), "7,6,4,gravity");
  EXPECT_EQ(to_string(*parse_game("gomoku")), "15,15,5");
  EXPECT_EQ(to_string(*parse_game(" 20, 1, 99, Gravity ")), "20,1,99,gravity");
  for (const char* bad : {"", "3,3", "0,3,3", "21,3,3", "3,3,0", "3,3,-3", "3,3,3,up", "3,3,3,",
                          "3,3,99999999999", "chess"}) {
    EXPECT_FALSE(parse_game(bad)) << bad;
  }
}

TEST(Notation, ReadsABoardHoweverItIsWritten) {
  for (const char* text : {
           "xo./.x./..o",
           "XO./.X./..O",
           "xo-/-x-/--o",
           "xo__x___o",
           "x,o,b,b,x,b,b,b,o",
           "x,o,,,x,,,,o",
           "xo. .x. ..o",
           "xo.\n.x.\n..o",
           "\uFEFFxo. \r\n.x.\r\n\r\n..o\r\n",
           "x\to\t.\n.\tx\t.\n.\t.\to",
           "X | O |  \n---+---+---\n  | X |  \n---+---+---\n  |   | O",
           "X | O |\n---------\n  | X |\n---------\n  |   | O",
           "|X|O| |\n| |X| |\n| | |O|",
           "X │ O │  \n──┼───┼──\n  │ X │  \n──┼───┼──\n  │   │ O",
           "  a b c\n3 x o .\n2 . x .\n1 . . o",
           "a3 b3 b2 c1",
           "A3,B3, B2,C1",
           "a3\nb3\nb2\nc1\n",
           "1 2 5 9",
           "1259",
       }) {
    EXPECT_EQ(read_as("3,3,3", text), "x:xo./.x./..o") << text;
  }
  EXPECT_EQ(read_as("3,3,3", "x--\n---\n--o"), "x:x../.../..o");
  EXPECT_EQ(read_as("3,3,3", " Start "), "x:.../.../...");
}

TEST(Notation, KeepsColumnsAndRowsApart) {
  EXPECT_EQ(read_as("4,2,3", "d1 a2 3"), "o:o.x./...x");
  EXPECT_EQ(read_as("2,4,3", "b1 a4 3"), "o:o./x./../.x");
  EXPECT_EQ(read_as("4,2,3,gravity", "441"), "o:...o/x..x");
  EXPECT_EQ(read_as("12,1,3,gravity", "12"), "o:...........x");
  EXPECT_THAT(read_as("2,4,3", "o.x./...x"), HasSubstr("row 1 has 4 cells"));
}

TEST(Notation, WorksOutTheTurn) {
  EXPECT_EQ(read_as("3,3,3", "o../.../..."), "x:o../.../...");
  EXPECT_EQ(read_as("3,3,3", "xo./.../...", Side::o), "o:xo./.../...");
  EXPECT_EQ(read_as("3,3,3", "O: xo./.../..."), "o:xo./.../...");
  EXPECT_EQ(read_as("3,3,3", "o:5"), "x:.../.o./...");
  EXPECT_EQ(read_as("3,3,3", "o:start"), "o:.../.../...");
  EXPECT_EQ(read_as("3,3,3", "xxx/oo./..o"), "o:xxx/oo./..o");
  EXPECT_THAT(read_as("3,3,3", "x../.../...", Side::x), HasSubstr("it is O's"));
  EXPECT_THAT(read_as("3,3,3", "xxx/oo./..o", Side::x), HasSubstr("it has lost"));
  EXPECT_THAT(read_as("3,3,3", "o:5", Side::x), HasSubstr("drop one"));
}

TEST(Notation, NamesWhatIsWrong) {
  struct Case {
    const char* game;
    std::string text;
    const char* message;
  };
  for (const auto& [game, text, message] : std::vector<Case>{
           {"3,3,3", "xo./.x../..o", "row 2 has 4 cells, but the game 3,3,3 has 3 columns"},
           {"3,3,3", "xo./.x.", "2 rows"},
           {"3,3,3", "xo..", "4 cells"},
           {"3,3,3", "xo./.z./...", "unknown character 'z'"},
           {"3,3,3", "xo./.\x1b./...", "'\\x1b'"},
           {"3,3,3", "xx./.../...", "counts"},
           {"3,3,3", "xxx/ooo/...", "both"},
           {"3,3,3", "xxx/oo./oo.", "moved after"},
           {"9,1,2", "xx.o.xx.o", "counts"},
           {"11,1,2", "xx.o.o.xx.o", "no last move"},
           {"3,3,2,gravity", ".../oo./xx.", "both"},
           {"4,3,3,gravity", "x.../oxo./xxxo", "counts"},
           {"4,3,3,gravity", "..../oxo./xxxo", "no last move"},
           {"3,2,3,gravity", "x../.o.", "a2 is floating"},
           {"3,3,3", "1 4 2 5 3 6", "move 6: '6' comes after the end"},
           {"3,3,3", "5 5", "b2 is already taken"},
           {"3,3,3", "d1", "a1 to c3"},
           {"3,3,3", "0", "1 to 9"},
           {"4,4,4", "573", "put spaces"},
           {"connect4", "4444444", "column 4 is full"},
           {"connect4", "d2", "falls to d1"},
           {"connect4", "32164625 11", "only in a position of one word"},
           {"3,3,3", std::string(70'000, ' '), "64 KiB"},
       }) {
    EXPECT_THAT(read_as(game, text), HasSubstr(message));
  }
}

TEST(Notation, ReadsBackWhatItPrints) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Position position(random_game(random, 60, trial % 2 == 0), trial % 3 ? Side::x : Side::o);
    for (int left = random.below(60); left > 0 && !position.is_over(); --left) {
      position = position.play(random.pick(position.moves()));
    }
    EXPECT_EQ(parse_position(position.game(), to_string(position), position.turn()), position)
        << to_string(position);
  }
}

}  // namespace
}  // namespace oxo::testing
