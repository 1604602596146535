#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

TEST_F(Oxo, ReviewListsBothSidesMistakesInAnyForm) {
  const std::string json = out("oxo review --json a3 a2 b3 b2 a1");
  EXPECT_THAT(json, HasSubstr(R"({"ply":2,"side":"o","move":"a2","from":"draw","to":"loss",)"
                              R"("better":["b2"],"reason":"a2 lets X play b2)"));
  EXPECT_THAT(json, HasSubstr(R"({"ply":5,"side":"x","move":"a1","from":"win","to":"loss",)"));
  EXPECT_EQ(out("oxo review --json '1, 4, 2, 5, 7'"), json);
  out("oxo play --two-players", "a3\na2\nb3\nb2\na1\nsave game.sgf\n");
  EXPECT_EQ(out("oxo review --json --file game.sgf"), json);
  expect_refusal("oxo review xo./.../...", 2, "give the game as a list of moves");
}

TEST_F(Oxo, ExplainDrawsItsReason) {
  EXPECT_THAT(out("oxo explain --game connect4 --move 1 445"),
              HasSubstr(" 1 | O1  | [*] |[X2] | [X] | [X] | [*] |     |"));
  expect_refusal("oxo explain --move b2 b2", 2, "b2 is already taken");
}

TEST_F(Oxo, PlayExplainsAMoveAndReviewsMidway) {
  const std::string game =
      out("oxo play --two-players", "review\na1\nwhy a2\nwhy z9\na2\nreview\n");
  EXPECT_THAT(game, HasSubstr("There is no move to review yet."));
  EXPECT_THAT(game, HasSubstr("With a2: X wins in 3 moves."));
  EXPECT_THAT(game, HasSubstr("Move 1: O's a2 turned a draw into a loss."));
}

TEST_F(Oxo, PuzzleKeepsItsSolutionUntilItIsFound) {
  const std::string puzzle = "oxo puzzle --game connect4 --moves 3 --seed 7";
  EXPECT_THAT(out(puzzle), Not(HasSubstr("d5")));
  EXPECT_THAT(out(puzzle + " --json"), HasSubstr(R"("turn":"x","solution":"d5","plies":5)"));
  const std::string played = out(puzzle + " --play", "1\n4\n3\n3\n6\n");
  EXPECT_THAT(played, HasSubstr("Try another."));
  EXPECT_THAT(played, HasSubstr("Solved!"));
}

TEST_F(Oxo, PracticeStopsTheFirstMistakeAndGoesOn) {
  const std::string game = out("oxo practice --game connect4 --seed 1", "1\n9\n4\nquit\n");
  EXPECT_THAT(game, HasSubstr("Can you win as X?"));
  EXPECT_THAT(game, HasSubstr("That loses. With a1, O wins in 20 moves."));
  EXPECT_THAT(game, HasSubstr("Yes: d1 keeps the win. O answers"));
  EXPECT_THAT(game, HasSubstr("You played 0 moves without a mistake."));
  expect_refusal("oxo practice --game gomoku --time 0.05", 2, "solved quickly");
}

TEST_F(Oxo, TestingPlayIsPerfectPlay) {
  EXPECT_THAT(out("oxo move --game connect4 --testing 44444"), ::testing::AnyOf("b1\n", "f1\n"));
  EXPECT_EQ(out("oxo move --testing .x./.o./oxx"), "c3\n");
  expect_refusal("oxo move --testing --level 3", 2, "only the perfect level");
}

TEST_F(Oxo, VerifyWalksAProof) {
  out("oxo solve --game 4,4,4 --weak --proof 444.proof");
  EXPECT_THAT(out("oxo verify 444.proof --walk start"), HasSubstr("and then the pairs"));
  EXPECT_THAT(out("oxo verify 444.proof --walk start --json"),
              HasSubstr(R"("owner":"o","goal":"draw")"));
  expect_refusal("oxo verify 444.proof --walk z9", 2, "z9");
}

TEST_F(Oxo, TreeSavesAStepOrAnExercise) {
  const std::string tree = "oxo tree ox./o.x/x.o --svg - ";
  EXPECT_THAT(out(tree + "--alpha-beta"), HasSubstr(">cut<"));
  EXPECT_THAT(out(tree), Not(HasSubstr(">cut<")));
  EXPECT_THAT(out(tree), HasSubstr(">+10<"));
  EXPECT_THAT(out(tree + "--blank"), Not(HasSubstr(">+10<")));
  EXPECT_THAT(out(tree + "--step 1"), Not(HasSubstr(">+10<")));
  EXPECT_EQ(out("oxo tree ox./o.x/x.o --svg tree.svg && cat tree.svg"), out(tree));
}

TEST_F(Oxo, ABatchVariesItsChoicesWhenAsked) {
  const std::string batch = "yes 44 | head -20 | oxo move --game connect4 --batch --level 2 ";
  EXPECT_EQ(std::stoi(out(batch + "| sort -u | wc -l")), 1);
  EXPECT_GT(std::stoi(out(batch + "--vary --seed 1 | sort -u | wc -l")), 2);
  EXPECT_EQ(out(batch + "--vary --seed 1"), out(batch + "--vary --seed 1 --threads 2"));
}

}  // namespace
}  // namespace oxo::cli
