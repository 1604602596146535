#include <gtest/gtest.h>

#include <set>

#include "engine/search/placement/prover/prover.hpp"
#include "engine/search/placement/tests/harness.hpp"
#include "engine/verify/verify.hpp"

namespace oxo::testing {
namespace {

using placement::prover_techniques;
using placement::Techniques;

/// The first `count` techniques. Each builds on earlier ones, so this brings them in one by one.
Techniques first_techniques(std::size_t count) {
  Techniques techniques;
  for (std::size_t i = 0; i < prover_techniques.size(); ++i) {
    techniques.*prover_techniques[i].enabled = i < count;
  }
  return techniques;
}

/// Holds the value to `score` and the proof to the checker, and returns the nodes that it took.
std::uint64_t check_proof(const Position& position, int score, const Techniques& techniques) {
  Workspace space(1 << 16);
  const auto proof = placement::prove(position, space.resources(), space.budget, techniques);
  EXPECT_EQ(proof->value, value_of(score)) << described(position);
  const auto theorem = verify::check(proof->bytes);
  EXPECT_TRUE(theorem) << described(position) << ": " << theorem.error().message;
  return space.budget.nodes();
}

TEST(Techniques, EachKeepsTheReferenceValue) {
  for_small_positions(5, 400, [](const Position& position, int score) {
    for (std::size_t count = 0; count <= prover_techniques.size(); ++count) {
      check_proof(position, score, first_techniques(count));
    }
  });
}

// The distance search, which is held to the reference, stands in for it where every rule is busy.
TEST(Techniques, EachIsUsedAndKeepsTheValueOfOpenPositions) {
  Random random(6);
  std::array<std::uint64_t, prover_techniques.size()> nodes{};  // All but the last, hunts.
  for (int i = 0; i < 40; ++i) {
    const Position position = i % 2 == 0 ? opening(random, 5, 5, 4, 3 + random.below(6))
                                         : opening(random, 8, 6, 5, 17 + random.below(6));
    const search::Bounds bounds = solved(position, search::value_window, {.prover = false});
    const int score = bounds.lower > 0 ? bounds.lower : bounds.upper;
    for (std::size_t count = 1; count < nodes.size(); ++count) {
      nodes[count] += check_proof(position, score, first_techniques(count));
    }
  }
  EXPECT_EQ(std::set(nodes.begin(), nodes.end()).size(), nodes.size())
      << ::testing::PrintToString(nodes);
}

TEST(Techniques, AHuntFindsAShortWinThatTheWholeSearchPassesBy) {
  const Position position =
      position_of("11,11,5",
                  ".........../.........../....xx...../.........../...o.oxo.../...o.xo..../"
                  ".........../....xx...../.........../.........../...........");
  for (const bool hunts : {false, true}) {
    const Workspace space;
    const Limits limits{.nodes = 10'000};
    search::Budget budget(limits);
    EXPECT_EQ(placement::prove(position, space.resources(), budget, {.hunts = hunts})->value,
              hunts ? Value::win : Value::unknown);
  }
}

// Small positions are settled before a hunt's turn comes, so these are started directly.
TEST(Techniques, AHuntIsRightWheneverItAnswers) {
  using placement::Narrow;
  using placement::Outcome;
  std::array<int, 3> outcomes{};
  for_small_positions(7, 600, [&](const Position& position, int score) {
    const placement::Board<Narrow> board(position.game());
    const placement::State<Narrow> state(board, position);
    if (state.mover.threats.any()) return;
    Workspace space(1 << 16);
    placement::Journal journal(position.game(), 0);
    placement::Prover<Narrow> prover(board, space.pages.bytes(), journal, {});
    search::Meter meter(space.budget, 0, 1000);
    for (int effort = 1; effort < 40; effort += 3) {
      const Outcome outcome =
          prover.decide(state, placement::Attacker::waiter, effort, meter).outcome;
      ++outcomes[static_cast<int>(outcome)];
      ASSERT_NE(outcome, score < 0 ? Outcome::fails : Outcome::wins) << described(position);
    }
  });
  EXPECT_GT(std::ranges::min(outcomes), 0);
}

}  // namespace
}  // namespace oxo::testing
