#include <gtest/gtest.h>

#include "jobs/tests/workers.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::jobs {
namespace {

class LedgerTest : public ::testing::Test {
 protected:
  Plan plan{testing::position_of("4,3,3"), Goal::distance, 2};
  Ledger ledger{plan};
  search::Searcher solver = small_solver();
  Job job = next_round(plan, ledger)->jobs.at(0);
  std::string line = result_line(solver, job);
};

TEST_F(LedgerTest, CountsADuplicateOnce) {
  ledger.read("\uFEFF" + line + " ", "a:1");
  ledger.read("", "a:2");
  ledger.read(line, "a:3");
  EXPECT_EQ(ledger.results(), 1);
  EXPECT_EQ(ledger.duplicate.first_place, "a:3");
  EXPECT_EQ(ledger.torn.count, 0);
}

TEST_F(LedgerTest, BelievesNoPartOfATornLine) {
  for (std::size_t size = 1; size < line.size(); ++size) ledger.read(line.substr(0, size), "a");
  EXPECT_EQ(ledger.torn.count, line.size() - 1);
  EXPECT_EQ(ledger.results(), 0);
}

TEST_F(LedgerTest, KeepsAResultThatWasAppendedToATornLine) {
  ledger.read(line.substr(0, 50) + line, "a");
  EXPECT_EQ(ledger.torn.count, 1);
  EXPECT_TRUE(ledger.has_result(job.id));
}

TEST_F(LedgerTest, SetsForeignLinesAside) {
  const Plan other{testing::position_of("4,3,3", "a1")};
  ledger.read(result_line(solver, other.job(job.position, job.window)), "a:1");
  ledger.read(R"({"error":"...","line_number":1})", "a:2");
  ledger.read(R"({"oxo_result":0})", "a:3");
  ledger.read(to_line(job), "a:4");
  EXPECT_EQ(ledger.foreign.count, 4);
  EXPECT_EQ(ledger.results(), 0);
}

TEST_F(LedgerTest, TellsALaterVersionFromAForeignLine) {
  ledger.read(R"({"oxo_result":2})", "a:1");
  EXPECT_EQ(ledger.newer.count, 1);
  EXPECT_EQ(ledger.foreign.count, 0);
}

TEST_F(LedgerTest, BelievesNoImpossibleEffort) {
  for (const std::string field : {"\"seconds\":", "\"nodes\":"}) {
    for (const char* amount : {"-1e300", "1e300", "-1", "\"many\""}) {
      const std::size_t start = line.find(field) + field.size();
      ledger.read(std::string(line).replace(start, line.find(',', start) - start, amount), "a");
    }
  }
  EXPECT_EQ(ledger.foreign.count, 8);
  EXPECT_EQ(ledger.seconds(), 0);
}

TEST_F(LedgerTest, NamesBothOfTwoResultsThatDisagree) {
  ledger.read(line, "a:1");
  ASSERT_NE(ledger.about(job.position).bounds, (search::Bounds{0, 0}));
  ledger.read(to_line(JobResult{job, {0, 0}}), "b:1");
  EXPECT_EQ(ledger.contradictory.first_place, "b:1, with a:1");
}

TEST_F(LedgerTest, NoticesAnEditedValue) {
  line.replace(line.find("\"win\""), 5, "\"loss\"");
  ledger.read(line, "a:1");
  EXPECT_EQ(ledger.contradictory.first_place, "a:1, with itself");
}

// Files of format 1 must open for ever.
TEST(JobFormat, ReadsVersionOne) {
  const Plan plan = parse_plan(R"({"oxo_plan":1,"goal":"value","game":"3,3,3","turn":"x",)"
                               R"("position":"ox./o.x/x.o","plies":0,"slow_nodes":9,)"
                               R"("jobs_per_file":16})")
                        .value();
  Ledger ledger(plan);
  ledger.read(R"({"oxo_result":1,"id":"95ffcf2835b2683a","game":"3,3,3",)"
              R"("position":"oox/x../.xo","turn":"x","result":null,"value":"win","plies":null,)"
              R"("nodes":2,"seconds":2.2121e-05,"window":[0,1],"bounds":[1,3]})",
              "a:1");
  EXPECT_EQ(next_round(plan, ledger)->evaluation.value, Value::win);
}

}  // namespace
}  // namespace oxo::jobs
