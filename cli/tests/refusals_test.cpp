// Bad arguments.

#include <fmt/core.h>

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
           {"play --level grandmaster", "easy, medium, hard, perfect or testing"},
           {"count --game 5,5,4 --memory 1", "--plies"},
           {"merge nowhere", "no nowhere/plan.json; name the folder"},
           {"slove", "not a command"},
           {"slove --help", "not a command"},
       }) {
    expect_refusal("oxo " + arguments, 2, message);
  }
}

// A name that would clear the screen, in its 7-bit and 8-bit forms, and start a line of its own.
constexpr auto set_odd_name = R"(name=$'é\e[2J\xc2\x9b2J\n\'\\n'; )";
constexpr auto odd_name_as_shown = R"(é\x1b[2J\xc2\x9b2J\x0a'\n)";

TEST_F(Oxo, ErrorsEscapeTheControlCharactersOfFileNames) {
  const std::string start = set_odd_name;
  out(start + R"(echo text > "$name.txt"; oxo split --plies 1 --out "$name.run")");
  for (const auto& [arguments, status] : std::vector<std::pair<std::string, int>>{
           {R"(verify "$name")", 2},
           {R"(verify "$name.txt")", 2},
           {R"(solve --file "$name")", 2},
           {R"(solve --book-file "$name.txt")", 2},
           {R"(see "$name.txt")", 2},
           {R"(merge "$name")", 2},
           {R"(merge --status "$name.run")", 0},
           {R"(split --out "$name.run")", 2},
           {R"(split --out "$name.txt/run")", 1},
           {R"(solve --proof "$name/proof")", 1},
           {R"(compile --output "$name/header")", 1},
           {R"(tree --svg "$name/picture")", 1},
       }) {
    const std::string script = fmt::format("{}oxo {}", start, arguments);
    expect_refusal(script, status, odd_name_as_shown);
    EXPECT_THAT(shell.read(".err"), Not(HasSubstr("\033"))) << arguments;
  }
}

TEST_F(Oxo, OutputEscapesTheControlCharactersOfFileNames) {
  const std::string start = set_odd_name;
  EXPECT_THAT(out(start + R"(oxo split --book --plies 1 --out "$name" | tee advice)"),
              Not(HasSubstr("\033")));
  EXPECT_THAT(out("source <(tail -n 1 advice)"),
              HasSubstr(std::string(odd_name_as_shown) + "/opening.book"));
  EXPECT_THAT(shell.run(start + R"(flock "$name/.running" bash "$name/run.sh")").err,
              AllOf(HasSubstr("another run.sh is at work"), Not(HasSubstr("\033"))));
  EXPECT_THAT(out("oxo play", "save a\033b/game\n"), HasSubstr(R"(cannot write a\x1bb/game)"));
}

TEST_F(Oxo, IsOneProgramThatWorksWhenCopiedAlone) {
  out("cp \"$(command -v oxo)\" copy; cp '" OXO_SOURCE_DIR "/docs/images/see-board.png' board.png");
  EXPECT_EQ(out("./copy see board.png"), out("oxo see board.png"));
  expect_refusal("./copy serve", 1, "the page is not built");
}

}  // namespace
}  // namespace oxo::cli
