#include <gmock/gmock.h>

#include <oxo/record.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

std::string opened(const std::string& text, const char* game = nullptr) {
  const auto record =
      read_record(text, {game != nullptr ? std::optional(*parse_game(game)) : std::nullopt});
  if (!record) return record.error().message;
  std::string moves = to_string(record->start.game()) + ' ' +
                      std::to_string(record->start.stones()) + ' ' +
                      to_string(record->start.turn());
  for (const Move move : record->moves) moves += ' ' + to_string(move);
  return moves;
}

TEST(SavedGame, GivesItsMainLine) {
  for (const char* text : {
           "(;GM[4]SZ[15];B[hh];W[ig])",
           "(;GM[4]SZ[15]XX[1]YY[a note]BC[cn];B[hh]TR[aa];W[ig];B[resign])",
           "\uFEFF (\r\n;FF[4] GM[1] SZ[15] RU[Japanese]\r\n;B[hh]\r\n;W[ig]BL[30];B[])\r\n",
           "(;GM[4];B[hh]C[not ;W[aa\\] (here) \\\\](;W[ig])(;W[aa];B[bb])) Sent (by mail)",
           "(;SZ[15]PB[Andr\xe9];B[hh]C[\x95\x5c];W[ig]C[\x83\x5d\x83\x5c end])",
           "Piskvorky 15x15, 11:11, "
           "0\n8,8,120\n9,7,0\npbrain-a.exe\npbrain-b.exe\n-1\n1,Freestyle\n",
           "\uFEFFPiskvorky 15x15, 11:11, 0\r\n8,8,120\r\n\r\n9,7,0",
       }) {
    EXPECT_EQ(opened(text), "15,15,5 0 x h8 i9") << text;
  }
  EXPECT_EQ(opened("(;SZ[15]AB[aa:ba][oo]AW[hh][ii];W[ig])"), "15,15,5 5 o i9");
  EXPECT_EQ(opened("(;SZ[15];W[hh])"), "15,15,5 0 o h8");
}

TEST(SavedGame, HasItsOwnSizeAndTheGivenRules) {
  EXPECT_EQ(opened("Piskvorky 20x19, 11:11, 0\n1,1,0", "gomoku"), "20,19,5 0 x a19");
  EXPECT_EQ(opened("(;SZ[19];B[aa])", "15,15,5,exact"), "19,19,5,exact 0 x a19");
  EXPECT_EQ(opened("(;SZ[3];B[aa])", "3,3,3"), "3,3,3 0 x a3");
  EXPECT_EQ(opened("(;SZ[15];B[aa])", "connect4"),
            "this is a game of 15,15,5, not of 7,6,4,gravity");
  EXPECT_FALSE(parse_position(*parse_game("gomoku"), "(;SZ[19];B[aa])"));
}

TEST(SavedGame, KeepsItsOwnRuleOnOverlines) {
  const std::string psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\na.zip\nb.zip\n-1\n";
  for (const char* given : {static_cast<const char*>(nullptr), "gomoku", "15,15,5,exact"}) {
    for (const std::string& text : {psq + "0,Standard1\n", std::string("(;GM[4]RU[1];B[hh])")}) {
      EXPECT_EQ(opened(text, given), "15,15,5,exact 0 x h8");
    }
  }
  EXPECT_EQ(opened(psq + "2,Freestyle15_1"), "15,15,5 0 x h8");
  EXPECT_EQ(opened("(;RU[0];B[hh])", "15,15,5,exact"),
            "this is a game of 15,15,5, not of 15,15,5,exact");
  EXPECT_THAT(opened(psq + "1,Caro", "gomoku"), ::testing::HasSubstr("caro"));
}

TEST(SavedGame, OfSeveralHasToBeChosen) {
  for (const char* text :
       {"(;B[aa])\n(;B[hh]C[)(;];W[ig])",
        "Piskvorky 15x15, 11:11, 0\n1,1,0\nPiskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0",
        "[GameType \"61,15\"]\n1. a1\n\n[GameType \"61,15\"]\n1. h8 i9"}) {
    EXPECT_EQ(read_record(text).error().code, ErrorCode::needs_game_number) << text;
    EXPECT_EQ(read_record(text, {.game_number = 2})->position(), position_of("gomoku", "h8 i9"));
    EXPECT_EQ(read_record(text, {.game_number = 3}).error().code, ErrorCode::invalid_argument);
  }
}

TEST(SavedGame, OfPlayOkOrKaggle) {
  EXPECT_EQ(opened("[Black \"a b\"]\r\n[GameType \"61,15\"]\r\n\r\n1. a1 b2 2. c3 black 3. d4 0-1"),
            "15,15,5 0 x a1 b2 c3 d4");
  const auto step = [](const char* board) {
    return std::string(R"([{"action": 0, "observation": {"board": [)") + board + "]}}, {}]";
  };
  const std::string head =
      R"({"title": "\"}", "configuration": {"columns": 3, "rows": 2, "inarow": 3}, "steps": [)";
  EXPECT_EQ(opened(head + step("0,0,0,0,0,0") + step("0,0,0,0,1,0") + step("0,2,0,0,1,0") + "]}"),
            "3,2,3,gravity 0 x b1 b2");
  EXPECT_THAT(opened(head + step("0,2,0,0,1,0") + "]}"), ::testing::HasSubstr("step 0"));
}

TEST(SavedGame, MayHaveAsManyForksAsTheLimitSays) {
  const auto forked = [](int forks) {
    return opened("(;B[hh]" + std::string(forks, '(') + std::string(forks + 1, ')'));
  };
  EXPECT_EQ(forked(10'000), "15,15,5 0 x h8");
  EXPECT_THAT(forked(10'001), ::testing::HasSubstr("over 10000 forks"));
}

TEST(SavedGame, SaysWhatIsWrong) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, const char*>>{
           {"(;SZ[15];B[hh];W[i", "cut short"},
           {"(;SZ[15];B[hh];W[ig]", "cut short"},
           {"(;SZ[15];B[hh];B[ig])", "X's second in a row"},
           {"(;SZ[15];B[hh];W[hh])", "move 2: h8 is already taken"},
           {"(;SZ[9];B[kk])", "'kk' is not on a board of 9 by 9"},
           {"(;SZ[25])", "sides from 1 to 20"},
           {"(;RU[pente])", "rules, 'pente'"},
           {"(;GM[1]SZ[19]KM[7.5];B[pd])", "of Go"},
           {"(;GM[11]SZ[11];B[aa])", "another game"},
           {"(;B[j10];W[k11i9])", "Connect6"},
           {"(;XB[hh,hg];B[aa])", "XB[hh,hg], which seems to hold stones"},
           {"(;B[hh];W[];B[aa])", "no passes"},
           {"(;B[hh]);W[aa]", "outside any game"},
           {"[Event \"a\"]\n[FEN \"h8\"]\n1. a1", "the tag 'fen'"},
           {"(;B[hh];AE[hh])", "in the middle"},
           {"(;" + std::string(20'000, '('), "10000 forks"},
           {"(;C[" + std::string(17 << 20, ' '), "16 MiB"},
           {"Piskvorky\n1,1,0", "lacks a size"},
           {"Piskvorky 15x15, 11:11, 0\n16,1,0", "'16,1,0' is not a cell"},
           {"Piskvorky 15x15, 11:11, 0\n1,1,0\n2,?,0\n3,3,0", "move 2: '2,?,0'"},
       }) {
    EXPECT_THAT(opened(text), ::testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace oxo::testing
