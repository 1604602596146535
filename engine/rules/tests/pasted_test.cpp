// Positions as people paste them.

#include <gmock/gmock.h>

#include <oxo/record.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

Result<Record> pasted(const char* game, std::string_view text, Notation notation = {}) {
  return read_record(text, {parse_game(game).value(), {}, notation});
}

void expect_read(const char* game, const char* clean, std::initializer_list<const char*> texts,
                 Notation notation = {}) {
  for (const char* text : texts) {
    const auto record = pasted(game, text, notation);
    EXPECT_EQ(record ? described(record->position()) : record.error().message,
              described(position_of(game, clean)))
        << text;
  }
}

void expect_refused(const char* game, ErrorCode code, std::initializer_list<std::string_view> texts,
                    const char* words = "") {
  for (const std::string_view text : texts) {
    const auto record = pasted(game, text);
    ASSERT_FALSE(record) << text << " was read as " << to_string(record->position());
    EXPECT_EQ(record.error().code, code) << text << ": " << record.error().message;
    EXPECT_THAT(record.error().message, ::testing::HasSubstr(words)) << text;
  }
}

TEST(Pasted, Moves) {
  expect_read("gomoku", "h8 i9 j10 g7",
              {"h8i9j10g7", "H8I9J10G7", "h8_i9_j10_g7", "1. h8 i9 2. j10 g7",
               "1.h8 2.i9 3.j10 4.g7", "1) h8\n2) i9\n3) j10\n4) g7\n", "h8-i9-j10-g7",
               "h8 → i9 → j10 → g7", "['h8', 'i9', 'j10', 'g7']", "h8，i9，j10，g7。",
               "`h8 i9 j10 g7`", "(h8 i9 j10 g7)", "h8 i9 j10 g7..."});
  expect_read(
      "3,3,3", "b2 a1 c3",
      {"b2, a1, c3.", "B2, a1 ;C3", "“b2 a1 c3”", "573.", "[5, 7, 3]", "b2 a1 3.", "5-7-3"});
  expect_read("connect4", "4455",
              {"[4,4,5,5]", "\"4455\"", "4;4;5;5", "1. 4 4 2. 5 5", "4,4 5,5", "(4, 4, 5, 5)",
               "4\n4\n5\n5\n"});
  expect_read("3,3,3", "1 2", {"1,2"});
}

TEST(Pasted, ColumnLetters) {
  expect_read("connect4", "4453", {"d d e c", "D, D, E, C", "d d 5 c"});
  expect_refused("connect4", ErrorCode::illegal_move, {"d d d d d d d"}, "move 7");
  EXPECT_FALSE(pasted("connect4", "face"));
  EXPECT_FALSE(pasted("connect4", "d d h"));
  EXPECT_FALSE(pasted("3,3,3", "a b c"));
}

TEST(Pasted, Arrays) {
  expect_read("3,3,3", "x../.o./...",
              {"[[1,0,0],[0,2,0],[0,0,0]]",
               "[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  0]]",
               "[['X',None,None],[None,'O',None],[None,None,None]]",
               R"(["X",1,2,3,"O",5,6,7,8])",
               R"(["X",2,3,4,"O",6,7,8,9])",
               R"(["x","","","","o","","","",""])",
               R"([["X"," "," "],[" ","O"," "],[" "," "," "]])",
               "[1, 0, 0, 0, -1, 0, 0, 0, 0]",
               "[[ 1.  0.  0.]\n [ 0. -1. -0.]\n [ 0.  0.  0.]]",
               "array([[1, 0, 0],\n       [0, 2, 0],\n       [0, 0, 0]], dtype=int8)",
               "tensor([[[1., 0., 0.], [0., -1., 0.], [0., 0., 0.]]])",
               "board = [[1,0,0],[0,2,0],[0,0,0],];",
               "((1, 0, 0), (0, 2, 0), (0, 0, 0))",
               "{{1,0,0},{0,2,0},{0,0,0}}",
               R"(["x..", ".o.", "..."])",
               R"(["x  ", " o ", "   "])",
               "[1 0 0; 0 2 0; 0 0 0]",
               R"(["X",null,null,null,"O",null,null,null,null])",
               "[np.int64(1), 0, 0, 0, np.int64(2), 0, 0, 0, 0]",
               "['X',0,0,0,'O',0,0,0,0]",
               "[1,0,0],[0,2,0],[0,0,0]"});
  expect_read("3,3,3", ".x./.o./...", {R"([0,"X",2,3,"O",5,6,7,8])"});
  expect_read(
      "3,3,3", "start",
      {"[]", "0   |   |\n1   |   |\n2   |   |", "[0,0,0,0,0,0,0,0,0]", "[0,1,2,3,4,5,6,7,8]"});
  expect_refused("3,3,3", ErrorCode::bad_notation,
                 {"[[1,0,0],[0,2,0],[0,", "[[[[[[1,0,0,0,2,0,0,0,0]]]]]]"}, "the array is");
  expect_refused("3,3,3", ErrorCode::wrong_size,
                 {"[[1,0,0,0],[0,2,0,0],[0,0,0,0]]", "[1,0,0,0,2,0,0,0]"});
}

