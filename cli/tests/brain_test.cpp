#include "cli/brain/brain.hpp"

#include <set>

#include "base/text.hpp"
#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

using ::testing::MatchesRegex;

class Protocol : public ::testing::Test {
 protected:
  Protocol() { say("INFO max_node 300"); }

  /// The replies to some lines, with a semicolon between one and the next, either way.
  std::string say(std::string_view lines) {
    std::string replies;
    for (const std::string_view line : split(lines, ";")) {
      if (const auto reply = brain_.hear(line)) replies += (replies.empty() ? "" : ";") + *reply;
    }
    return replies;
  }

 private:
  Brain brain_{1, nullptr};
};

TEST_F(Protocol, BeginsInTheMiddle) { EXPECT_EQ(say("START 15;BEGIN"), "OK;7,7"); }

TEST_F(Protocol, CountsFromTheTopLeftOnAnOblongBoard) {
  EXPECT_EQ(say("RECTSTART 20,7;BOARD;19,0,2;19,1,2;19,2,2;19,3,2;DONE"), "OK;19,4");
}

TEST_F(Protocol, KeepsTheRuleOfExactlyFive) {
  const std::string board =
      "BOARD;0,0,1;1,0,1;2,0,1;3,0,1;5,0,1;14,0,2;14,1,2;14,2,2;14,3,2;7,7,2;DONE";
  EXPECT_EQ(say("START 15;" + board), "OK;4,0");
  EXPECT_EQ(say("INFO rule 1;" + board), "14,4");
}

TEST_F(Protocol, RefusesRenjuUntilTheRuleChanges) {
  EXPECT_THAT(say("START 15;INFO rule 4;TURN 7,7"), StartsWith("OK;ERROR oxo does not play renju"));
  EXPECT_THAT(say("INFO rule 0;TURN 7,7"), MatchesRegex("[0-9]+,[0-9]+"));
}

TEST_F(Protocol, TakesBackAndRestarts) {
  EXPECT_EQ(say("START 15;BEGIN;TAKEBACK 7,7;BEGIN;RESTART;BEGIN"), "OK;7,7;OK;7,7;OK;7,7");
}

TEST_F(Protocol, NamesEachFaultAndLosesNothing) {
  EXPECT_THAT(say("BEGIN"), HasSubstr("send START first"));
  say("START 15;BOARD;0,0,1;1,0,1;2,0,1;3,0,2;9,9,2;9,10,2;9,11,2;9,12,2;9,13,1;DONE;TAKEBACK 9,8");
  for (const auto& [lines, reply] : std::vector<std::pair<std::string, std::string>>{
           {"START 21", "ERROR a board's sides must be from 5 to 20"},
           {"RECTSTART 15", "is not width,height"},
           {"TURN 15,0", "ERROR 15,0 is off the board"},
           {"TURN -1,0", "is not x,y"},
           {"TURN 99999999999,0", "is not x,y"},
           {"TURN 0,0", "ERROR 0,0 is taken"},
           {"TAKEBACK 5,5", "has no stone"},
           {"BOARD;1,1,3;2,2,1;DONE", "must end in 1"},
           {"BOARD;1,1,1;1,1,2;DONE", "ERROR 1,1 is taken"},
           {"INFO timeout_turn soon", "ERROR INFO timeout_turn needs a whole number"},
           {std::string(max_text_bytes + 1, 'x'), "ERROR a line is longer"},
           {"SWAP2BOARD", "UNKNOWN"}}) {
    EXPECT_THAT(say(lines), HasSubstr(reply));
  }
  EXPECT_EQ(say(";INFO folder C:\\games;INFO time_left -5; turn 14 , 14 "), "9,8");
}

TEST_F(Protocol, FillsABoardWithNoTimeAtAll) {
  say("START 5;INFO timeout_turn 0");
  std::set<std::string> moves;
  for (int move = 0; move < 25; ++move) moves.insert(say("BEGIN"));
  EXPECT_EQ(moves.size(), 25);
  EXPECT_THAT(moves, ::testing::Each(MatchesRegex("[0-4],[0-4]")));
  EXPECT_EQ(say("BEGIN"), "ERROR the board is full");
}

TEST(Allowance, StaysWithinTheTurnTheMatchAndTheMemory) {
  for (const std::int64_t turn : {10, 300, 30'000}) {
    const Allowance allowance{.timeout_turn = turn, .max_memory = 70'000'000};
    EXPECT_LT(1000 * allowance.seconds_for_move(), turn);
    EXPECT_GE(2000 * allowance.seconds_for_move(), turn);
    EXPECT_LT(allowance.table_bytes(), 35'000'000);
  }
  Allowance match{.timeout_turn = 30'000, .timeout_match = 10'000};
  for (int move = 0; move < Game::max_cells / 2; ++move) match.spend(match.seconds_for_move());
  EXPECT_GT(match.time_left, 0);
  EXPECT_LT(match.time_left, 1000);
}

TEST_F(Oxo, IsABrainUnderEitherName) {
  for (const char* program : {"oxo brain", "pbrain-oxo"}) {
    EXPECT_EQ(out(program, "START 15\r\nINFO timeout_turn 0\r\nBEGIN\r\nEND\r\nABOUT\r\n"),
              "OK\n7,7\n");
    EXPECT_THAT(out(program, "ABOUT"), StartsWith(R"(name="oxo", version=")"));
  }
}

}  // namespace
}  // namespace oxo::cli
