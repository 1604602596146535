#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

// h8 is forbidden to Black. White has three on the diagonal that ends there.
const std::string trap = " --game renju f8 e5 g8 d4 h9 f6 h10 a15 ";

TEST_F(Oxo, ListsTheForbiddenCellsWhenBlackIsToMove) {
  EXPECT_THAT(out("oxo analyze --json --time 0.01" + trap), HasSubstr(R"("forbidden":["h8"])"));
  EXPECT_THAT(out("oxo analyze --json --time 0.01" + trap + "c3"), Not(HasSubstr("forbidden")));
  EXPECT_THAT(out("oxo analyze --time 0.01" + trap), HasSubstr("# are forbidden"));
}

TEST_F(Oxo, RefusesAForbiddenMoveWithItsReasonAndItsLines) {
  expect_refusal("oxo move" + trap + "h8", 2, "h8 is forbidden: it would give X two open threes");
  const std::string game = out("oxo play --two-players" + trap, "h8\nquit\n");
  EXPECT_THAT(game, HasSubstr("[X] [X] [X?]"));
  EXPECT_THAT(game, HasSubstr("two open threes, on e8-h8 and h7-h10"));
}

TEST_F(Oxo, ExplainsAWinByAForbiddenBlock) {
  const std::string reason = out("oxo explain --json --time 20 --move g7" + trap + "c3");
  EXPECT_THAT(reason, HasSubstr(R"("kind":"forbidden_block")"));
  EXPECT_THAT(
      reason,
      HasSubstr(
          "g7 makes a four on d4-h8. X may not block at h8, which would make two open threes"));
}

TEST_F(Oxo, BlamesNobodyForABlockThatWasForbidden) {
  const std::string review = out("oxo review --json --time 1" + trap + "c3 g7 a1 h8");
  EXPECT_THAT(review, HasSubstr(R"("oversights":[])"));
}

}  // namespace
}  // namespace oxo::cli