TEST(Pasted, Grids) {
  expect_read(
      "3,3,3", "x../.o./...",
      {"❌⬜⬜/⬜⭕⬜/⬜⬜⬜",
       "✖️➖➖\n➖⭕➖\n➖➖➖",
       "x.. .o. ...",
       "x..\t.o.\t...",
       "x../.0./...",
       "100/020/000",
       "100020000",
       "1 0 0\n0 -1 0\n0 0 0",
       "\"x../.o./...\".",
       "```text\nx..\n.o.\n...\n```",
       "x  / o /   ",
       "x\t\t\n\to\t\n\t\t\n",
       "x;;\n;o;\n;;",
       "[x][ ][ ]\n[ ][o][ ]\n[ ][ ][ ]",
       "X | 2 | 3\n--+---+--\n4 | O | 6\n--+---+--\n7 | 8 | 9",
       "X|8|9\n4|O|6\n1|2|3",
       "  0 1 2\n0 X . .\n1 . O .\n2 . . .",
       "  0 1 2\n0 1 0 0\n1 0 2 0\n2 0 0 0",
       "   1   2   3\nA  X |   |  \n  ---+---+---\nB    | O |  \n  ---+---+---\nC    |   |  ",
       "0  X |   |\n1    | O |\n2    |   |",
       "x . .\n-----\n. o .\n-----\n. . .",
       "3 x . . 3\n2 . o . 2\n1 . . . 1",
       "x..\\n.o.\\n...",
       "B . .\n. W .\n. . .",
       "● + +\n+ ○ +\n+ + +",
       "х../.о./...",
       "x,b,b,b,o,b,b,b,b,positive"});
  expect_read("3,3,3", "xo./.x./..o", {"x0./.x./..0"});
  expect_read("3,3,3", "xo./..x/o..", {"xo /  x/o  "});
  expect_read("3,3,3", ".xo/.../...", {"0 1 2\n0 0 0\n0 0 0", "0 1 2\n0 1 2\n0 0 0\n0 0 0"});
  expect_read("3,3,3", "xox/oxo/oxo", {"x0x/0x0/0x0"});
  expect_read("5,3,4,gravity", "22334",
              {".....\n.22..\n.111.", "...../.YY../.RRR.", "...../.BB../.RRR.", "ooooo/oyyoo/orrro",
               "⚪⚪⚪⚪⚪\n⚪🟡🟡⚪⚪\n⚪🔴🔴🔴⚪", "1️⃣2️⃣3️⃣4️⃣5️⃣\n⚫⚫⚫⚫⚫\n⚫🔵🔵⚫⚫\n⚫🔴🔴🔴⚫",
               " 0 1 2 3 4\n| | | | | |\n| |O|O| | |\n| |X|X|X| |\n-----------",
               "- - - - -\n- O O - -\n- X X X -\n=========\n1 2 3 4 5", "-----\n-22--\n-111-"});
  expect_read("3,2,3,gravity", "start", {"  a b c\n2  , , \n1  , , "});
  expect_read("5,3,4,gravity", "3", {".....\n.....\n..1.."});
}

