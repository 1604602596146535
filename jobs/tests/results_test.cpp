#include <gtest/gtest.h>

#include "jobs/tests/workers.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::jobs {
namespace {

class ResultsTest : public ::testing::Test {
 protected:
  Plan plan{testing::position_of("4,3,3"), Goal::distance, 2};
  Results results{plan};
  search::Searcher solver = small_solver();
  Job job = next_round(plan, results)->jobs.at(0);
  std::string line = result_line(solver, job);
};

TEST_F(ResultsTest, CountsADuplicateOnce) {
  results.read("\uFEFF" + line + " ", "a:1");
  results.read("", "a:2");
  results.read(line, "a:3");
  EXPECT_EQ(results.count(), 1);
  EXPECT_EQ(results.duplicate.first_place, "a:3");
  EXPECT_EQ(results.torn.count, 0);
}

TEST_F(ResultsTest, BelievesNoPartOfATornLine) {
  for (std::size_t size = 1; size < line.size(); ++size) results.read(line.substr(0, size), "a");
  EXPECT_EQ(results.torn.count, line.size() - 1);
  EXPECT_EQ(results.count(), 0);
}

TEST_F(ResultsTest, KeepsAResultThatWasAppendedToATornLine) {
  results.read(line.substr(0, 50) + line, "a");
  EXPECT_EQ(results.torn.count, 1);
  EXPECT_TRUE(results.has_result(job.id));
}

TEST_F(ResultsTest, SetsForeignLinesAside) {
  const Plan other{testing::position_of("4,3,3", "a1")};
  results.read(result_line(solver, other.job(job.position, job.window)), "a:1");
  results.read(R"({"error":"...","line_number":1})", "a:2");
  results.read(R"({"oxo_result":0})", "a:3");
  results.read(to_line(job), "a:4");
  EXPECT_EQ(results.foreign.count, 4);
  EXPECT_EQ(results.count(), 0);
}

TEST_F(ResultsTest, TellsALaterVersionFromAForeignLine) {
  results.read(R"({"oxo_result":3})", "a:1");
  EXPECT_EQ(results.newer.count, 1);
  EXPECT_EQ(results.foreign.count, 0);
}

TEST_F(ResultsTest, BelievesNoImpossibleEffort) {
  for (const std::string field : {"\"seconds\":", "\"nodes\":"}) {
    for (const char* amount : {"-1e300", "1e300", "-1", "\"many\""}) {
      const std::size_t start = line.find(field) + field.size();
      results.read(std::string(line).replace(start, line.find(',', start) - start, amount), "a");
    }
  }
  EXPECT_EQ(results.foreign.count, 8);
  EXPECT_EQ(results.seconds(), 0);
}

TEST_F(ResultsTest, NamesBothOfTwoResultsThatDisagree) {
  results.read(line, "a:1");
  ASSERT_NE(results.about(job.position).bounds, (search::Bounds{0, 0}));
  results.read(to_line(JobResult{job, {0, 0}}), "b:1");
  EXPECT_EQ(results.contradictory.first_place, "b:1, with a:1");
}

TEST_F(ResultsTest, NoticesAnEditedValue) {
  line.replace(line.find("\"win\""), 5, "\"loss\"");
  results.read(line, "a:1");
  EXPECT_EQ(results.contradictory.first_place, "a:1, with itself");
}

// Files of format 1 must open for ever.
TEST(JobFormat, ReadsVersionOne) {
  const Plan plan = parse_plan(R"({"oxo_plan":1,"goal":"value","game":"3,3,3","turn":"x",)"
                               R"("position":"ox./o.x/x.o","plies":0,"slow_nodes":9,)"
                               R"("jobs_per_file":16})")
                        .value();
  Results results(plan);
  results.read(R"({"oxo_result":1,"id":"95ffcf2835b2683a","game":"3,3,3",)"
               R"("position":"oox/x../.xo","turn":"x","result":null,"value":"win","plies":null,)"
               R"("nodes":2,"seconds":2.2121e-05,"window":[0,1],"bounds":[1,3]})",
               "a:1");
  EXPECT_EQ(next_round(plan, results)->evaluation.value, Value::win);
}

}  // namespace
}  // namespace oxo::jobs
