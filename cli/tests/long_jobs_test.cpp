// `split` and `merge`, with real GNU parallel.

#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

// Follows the commands that oxo itself suggests, until it has concluded.
constexpr std::string_view follow_advice = R"(
  export HOME=$PWD
  oxo merge 'my run' > advice
  while grep -q parallel advice; do eval "$(tail -n 2 advice) > advice"; done
  cat advice)";

TEST_F(Oxo, LongJobSurvivesAKilledWorker) {
  out("oxo split --game 6,4,4,gravity --per-file 4 --out 'my run'");
  // The second worker gets two of its jobs, and is killed while it waits for the third.
  shell.write("worker", R"(
    [[ $2 == 2 ]] || exec oxo solve --batch < "$1" >> "$3"
    coproc { exec oxo solve --batch >> "$3"; }
    head -n 2 "$1" >&"${COPROC[1]}"
    until [[ $(wc -l < "$3") == 2 ]]; do sleep 0.05; done
    kill -KILL $COPROC_PID
    truncate -s -20 "$3"
    exit 1)");
  const auto workers = shell.run(
      "export HOME=$PWD; cd 'my run'; "
      "parallel -j 2 bash ../worker {} {#} results/{/.}.results ::: jobs/*.jobs");
  EXPECT_EQ(workers.status, 1) << "parallel counts one failed worker";

  const auto merged = shell.run("oxo merge 'my run' --status --json");
  EXPECT_THAT(merged.out, HasSubstr(R"("done":false)"));
  EXPECT_THAT(merged.out, HasSubstr(R"("missing":3,"duplicate":0,"torn":1,"foreign":0)"));
  EXPECT_THAT(merged.err, HasSubstr("1 torn result, the first at my run/results/001-00002"));
  EXPECT_THAT(out(follow_advice), HasSubstr("X to move: O wins in 12 moves"));
}

TEST_F(Oxo, LongJobProvesAFreePlacementDraw) {
  out("oxo split --game 5,5,4 --weak --plies 2 --out 'my run'");
  EXPECT_THAT(out(follow_advice), HasSubstr("X to move: draw"));
  expect_refusal("oxo split --out 'my run'", 2, "go on with `oxo merge 'my run'`");
}

TEST_F(Oxo, LongJobAdviceWorksWhereOxoIsNotOnPath) {
  EXPECT_THAT(out(R"sh(export HOME=$PWD
                     mkdir "it's here"; cp "$(type -p oxo)" "it's here"; PATH=/usr/bin:/bin
                     "it's here/oxo" split --plies 1 > advice; source <(tail -n 2 advice))sh"),
              HasSubstr("X to move: draw"));
}

TEST_F(Oxo, MergeStopsAtAContradiction) {
  out("oxo split --plies 1; cat oxo-jobs/jobs/* | oxo solve --batch > oxo-jobs/results/a");
  out("head -n 1 oxo-jobs/results/a | sed 's/\"draw\"/\"win\"/' > oxo-jobs/results/b");
  expect_refusal("oxo merge", 1, "1 contradictory result, the first at oxo-jobs/results/b:1");
}

TEST_F(Oxo, LongJobMakesABookThatTheCommandUses) {
  out("oxo split --game 5,4,4,gravity --book --plies 2 --out 'my run'");
  EXPECT_THAT(out(follow_advice), HasSubstr("opening.book"));
  EXPECT_THAT(out("oxo solve --game 5,4,4,gravity --book-file my*/opening.book --json 3"),
              HasSubstr(R"("value":"draw","plies":null,"score":0,"nodes":0,)"));
  expect_refusal("head -c -1 my*/opening.book > cut; oxo solve --book-file cut", 2, "damaged");
}

}  // namespace
}  // namespace oxo::cli