TEST(Pasted, Links) {
  expect_read(
      "connect4", "4453",
      {"https://connect4.gamesolver.org/?pos=4453", "connect4.gamesolver.org/en/?pos=4453.",
       "http://127.0.0.1:8000/#v=1&game=7%2C6%2C4%2Cgravity&start=44&moves=e1,c1,c2&undone=1"});
  expect_read("3,3,3", "o:x../.o./...",
              {"(https://example.org/oxo/#v=1&view=tree&start=o:x../.o./...)."});
  EXPECT_EQ(read_record("#v=1&game=4,4,3&moves=b2")->position(), position_of("4,4,3", "b2"));
  expect_refused("gomoku", ErrorCode::wrong_size, {"https://connect4.gamesolver.org/?pos=4453"});
  expect_refused("3,3,3", ErrorCode::newer_format, {"#v=2&moves=b2"});
  expect_refused("3,3,3", ErrorCode::bad_notation,
                 {"https://example.org/?pos=5", "#v=1&start=%23v=1", "#v=1&undone=1"});
}

TEST(Pasted, AConventionIsNeverGuessed) {
  const std::initializer_list<const char*> pairs{"12,3 11,4", "12,3\n11,4\n", "(12, 3), (11, 4)",
                                                 "[[12,3],[11,4]]", "12,3;11,4"};
  for (const char* text : pairs) expect_refused("gomoku", ErrorCode::needs_xy, {text, "7,7"});
  expect_read("gomoku", "m12 l11", pairs, Notation::xy);

  const std::initializer_list<const char*> from_zero{"0 3 0 2", "0302", "[0, 3, 0, 2]"};
  for (const char* text : from_zero) expect_refused("connect4", ErrorCode::needs_columns0, {text});
  expect_read("connect4", "1413", from_zero, Notation::columns0);

  const std::initializer_list<const char*> by_column{
      "b,b,b,x,o,b,b,b,b,b,b,b,win", "b,b,b,x,o,b,b,b,b,b,b,b", "[[0,0,0],[1,2,0],[0,0,0],[0,0,0]]",
      "[[],[1,2],[],[]]"};
  for (const char* text : by_column)
    expect_refused("4,3,3,gravity", ErrorCode::needs_by_column, {text});
  expect_read("4,3,3,gravity", "22", by_column, Notation::by_column);
  expect_refused("4,3,3,gravity", ErrorCode::needs_by_column, {"b,b,b,b,b,b,b,b,b,x,b,b"},
                 "could be listed");
}

TEST(Pasted, MoveNumbersTimesAndResultsAreNoStones) {
  expect_read("gomoku", "h8 h9 i8",
              {"1 h8 2 h9 3 i8", "1 h8 h9\n2 i8", "1. h8 h9 2. i8 1-0", "h8 h9 i8 *"});
  expect_read("3,3,3", "b2 a1", {"1 b2 2 a1"});
  expect_read("connect4", "4455", {"4 4 5 5 0-1", "4 4\n5 5"});
  expect_read("gomoku", "h8 i8 h7", {"113 114 128", "[113, 114,\n 128]"});
  expect_refused("gomoku", ErrorCode::bad_notation, {"h8 12 h9 31", "h8 h9 40", "5 h8 6 h9"},
                 "may be a time");
  expect_refused("connect4", ErrorCode::bad_notation, {"d1 3 d2 5"}, "may be a time");
  expect_refused("connect4", ErrorCode::bad_notation, {"1 4\n2 4\n3 5"}, "moves or their numbers");
  expect_refused("gomoku", ErrorCode::bad_notation,
                 {"8,10,120\n11,4,31", "8,10,120 11,4,31", "15\n15\n2\n7 7\n6 7", "113 40\n114 95"},
                 "come in groups");
  EXPECT_FALSE(pasted("gomoku", "8,10,1\n11,4,2", Notation::xy));
}

TEST(Pasted, AnOptionIsNamedOnlyIfItFits) {
  expect_refused("gomoku", ErrorCode::bad_notation, {"8,8; 7,8", "15,3 2,2"},
                 "these pairs seem to");
  expect_refused("gomoku", ErrorCode::bad_notation, {"0,0, 0,-1", "0,0, 1,0, 2,2"}, "centre");
  expect_refused("gomoku", ErrorCode::needs_xy, {"7 7\n6 7"});
  expect_refused("connect4", ErrorCode::illegal_move, {"0 7 3"});
  expect_refused("3,3,3", ErrorCode::bad_notation, {"x(1,1) o(0,0) x(2,2) o(1,0)"}, "coordinates");
  expect_refused(
      "3,3,3", ErrorCode::bad_notation,
      {"x..\n...\n...\n\nxo.\n...\n...", "x../.../...\nxo./.../...", "x........\nxo......."},
      "several boards");
}

