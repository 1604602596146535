#include <gtest/gtest.h>

#include <oxo/solver.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

TEST(Headline, EightByEightWithFiveIsProvedADrawAndVerified) {
  const Position start = position_of("8,8,5");
  const Result<Theorem> theorem = verify_proof(Solver::create()->prove(start).value().bytes);
  ASSERT_TRUE(theorem) << theorem.error().message;
  EXPECT_EQ(theorem->position, start);
  EXPECT_EQ(theorem->value, Value::draw);
}

}  // namespace
}  // namespace oxo::testing
