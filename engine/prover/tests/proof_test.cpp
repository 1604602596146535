#include <gmock/gmock.h>

#include <oxo/proof.hpp>

#include "engine/prover/tests/harness.hpp"

namespace oxo::testing {
namespace {

/// The value that the checker finds proved.
Value checked_value(const Position& position, std::size_t bytes = 1 << 22) {
  Workspace space(bytes);
  const auto proof = prover::prove(position, space.resources(), space.budget);
  const auto theorem = verify_proof(proof->bytes);
  if (!theorem) {
    ADD_FAILURE() << described(position) << ": " << theorem.error().message;
    return Value::unknown;
  }
  EXPECT_EQ(theorem->position, position);
  EXPECT_EQ(theorem->value, proof->value);
  return theorem->value;
}

TEST(Proof, ProvesThePublishedBoards) {
  for (const char* game : {"3,3,3", "5,5,4", "8,4,4", "7,7,5", "8,7,5"}) {
    EXPECT_EQ(checked_value(position_of(game)), Value::draw) << game;
  }
  for (const char* game : {"4,3,3", "6,5,4", "6,6,4"}) {
    EXPECT_EQ(checked_value(position_of(game)), Value::win) << game;
  }
}

TEST(Proof, NeedsNoRoomInTheTable) {
  EXPECT_EQ(checked_value(position_of("5,5,4"), 1 << 10), Value::draw);
  EXPECT_EQ(checked_value(position_of("6,5,4"), 1 << 10), Value::win);
}

TEST(Proof, ProvesWideBoards) {
  EXPECT_EQ(checked_value(position_of("17,4,6")), Value::draw);
  EXPECT_EQ(checked_value(position_of("20,20,12")), Value::draw);
  EXPECT_EQ(checked_value(position_of("20,20,3")), Value::win);
  EXPECT_EQ(checked_value(position_of("9,9,4")), Value::win);
  EXPECT_EQ(checked_value(position_of("gomoku", "h8 a1 i8 a15 h9 o1 i9")), Value::loss);
}

TEST(Proof, ProvesGamesThatAreOverOrHaveNoLine) {
  EXPECT_EQ(checked_value(position_of("3,3,3", "xxx/oo./...")), Value::loss);
  EXPECT_EQ(checked_value(position_of("3,3,3", "xox/xox/oxo")), Value::draw);
  EXPECT_EQ(checked_value(position_of("1,1,1")), Value::win);
  EXPECT_EQ(checked_value(position_of("1,1,2")), Value::draw);
  EXPECT_EQ(checked_value(position_of("4,4,30")), Value::draw);
}

TEST(Proof, IsAbsentWhenTheBudgetEnds) {
  const Workspace space;
  const Limits limits{.nodes = 500};
  search::Budget budget(limits);
  const auto proof = prover::prove(position_of("9,9,5"), space.resources(), budget);
  EXPECT_EQ(proof->value, Value::unknown);
  EXPECT_TRUE(proof->bytes.empty());
}

}  // namespace
}  // namespace oxo::testing
