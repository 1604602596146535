// Bad arguments.

#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

TEST_F(Oxo, RefusesBadInputInOneLine) {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"solve xo../.x./...", "for another size pass --game"},
           {"solve -x-/---/---", "put -- before it"},
           {"solve --x/---/---", "put -- before it"},
           {"solve --game 30,3,3", "sides from 1 to 20"},
           {"solve --memory 999999999", "pass a smaller --memory"},
           {"solve --memory 0", "--memory"},
           {"solve --time nan", "--time"},
           {"solve --threads -1", "--threads"},
           {"solve --batch b2", "only one of"},
           {"solve --game connect4 --proof p", "free-placement games only"},
           {"solve --game 5,5,3,exact --proof p", "a row longer than 3 wins too"},
           {"split --game 5,5,3,exact", "a row longer than 3 wins too"},
           {"split --game 5,5,3,exact --book", "a row longer than 3 wins too"},
           {"compile --game 4,4,3,exact", "a row longer than 3 wins too"},
           {"solve --batch --proof p", "one position"},
           {"solve --frobnicate", "see `oxo solve --help`"},
           {"solve --book-file missing", "cannot read missing"},
           {"solve --book-file .script", "not an opening book"},
           {"move xxx/oo./...", "the game is over"},
           {"play --level grandmaster", "easy, medium, hard or perfect"},
           {"count --game 5,5,4 --memory 1", "--plies"},
           {"merge nowhere", "no nowhere/plan.json; name the folder"},
           {"slove", "not a command"},
           {"slove --help", "not a command"},
       }) {
    expect_refusal("oxo " + arguments, 2, message);
  }
}

TEST_F(Oxo, IsOneProgramThatWorksWhenCopiedAlone) {
  out("cp \"$(command -v oxo)\" copy; cp '" OXO_SOURCE_DIR "/docs/images/see-board.png' board.png");
  EXPECT_EQ(out("./copy see board.png"), out("oxo see board.png"));
  expect_refusal("./copy serve", 1, "the page is not built");
}

}  // namespace
}  // namespace oxo::cli
