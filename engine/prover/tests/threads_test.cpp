#include <gtest/gtest.h>

#include <oxo/proof.hpp>

#include "engine/prover/tests/harness.hpp"

namespace oxo::testing {
namespace {

TEST(ProverThreads, WriteOneProofThatTheCheckerAccepts) {
  for (const auto& [game, value] :
       {std::pair{"8,7,5", Value::draw}, {"7,4,4", Value::draw}, {"9,9,4", Value::win}}) {
    for (const std::size_t bytes : {1 << 17, 1 << 22}) {
      Workspace space(bytes);
      const auto proof = prover::prove(position_of(game), {space.pages.bytes(), 3}, space.budget);
      const auto theorem = verify_proof(proof->bytes);
      ASSERT_TRUE(theorem) << game << ": " << theorem.error().message;
      EXPECT_EQ(theorem->value, value) << game;
    }
  }
}

TEST(ProverThreads, AllStopAtTheLimit) {
  const Workspace space;
  const Limits limits{.nodes = 10'000};
  search::Budget budget(limits);
  const auto proof = prover::prove(position_of("9,9,5"), {space.pages.bytes(), 3}, budget);
  EXPECT_EQ(proof->value, Value::unknown);
  EXPECT_LT(budget.nodes(), 11'000);
}

}  // namespace
}  // namespace oxo::testing
