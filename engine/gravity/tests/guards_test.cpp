#include "engine/gravity/guards.hpp"

#include <gtest/gtest.h>

#include "engine/gravity/driver.hpp"
#include "engine/gravity/tests/solving.hpp"

namespace oxo::gravity {
namespace {

/// The most plies for which guards hold, or 0.
int plies_guarded(const Position& position) {
  const AnySize<2> config(position.game());
  const auto node = Node<2>::of(config.shape(), position);
  if (node.moves(config.shape()).meets(node.my_threats | node.their_threats)) return 0;
  int most = 0;
  for (int plies = 1; plies <= node.empty_cells; plies += 2) {
    if (Guards<AnySize<2>>::hold(config, node, plies)) most = plies;
  }
  return most;
}

class GravityGuards : public ::testing::TestWithParam<const char*> {};

TEST_P(GravityGuards, NeverHoldUntilAWinThatTheReferenceFinds) {
  const Game game = parse_game(GetParam()).value();
  Random random(1);
  int wins_delayed = 0;
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    const Position start = testing::random_position(random, game, 11);
    if (start.empty_cells() > 11) continue;
    for_positions_after(start, random, [&](const Position& position, int score) {
      const int plies = plies_guarded(position);
      EXPECT_LT(score, search::win_score(position.empty_cells(), plies)) << described(position);
      wins_delayed += int{plies > 1 && score > 0};
    });
  }
  EXPECT_GT(wins_delayed, 0);
}

// With more empty cells than the reference can solve, there is room for more guards.
TEST_P(GravityGuards, NeverHoldUntilAWinThatTheSearchFindsWithoutThem) {
  const Game game = parse_game(GetParam()).value();
  const auto pages = Pages::reserve(1 << 20).value();
  Driver<Switchable<AnySize<2>>> driver({AnySize<2>(game), Techniques().without(Technique::guards)},
                                        {pages.bytes()});
  Random random(2);
  int held = 0;
  for (int round = 0; round < 1000 && !HasFailure(); ++round) {
    const Position position = testing::random_position(random, game, 12 + random.below(14));
    const int plies = std::min(plies_guarded(position), 13);
    if (plies < 3) continue;
    const int score = search::win_score(position.empty_cells(), plies);
    EXPECT_LT(solve(driver, position, search::at_least(score)).bounds.upper, score)
        << described(position);
    ++held;
  }
  EXPECT_GT(held, 20);
}

INSTANTIATE_TEST_SUITE_P(OddAndEvenHeights, GravityGuards,
                         ::testing::Values("7,6,4,gravity", "9,5,4,gravity", "5,7,4,gravity",
                                           "4,9,4,gravity", "4,6,3,gravity", "8,8,5,gravity"));

}  // namespace
}  // namespace oxo::gravity
