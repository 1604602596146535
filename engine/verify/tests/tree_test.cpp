#include <gmock/gmock.h>

#include <oxo/internal/tree_checker.hpp>

#include "engine/prover/tests/harness.hpp"

namespace oxo::testing {
namespace {

constexpr ValueRange no_win{Value::loss, Value::draw};
constexpr ValueRange no_loss{Value::draw, Value::win};

TEST(TreeChecker, DerivesFromTrueClaimsAllThatIsTrueAndNothingElse) {
  for_small_positions(5, 150, [](const Position& position, int score) {
    if (position.is_over()) return;
    TreeChecker checker(position.game());
    Reference reference;
    for (const Move move : position.moves()) {
      const Value value = value_of(reference.score(position.play(move)));
      ASSERT_TRUE(checker.assume(position.play(move), {value, value}));
    }
    for (const Value value : {Value::loss, Value::draw, Value::win}) {
      TreeChecker copy = checker;
      EXPECT_EQ(copy.derive(position, {value, Value::win}).has_value(), value <= value_of(score));
      EXPECT_EQ(copy.derive(position, {Value::loss, value}).has_value(), value >= value_of(score));
    }
  });
}

TEST(TreeChecker, NeedsEachMoveButForMirrorImages) {
  TreeChecker checker((Game()));
  for (const char* move : {"a1", "b1", "b2"}) {
    EXPECT_FALSE(checker.derive(Position(), no_win)) << move;
    EXPECT_TRUE(checker.assume(position_of("3,3,3", move), no_loss));
  }
  EXPECT_TRUE(checker.derive(Position(), no_win));
  EXPECT_EQ(checker.known(Position()).value(), Value::draw);
}

TEST(TreeChecker, RefusesClaimsThatCannotAllHold) {
  TreeChecker checker((Game()));
  EXPECT_TRUE(checker.assume(position_of("3,3,3", "a1"), no_win));
  EXPECT_FALSE(checker.assume(position_of("3,3,3", "c3"), {Value::win, Value::win}));
  EXPECT_FALSE(checker.assume(position_of("3,3,3", "xxx/oo./..."), no_loss));
  EXPECT_FALSE(checker.assume(Position(), {Value::loss, Value::loss}));
}

}  // namespace
}  // namespace oxo::testing
