// What users have stored must open for ever. The files in stored/ are of each released format: add
// to them, and never change one.

#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

class VersionOne : public Oxo {
 protected:
  void SetUp() override { out("cp -r '" OXO_SOURCE_DIR "/cli/tests/stored/1/.' ."); }
};

TEST_F(VersionOne, ProofsVerify) {
  EXPECT_THAT(out("oxo verify draw.proof"), HasSubstr("game 5,5,4.\nX to move: draw"));
  EXPECT_THAT(out("oxo verify win.proof"), HasSubstr("game 6,5,4.\nX to move: X wins"));
}

TEST_F(VersionOne, ABookAnswersWithoutASearch) {
  EXPECT_THAT(out("oxo solve --game 5,4,4,gravity --book-file opening.book --json 3"),
              HasSubstr(R"("value":"draw","plies":null,"score":0,"nodes":0,)"));
}

TEST_F(Oxo, AStoredBookOfVersionTwoAnswersWithoutASearch) {
  EXPECT_THAT(out("oxo solve --game 5,4,4,gravity --json 3 --book-file '" OXO_SOURCE_DIR
                  "/cli/tests/stored/2/opening.book'"),
              HasSubstr(R"("value":"draw","plies":null,"score":0,"nodes":0,)"));
}

TEST_F(VersionOne, ALedgerShowsItsValueAndItsJobsCanBeRedone) {
  EXPECT_THAT(out("oxo ledger value.ledger"), HasSubstr("game 5,5,4.\nX to move: draw"));
  EXPECT_THAT(out("oxo ledger value.ledger --redo 3"), HasSubstr("X cannot win"));
}

TEST_F(Oxo, AStoredProofOfVersionTwoVerifies) {
  EXPECT_THAT(out("oxo verify '" OXO_SOURCE_DIR "/cli/tests/stored/2/no-win.proof'"),
              HasSubstr("game 5,5,4.\nX to move: X cannot win"));
}

TEST_F(VersionOne, AHalfDoneProofGoesOnWithTheStepsThatItHas) {
  EXPECT_THAT(out("oxo merge proved --json"), HasSubstr(R"("done":false,"answered":3,)"));
  out("bash proved/run.sh --oxo $(type -p oxo)");
  EXPECT_THAT(out("oxo verify proved/value.proof"), HasSubstr("game 5,5,4.\nX to move: draw"));
}

TEST_F(VersionOne, AHalfDoneJobGoesOn) {
  out("oxo solve --batch < run/jobs/001-00002.jobs > run/results/rest");
  const std::string merged = out("oxo merge run --json");
  EXPECT_THAT(merged, HasSubstr(R"("value":"win","plies":7,)"));
  EXPECT_THAT(merged, HasSubstr(R"("done":true,"answered":4,"open":0,"missing":0,)"));
}

}  // namespace
}  // namespace oxo::cli
