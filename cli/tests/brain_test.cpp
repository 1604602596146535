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

  std::string messages;

 private:
  Brain brain_{1, {}, [this](std::string_view lines) { (messages += lines) += '\n'; }, 1};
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

TEST_F(Protocol, NeverAnswersInfo) {
  EXPECT_EQ(say("INFO;INFO rule many;INFO max_node -1;INFO " + std::string(max_text_bytes, 'x')),
            "");
}

// Black's 7,7 would make two fours, and win at once in gomoku.
constexpr std::string_view two_fours =
    "4,7,1;3,7,2;5,7,1;7,3,2;6,7,1;0,0,2;7,4,1;0,2,2;7,5,1;0,4,2;7,6,1;0,6,2;DONE";

TEST_F(Protocol, PlaysRenjuByEitherManagersNumberForIt) {
  const std::string board = "BOARD;" + std::string(two_fours);
  EXPECT_EQ(say("START 15;" + board), "OK;7,7");
  EXPECT_THAT(say("INFO rule 4;" + board),
              testing::AllOf(MatchesRegex("[0-9]+,[0-9]+"), Not("7,7")));
  EXPECT_EQ(say("START 15 15;INFO rule 2;YX" + board + ";YXSHOWFORBID"), "OK;FORBID 0707.");
  EXPECT_EQ(say("INFO rule 0;YXSHOWFORBID"), "FORBID .");
}

TEST_F(Protocol, KnowsItsColourAfterItsOwnMove) {
  say("START 15 15;INFO rule 2;BOARD;5,7,2;0,0,1;6,7,2;0,1,1;7,5,2;0,2,1;7,6,2;0,3,1;14,14,2;DONE");
  EXPECT_EQ(say("TAKEBACK 0,4;TAKEBACK 14,14;YXSHOWFORBID"), "OK;OK;FORBID 0707.");
}

TEST_F(Protocol, ShowsTheBestMovesAsYixinBoardNamesThem) {
  EXPECT_THAT(say("yxshowinfo"), StartsWith("MESSAGE INFO MAX_THREAD_NUM"));
  EXPECT_EQ(say("start 15 15;yxboard;0,1,2;0,2,2;0,3,2;0,4,2;0,0,1;done;yxnbest 1"), "OK;0,5");
  EXPECT_THAT(messages, HasSubstr("MESSAGE REALTIME BEST 0,5\n"));
  EXPECT_THAT(messages, HasSubstr("line f15"));
  say("yxboard;7,7,2;done;yxnbest 3");
  EXPECT_THAT(messages, testing::ContainsRegex(R"(MESSAGE \(3\) depth 1, value [0-9]+%, nodes)"));
  EXPECT_EQ(say("yxquerydatabaseall;7,7;done;yxhashclear;yxstop"), "");
}

TEST_F(Protocol, PlaysEachStageOfSwap2) {
  EXPECT_THAT(say("START 15;SWAP2BOARD;DONE"), MatchesRegex("OK;([0-9]+,[0-9]+ ?){3}"));
  EXPECT_EQ(say("SWAP2BOARD;7,7;0,0;8,8;DONE"), "SWAP");
  EXPECT_THAT(say("SWAP2BOARD;0,0;7,7;14,0;DONE"), MatchesRegex("[0-9]+,[0-9]+"));
  EXPECT_EQ(say("SWAP2BOARD;7,7;0,0;8,8;0,14;7,8;DONE"), "SWAP");
  EXPECT_THAT(say("SWAP2BOARD;0,0;7,7;14,0;8,8;0,14;DONE"), MatchesRegex("[0-9]+,[0-9]+"));

  EXPECT_THAT(say("yxswap2step1"), MatchesRegex("(MESSAGE SWAP2 MOVE[123] [0-9]+ [0-9]+\n?){3}"));
  EXPECT_EQ(say("yxboard;7,7,2;0,0,1;8,8,2;done;yxswap2step2"), "MESSAGE SWAP2 SWAP1 YES");
  EXPECT_EQ(say("yxboard;0,0,2;7,7,1;14,0,2;8,8,1;0,14,2;done;yxswap2step3"),
            "MESSAGE SWAP2 SWAP2 NO");
}

TEST_F(Protocol, GoesOnFromSwap2WithTheColourThatItTook) {
  EXPECT_EQ(say("START 15;INFO rule 4;SWAP2BOARD;7,7;0,0;8,7;0,14;9,7;DONE"), "OK;SWAP");
  EXPECT_THAT(say("INFO max_node 20000;TURN 14,14"), testing::AnyOf("6,7", "10,7"));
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
           {"INFO timeout_turn soon;BEGIN", "ERROR INFO timeout_turn needs a whole number"},
           {"INFO rule 2;BEGIN;INFO rule 0", "ERROR oxo does not play the continuous game"},
           {"SWAP2BOARD;1,1;DONE", "ERROR swap2 has no stones, three or five"},
           {std::string(max_text_bytes + 1, 'x'), "ERROR a line is longer"},
           {"PLAY 1,1", "UNKNOWN"}}) {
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

// Unless the search were stopped, it would outlast the test's own limit by far.
constexpr std::string_view long_search = R"(
  coproc oxo brain
  exec 3<&"${COPROC[0]}" 4>&"${COPROC[1]}"
  printf 'START 15\nINFO timeout_turn 9000000\nTURN 7,7\n' >&4
  while read -r line <&3 && [[ $line != MESSAGE* ]]; do :; done
  echo "$line"
)";

TEST_F(Oxo, ReportsItsSearchAndMovesWhenStopped) {
  EXPECT_THAT(out(std::string(long_search) +
                  "printf 'YXSTOP\\n' >&4; grep -m1 -v MESSAGE <&3; echo END >&4"),
              MatchesRegex("MESSAGE depth [0-9]+, value [0-9]+%, nodes [0-9]+, line( "
                           "[a-o][0-9]+)+\n[0-9]+,[0-9]+\n"));
}

TEST_F(Oxo, EndsInMidSearchWithoutAMove) {
  EXPECT_THAT(out(std::string(long_search) + "sleep 0.5; echo END >&4; cat <&3"),
              MatchesRegex("(MESSAGE [^\n]*\n)+"));
}

}  // namespace
}  // namespace oxo::cli
