#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

TEST_F(Oxo, BatchAnswersPastABadLine) {
  const auto outcome =
      shell.run("oxo move --batch --json --fresh", "1425\n\nxx\xff\n14253\n1524\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.lines(),
              ElementsAre(HasSubstr("c3"), HasSubstr(R"("line_number":3})"),
                          HasSubstr(R"({"error":"the game is over)"), HasSubstr("c3")));
}

TEST_F(Oxo, BatchReadsFilesAsPeopleSaveThem) {
  const std::string clean = out("oxo analyze --batch", "xo./.x./..o\nb2 a1\no:start\n");
  EXPECT_EQ(std::ranges::count(clean, '\n'), 3);
  for (const char* saved : {
           "xo./.x./..o\r\nb2 a1\r\no:start\r\n",
           "xo./.x./..o\rb2 a1\ro:start\r",
           "\uFEFFxo./.x./..o\nb2 a1\no:start\n",
           "\uFEFF\n\nxo./.x./..o\n \t\nb2 a1\n\no:start\n\n",
           "xo./.x./..o  \n b2\u00A0a1\t\no:start \n",
           "XO./.X./..O\nB2 A1\nO:START\n",
           "xo./.x./..o\nb2 a1\no:start",
       }) {
    EXPECT_EQ(out("oxo analyze --batch", saved), clean) << saved;
  }
}

TEST_F(Oxo, BatchFlushesEachAnswer) {
  for (const std::string threads : {"1", "2"}) {
    EXPECT_EQ(out("coproc oxo move --batch --threads " + threads + R"(; echo 1425 >&"${COPROC[1]}"
                  read -rt 60 move <&"${COPROC[0]}"; echo "$move")"),
              "c3\n");
  }
}

TEST_F(Oxo, BatchOnThreadsAnswersInOrder) {
  std::string input = "4444443333\n";  // While it takes its time, the other thread fills the queue.
  for (int i = 0; i < 700; ++i) input += "121212\n\n9\n12121\n";
  const auto alone = shell.run("oxo solve --game connect4 --no-book --batch", input);
  const auto together = shell.run("oxo solve --game connect4 --no-book --batch --threads 2", input);
  EXPECT_EQ(together.lines().size(), 2101);
  EXPECT_EQ(together.lines(), alone.lines());
  EXPECT_EQ(together.status, 2);
}

TEST_F(Oxo, BatchOnThreadsEndsWhenNobodyReads) {
  EXPECT_EQ(out("yes 1425 | oxo move --batch --threads 2 | head -n 1 || :"), "c3\n");
}

TEST_F(Oxo, LongJobProofsStayApartInABatchOnThreads) {
  out(R"(oxo split --game 5,5,4 --proof --plies 2 --out run
         while cat run/jobs/*.jobs > open; do
           oxo solve --batch --threads 2 < open >> run/results/all; oxo merge run
         done)");
  EXPECT_THAT(out("oxo verify run/*.proof"), HasSubstr("draw"));
}

// The peak is read while the command waits for more input, after its last answer.
constexpr std::string_view peak_kib_of_batch = R"(
  mkfifo more
  : > answers
  cat input more | oxo solve --batch --memory 1 > answers &
  until grep -q 'has won' answers; do sleep 0.05; done
  awk '/VmHWM/ { print $2 }' /proc/$!/status
  : > more; wait; rm more answers)";

TEST_F(Oxo, BatchMemoryGrowsNeitherWithItsLinesNorWithTheirLength) {
  const auto peak = [&](std::string_view line, int times) {
    std::string input;
    for (int i = 0; i < times; ++i) input += line;
    shell.write("input", input + "\n14253\n");
    return std::stoi(out(peak_kib_of_batch));
  };
  const int usual = peak("b2 a1\n", 2'000);
  EXPECT_LT(peak("b2 a1\n", 100'000), usual + 3'000);
  EXPECT_LT(peak("xxxxxxxxxx", 3'000'000), usual + 3'000);
}

TEST_F(Oxo, BatchRefusesAnOverlongLineAndGoesOn) {
  const auto outcome = shell.run("oxo move --batch", std::string(70'000, ' ') + "5\n1425\n");
  EXPECT_THAT(outcome.lines(), ElementsAre(HasSubstr("longer than 64 KiB"), "c3"));
}

}  // namespace
}  // namespace oxo::cli
