#include <oxo/notation.hpp>

#include "cli/display/drawing.hpp"
#include "cli/tests/command_test.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::cli {
namespace {

TEST_F(Oxo, PlayGivesAnotherTryAndEndsWithItsInput) {
  const std::string game = out("oxo play --seed 1", "B2\r\nb2\nzz\n\nhelp\nhint");
  EXPECT_THAT(game, HasSubstr(" 2 |   |(X)|   |"));
  EXPECT_THAT(game, HasSubstr("b2 is already taken"));
  EXPECT_THAT(game, HasSubstr("'zz' is not a move"));
  EXPECT_THAT(game, HasSubstr("take back your last move"));
  EXPECT_THAT(game, ::testing::ContainsRegex("Try [a-c][1-3]: draw"));
  EXPECT_THAT(game, Not(HasSubstr("\033")));
}

TEST_F(Oxo, PlayExplainsALossKeepsTheScoreAndOffersARematch) {
  const std::string games = out("oxo play xx./oo./...", "a1\ny\nc3\nundo\nc3\nn\nhelp\n");
  EXPECT_THAT(games, HasSubstr(" 2 |[O]|[O]|[O]|"));
  EXPECT_THAT(games,
              HasSubstr("Move 3: X's a1 missed a win in one, and turned a win into a loss."));
  EXPECT_THAT(games, HasSubstr("Score: you 1, engine 1, drawn 0."));
  EXPECT_THAT(games, Not(HasSubstr("you 2")));
  EXPECT_THAT(games, Not(HasSubstr("show this")));
}

TEST_F(Oxo, PlayUndoesTheEnginesReplyToo) {
  const std::string game = out("oxo play", "undo\nb2\nundo\nb2\nquit\n");
  EXPECT_THAT(game, HasSubstr("no move of yours"));
  EXPECT_THAT(game, Not(HasSubstr("already taken")));
}

TEST_F(Oxo, PlayThinksAloud) {
  EXPECT_THAT(out("oxo play --first engine --think ox./o.x/x.o"),
              HasSubstr("  b2    8  X wins in 2 moves\n  c3   -9  O wins in 1 move\n"));
}

TEST_F(Oxo, PlayHasADemoAndATwoPlayerGame) {
  EXPECT_THAT(out("oxo play --demo"), HasSubstr("Draw."));
  EXPECT_EQ(out("oxo play --demo --level easy --seed 4"),
            out("oxo play --demo --level easy --seed 4"));
  EXPECT_THAT(out("oxo play --two-players", "1\n4\n2\n5\n3\n"), HasSubstr("Score: X 1, O 0"));
}

TEST(Drawing, PastesBack) {
  Random random(7);
  for (int trial = 0; trial < 300; ++trial) {
    Position position(testing::random_game(random, trial % 3 ? 40 : 400, trial % 2 == 0));
    std::optional<Move> last;
    for (int left = random.below(40); left > 0 && !position.is_over(); --left) {
      last = random.pick(position.moves());
      position = position.play(*last);
    }
    const std::string drawn = draw_board(position, last);
    EXPECT_EQ(parse_position(position.game(), drawn), position) << drawn;
  }
}

}  // namespace
}  // namespace oxo::cli
