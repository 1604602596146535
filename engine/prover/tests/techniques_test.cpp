#include <gtest/gtest.h>

#include <oxo/proof.hpp>
#include "engine/prover/search.hpp"
#include "engine/prover/tests/harness.hpp"

namespace oxo::testing {
namespace {

/// The first `count` techniques. Each builds on earlier ones, so this brings them in one by one.
Techniques first_techniques(std::size_t count) {
  Techniques techniques;
  for (std::size_t i = count; i < prover_techniques.size(); ++i) {
    techniques = techniques.without(prover_techniques[i].technique);
  }
  return techniques;
}

/// Holds the value to `score` and the proof to the checker, and returns the nodes that it took.
std::uint64_t check_proof(const Position& position, int score, Techniques techniques) {
  Workspace space(1 << 16);
  const auto proof = prover::prove(position, space.resources(), space.budget, techniques);
  EXPECT_EQ(proof->value, value_of(score)) << described(position);
  const auto theorem = verify_proof(proof->bytes);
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
  std::array<int, prover_techniques.size() - 3> uses{};  // The last three need larger boards.
  for (int i = 0; i < 40; ++i) {
    const Position position = i % 2 == 0 ? opening(random, 5, 5, 4, 3 + random.below(6))
                                         : opening(random, 8, 6, 5, 17 + random.below(6));
    const search::Bounds bounds = solved(position, search::value_window, true);
    const int score = bounds.lower > 0 ? bounds.lower : bounds.upper;
    // Without pairings, only the smallest of these positions is within reach.
    const std::size_t first = position.empty_cells() <= 17 ? 0 : 1;
    std::uint64_t nodes = check_proof(position, score, first_techniques(first));
    for (std::size_t added = first; added < uses.size(); ++added) {
      const std::uint64_t before =
          std::exchange(nodes, check_proof(position, score, first_techniques(added + 1)));
      uses[added] += nodes != before;
    }
  }
  for (std::size_t i = 0; i < uses.size(); ++i) EXPECT_GT(uses[i], 0) << prover_techniques[i].name;
}

TEST(Techniques, ThePolicyNetworkAndTheReplyCapAreUsedAndKeepTheValue) {
  const Position position = position_of("9,7,5");
  const std::uint64_t nodes = check_proof(position, 0, {});
  for (const Technique technique : {Technique::policy_network, Technique::reply_cap}) {
    EXPECT_NE(check_proof(position, 0, Techniques().without(technique)), nodes);
  }
}

TEST(Techniques, WideningFindsAShortWinThatTheFullSearchPassesBy) {
  const Position position =
      position_of("11,11,5",
                  ".........../.........../....xx...../.........../...o.oxo.../...o.xo..../"
                  ".........../....xx...../.........../.........../...........");
  for (const bool widens : {false, true}) {
    const Workspace space;
    const Limits limits{.nodes = 10'000};
    search::Budget budget(limits);
    EXPECT_EQ(prover::prove(position, space.resources(), budget,
                            first_techniques(prover_techniques.size() - int{!widens}))
                  ->value,
              widens ? Value::win : Value::unknown);
  }
}

// Small positions are settled before a narrow search's turn comes, so these are started directly.
TEST(Techniques, ANarrowSearchIsRightWheneverItAnswers) {
  using placement::Narrow;
  using prover::Outcome;
  std::array<int, 3> outcomes{};
  for_small_positions(7, 600, [&](const Position& position, int score) {
    const placement::Board<Narrow> board(position.game());
    const placement::State<Narrow> state(board, position);
    if (state.mover.threats.any()) return;
    Workspace space(1 << 16);
    prover::ProofWriter writer(position.game());
    prover::SharedTable<Narrow> table(board, space.resources(), {});
    prover::Prover<Narrow> prover(board, table, writer, {});
    search::Meter meter(space.budget, 0, 1000);
    for (int breadth = 1; breadth < 40; breadth += 3) {
      const Outcome outcome =
          prover.decide(state, prover::Attacker::waiter, breadth, meter).outcome;
      ++outcomes[static_cast<int>(outcome)];
      ASSERT_NE(outcome, score < 0 ? Outcome::fails : Outcome::wins) << described(position);
    }
  });
  EXPECT_GT(std::ranges::min(outcomes), 0);
}

}  // namespace
}  // namespace oxo::testing
