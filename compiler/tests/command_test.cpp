#include <gmock/gmock.h>

#include "testkit/process/process.hpp"

namespace oxo::testkit {
namespace {

using ::testing::HasSubstr;

TEST(CompileCommand, WritesAHeaderThatBuildsForTheUno) {
  const Shell shell;
  const Outcome compiled = shell.run("oxo compile --game 4,3,3 --output Oxo4x3.h");
  EXPECT_EQ(compiled.status, 0);
  EXPECT_THAT(compiled.out, ::testing::MatchesRegex(
                                "4,3,3: [0-9]+ positions, [0-9]+ corrections, [0-9]+ bytes\n"));
  EXPECT_EQ(shell.run("oxo compile --game 4,3,3").out, shell.read("Oxo4x3.h"));

  shell.write("main.cpp", R"(#include "Oxo4x3.h"
                             int main() { return Oxo::Game<Oxo::Player4x3>().reply(); })");
  const Outcome built = shell.run(
      "avr-g++ -mmcu=atmega328p -std=gnu++11 -Os -Wall -Wextra main.cpp"
      " -I '" OXO_SOURCE_DIR "/arduino/Oxo/src'");
  EXPECT_EQ(built.status, 0);
  EXPECT_EQ(built.err, "");
}

TEST(CompileCommand, ReportsAsJson) {
  EXPECT_EQ(Shell().run("oxo compile --table --json --output table.h").out,
            R"({"game":"3,3,3","positions":5478,"corrections":0,"bytes":2761})"
            "\n");
}

TEST(CompileCommand, RefusesWhatWillNotFitAndKeepsTheOldFile) {
  const Shell shell;
  shell.write("old.h", "old");
  const Outcome refused = shell.run("oxo compile --game 5,4,4 --max-bytes 100 --output old.h");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("5,4,4 will not fit"));
  EXPECT_EQ(shell.read("old.h"), "old");

  EXPECT_THAT(shell.run("oxo compile --game connect4 --max-bytes 30").err, HasSubstr("not fit"));
  EXPECT_EQ(shell.run("oxo compile --game 6,5,4,gravity").status, 2);
  EXPECT_EQ(shell.run("oxo compile --game 6,5,4").status, 2);
  EXPECT_EQ(shell.run("oxo compile --game 4,4,4 --table").status, 2);
}

}  // namespace
}  // namespace oxo::testkit
