// `split --ledger` and `ledger`.

#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

class LedgerRun : public Oxo {
 protected:
  void SetUp() override { out("oxo split --game 5,5,4 --ledger --plies 2 --per-file 2 --out run"); }
};

TEST_F(LedgerRun, GivesAStrangerEachProofAgain) {
  EXPECT_THAT(out("bash run/run.sh --oxo $(type -p oxo) -- --memory 3 --threads 2"),
              HasSubstr("the workers' word"));
  EXPECT_EQ(out("find run -name '*.proof'"), "");
  EXPECT_THAT(out("oxo ledger run/value.ledger --json"),
              HasSubstr(R"("value":"draw","least":"draw","most":"draw","done":true,"trusted":7,)"));
  EXPECT_EQ(out(R"(for line in {2..8}; do oxo ledger run/value.ledger --redo $line --json; done |
                     grep -c '"same":true')"),
            "7\n");
  out("oxo ledger run/value.ledger --redo 7 --proof job.proof");
  EXPECT_THAT(out("oxo verify job.proof"), HasSubstr("X to move: X cannot win"));
  EXPECT_EQ(out("wc -c < job.proof"), out("sed -n 7p run/value.ledger | cut -d ' ' -f 7"));
}

TEST_F(LedgerRun, GoesOnFromItsPlanAndLedgerAlone) {
  const std::string jobs = out("ls run/jobs");
  out("oxo solve --batch < run/jobs/001-00001.jobs > run/results/some; oxo merge run --save");
  EXPECT_EQ(out("ls run/jobs"), jobs);
  EXPECT_THAT(out("oxo ledger run/value.ledger"), HasSubstr("not finished"));

  out("mkdir copy; cp run/{plan.json,value.ledger} copy");
  EXPECT_THAT(out("oxo merge copy --json"), HasSubstr(R"("answered":2,"open":5,)"));
  EXPECT_THAT(out("bash copy/run.sh --oxo $(type -p oxo)"), HasSubstr("X to move: draw"));
  EXPECT_EQ(out("cat copy/results/* | wc -l"), "5\n");  // One reply fails, and another is tried.
}

TEST_F(LedgerRun, ShowsWhatWasChangedInItsLedger) {
  out("bash run/run.sh --oxo $(type -p oxo); cp run/value.ledger good");
  expect_refusal("sed 3d good > bad; oxo ledger bad", 1, "does not follow from the earlier claims");
  expect_refusal("sed 3s/no-win/win/ good > bad; oxo ledger bad --redo 3", 1,
                 "line 3 of bad is false");
  EXPECT_THAT(out("sed -E '2s/.{16}$/0123456789abcdef/' good > bad; oxo ledger bad --redo 2"),
              HasSubstr("It is not the proof in the ledger"));
  expect_refusal("oxo ledger good --redo 9", 2, "line 9 of good is not a job");
  expect_refusal("oxo ledger good --proof job.proof", 2, "give its line with --redo");
  expect_refusal("oxo verify good", 2, "not a proof");
}

TEST_F(LedgerRun, NeverWritesOverALedgerThatItCannotUse) {
  out("oxo merge run; echo mine >> run/value.ledger");
  expect_refusal("oxo merge run", 2, "value.ledger: line 2: ");
  EXPECT_EQ(out("tail -n 1 run/value.ledger"), "mine\n");
  out("oxo split --ledger --out other; oxo merge other; cp other/value.ledger run");
  expect_refusal("oxo merge run", 2, "is about another position");
  expect_refusal("oxo split --out plain; oxo merge plain --save", 2, "--save needs a run of");
}

}  // namespace
}  // namespace oxo::cli
