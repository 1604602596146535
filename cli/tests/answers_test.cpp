// What `move`, `solve`, `analyze`, `count` and `bench` print.

#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

TEST_F(Oxo, SolvesInJson) {
  EXPECT_THAT(out("oxo solve --json 'ox./o.x/x.o'"),
              StartsWith(R"({"game":"3,3,3","position":"ox./o.x/x.o","turn":"x","result":null,)"
                         R"("value":"win","plies":3,"nodes":)"));
  EXPECT_THAT(out("oxo solve --json xxx/oo./..."),
              HasSubstr(R"("turn":"o","result":"x","value":"loss","plies":0,)"));
  EXPECT_THAT(out("oxo solve --json xox/xoo/oxx"),
              HasSubstr(R"("result":"draw","value":"draw","plies":null,)"));
}

TEST_F(Oxo, GivesGravityScoresOnlyWithADistance) {
  EXPECT_THAT(out("oxo solve --json --game connect4 4455"),
              HasSubstr(R"("value":"win","plies":3,"score":18,)"));
  EXPECT_THAT(out("oxo solve --json --game connect4 --weak 4455"),
              HasSubstr(R"("value":"win","plies":null,"score":null,)"));
}

TEST_F(Oxo, AnalyzesEveryMove) {
  EXPECT_THAT(out("oxo analyze --json ox./o.x/x.o"),
              HasSubstr(R"("moves":[{"move":"b2","value":"win","plies":3,"rating":8},)"));
  EXPECT_THAT(out("oxo analyze --json xxx/oo./..."), HasSubstr(R"("moves":[],"line":[])"));
  EXPECT_THAT(out("oxo analyze ox./o.x/x.o"),
              HasSubstr(" 2 |         O         | X wins in 2 moves |         X         |"));
}

TEST_F(Oxo, MarksWhatItCouldNotProve) {
  EXPECT_THAT(out("oxo move --json --game gomoku --time 0.05"), HasSubstr(R"("proved":false)"));
  EXPECT_THAT(out("oxo analyze --game gomoku --time 0.05"), HasSubstr("unproved"));
  EXPECT_EQ(out("oxo solve --game gomoku --time 0.05"), "X to move: unknown within the limits\n");
}

TEST_F(Oxo, TakesAPositionInAnyShape) {
  EXPECT_EQ(out("oxo move --json .x./.o./oxx"), "{\"move\":\"c3\",\"proved\":true}\n");
  EXPECT_EQ(out("oxo move -- -x-/-o-/oxx"), "c3\n");
  EXPECT_EQ(out("oxo move b3 --level EASY b2 b1 a1 c1"), "c3\n");
  EXPECT_EQ(out("oxo move --turn o ox./ox./..."), "a1\n");
}

TEST_F(Oxo, Counts) {
  EXPECT_THAT(out("oxo count --json"),
              HasSubstr(R"("positions":5478,"distinct":765,"games":"255168","by_ply":[1,9,72,)"));
}

// Only a change that is meant to alter a search may alter this number.
TEST_F(Oxo, BenchVisitsThePinnedNumberOfNodes) {
  EXPECT_THAT(out("oxo bench --json"), StartsWith(R"({"nodes":613780,)"));
}

TEST_F(Oxo, AnalyzesWithoutDistances) {
  EXPECT_EQ(out("echo 'ox./o.x/x.o' | oxo analyze --weak --batch"),
            "X to move: X wins; b2 wins; c3 loses; b1 loses\n");
}

TEST_F(Oxo, GivesExamplesInEachCommandsHelp) {
  for (const std::string name : {"play", "move", "solve", "analyze", "count", "verify", "split",
                                 "merge", "ledger", "compile", "see", "bot", "serve", "bench"}) {
    EXPECT_THAT(out("oxo " + name + " --help"),
                ::testing::ContainsRegex("Examples:.*\n  oxo " + name));
  }
}

}  // namespace
}  // namespace oxo::cli
