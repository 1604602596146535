#include <gtest/gtest.h>

#include "jobs/tests/workers.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::jobs {
namespace {

TEST(Rounds, ConcludeWhatTheReferenceDoes) {
  Random random(6);
  for (int trial = 0; trial < 120; ++trial) {
    const Game game = testing::random_game(random, 12, trial % 2 == 0);
    const Position root = testing::random_position(random, game, 8);
    const Plan plan{root, random.chance(50) ? Goal::value : Goal::distance, random.below(5)};
    Results results(plan);
    const Evaluation found = conclude(plan, results, random.below(3)).evaluation;

    const int score = testing::Reference().score(root);
    const Evaluation expected = search::evaluation_of({score, score}, root);
    EXPECT_EQ(found.value, expected.value) << to_line(plan);
    if (plan.goal == Goal::distance) {
      EXPECT_EQ(found.plies, expected.plies) << to_line(plan);
    }
    EXPECT_EQ(results.foreign.count + results.contradictory.count + results.duplicate.count, 0);
  }
}

TEST(Rounds, TakeOneReplyToEachAttack) {
  const Plan plan{testing::position_of("5,5,4"), Goal::value, 2};
  Results results(plan);
  EXPECT_EQ(next_round(plan, results)->jobs.size(), 6) << "5×5 has six distinct first moves";
  EXPECT_EQ(conclude(plan, results).evaluation.value, Value::draw);
  EXPECT_LE(results.count(), 9);
}

TEST(Rounds, SplitAJobThatAWorkerGaveUp) {
  const Plan plan{testing::position_of("connect4"), Goal::value, 0};
  Results results(plan);
  search::Searcher solver = small_solver();
  results.read(result_line(solver, next_round(plan, results)->jobs.at(0), {.nodes = 0}), "here");
  EXPECT_EQ(next_round(plan, results)->jobs.size(), 4);
}

}  // namespace
}  // namespace oxo::jobs