TEST(Pasted, TablesAndPlanes) {
  expect_read(
      "3,3,3", "o../.../.xx",
      {"|a|b|c|\n|:-:|:--|--:|\n|O| | |\n| | | |\n| |X|X|",
       "| | | |\n|-|--|-|\n|O| | |\n| | | |\n| |X|X|",
       "   |   |\n O |   |\n___|___|___\n   |   |\n   |   |\n___|___|___\n   |   |\n   | X | X\n   "
       "|   |",
       "_O_|___|___\n___|___|___\n   | X | X ",
       "[[[0 1] [0 0] [0 0]]\n [[0 0] [0 0] [0 0]]\n [[0 0] [1 0] [1 0]]]",
       "[[[0,0,0],[0,0,0],[0,1,1]],[[1,0,0],[0,0,0],[0,0,0]]]", "[[[[2,0,0],[0,0,0],[0,1,1]]]]",
       "[array([2, 0, 0]), array([0, 0, 0]), array([0, 1, 1])]"});
  expect_refused("3,3,3", ErrorCode::bad_notation,
                 {"[[[1,0,0],[0,0,0],[0,0,0]],[[1,2,0],[0,0,0],[0,0,0]]]"}, "3 dimensions");
  expect_refused("3,3,3", ErrorCode::bad_notation,
                 {"[[[[[1,0,0,0,2,0,0,0,0]]]]]", "( ((((1,0,0,0,2,0,0,0,0)))))"}, "4 deep");
}

TEST(Pasted, WordsBesideABoardAreHeededOrRefused) {
  expect_read("3,3,3", "xo./.../...",
              {"Round three\nAnn has X\n\nxo.\n...\n...", "xo.\n...\n...\nX to move",
               R"({"board": [1,2,0,0,0,0,0,0,0], "mark": 1, "step": 2})"});
  expect_read("3,3,3", "o:xo./.../...",
              {"O to move\nxo.\n...\n...", "xo.\n...\n...\nIt is O's turn.",
               "O to play: [[1,2,0],[0,0,0],[0,0,0]]", "[[1,2,0],[0,0,0],[0,0,0]] # next: o",
               "{'mark': 2, 'board': [1,2,0,0,0,0,0,0,0]}"});
  expect_refused("3,3,3", ErrorCode::bad_notation,
                 {"Your move\nxo.\n...\n...", "O went first\nxo.\n...\n...",
                  "xo.\n...\n...\nand also b2", "Player 1 has O\nxo.\n...\n..."},
                 "cannot tell");
  expect_refused("3,3,3", ErrorCode::bad_notation,
                 {"[[1,2,0],[0,0,0],[0,0,0]], 2", "([[1,2,0],[0,0,0],[0,0,0]], 2)",
                  R"({"board": [1,2,0,0,0,0,0,0,0], "player": -1})"},
                 "the board alone");
}

TEST(Pasted, NonsenseIsRefusedWithItsCause) {
  expect_refused("3,3,3", ErrorCode::bad_notation, {"xo/ x/o"}, "write . for an empty cell");
  expect_refused("3,3,3", ErrorCode::bad_notation, {"x☃./.../..."}, "'☃'");
  expect_refused("3,3,3", ErrorCode::bad_notation, {"\xff\xfex"}, "not UTF-8");
  expect_refused("3,3,3", ErrorCode::bad_notation, {"0 1 2\n. . .\n. x .", "x.5/.../..o"},
                 "does not go with");
  expect_refused("connect4", ErrorCode::bad_notation,
                 {R"(["a_cyan", "c_magenta", "a_cyan", "g_magenta", "a_cyan", "c_magenta"])"},
                 "in any form that oxo reads");
  expect_refused("3,3,3", ErrorCode::game_over, {"123456789"});
  expect_refused("connect4", ErrorCode::bad_notation, {"[4,-1]", "4.5", "[1. 2. 3.]"});
}

}  // namespace
}  // namespace oxo::testing
