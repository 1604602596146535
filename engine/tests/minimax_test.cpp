#include <gtest/gtest.h>

#include <map>
#include <oxo/internal/textbook.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

using Textbook = Minimax<search::KInARow>;

std::map<MinimaxEvent, int> events_of(Textbook minimax, const Position& position) {
  std::map<MinimaxEvent, int> counts;
  minimax.observe = [&](const Textbook::Step& step) { ++counts[step.event]; };
  minimax.search(position);
  return counts;
}

TEST(Minimax, VisitsTheWholeTreeOfTicTacToe) {
  auto events = events_of({}, Position());
  EXPECT_EQ(events[MinimaxEvent::enter], 549'946);
  EXPECT_EQ(events[MinimaxEvent::score], 255'168);
  EXPECT_EQ(events[MinimaxEvent::cut], 0);
}

TEST(Minimax, AlphaBetaCutsItToTheKnownSize) {
  auto events = events_of({.game = {.prefer_faster_wins = false}, .alpha_beta = true}, Position());
  EXPECT_EQ(events[MinimaxEvent::enter], 18'297);
  EXPECT_GT(events[MinimaxEvent::cut], 0);
}

TEST(Minimax, GivesTheClassicRating) {
  const auto best = Textbook{}.search(position_of("3,3,3", "ox./o.x/x.o"));
  EXPECT_EQ(best.value, 8);
  EXPECT_EQ(to_string(*best.move), "b2");
}

TEST(Minimax, EstimatesAtTheDepthLimit) {
  const Textbook minimax{.depth_limit = 2, .evaluate = [](const Position& position) {
                           return position.at({1, 1}) == Side::x ? 1 : -1;
                         }};
  EXPECT_EQ(events_of(minimax, Position())[MinimaxEvent::estimate], 72);
  EXPECT_EQ(to_string(*minimax.search(Position()).move), "b2");
}

TEST(Minimax, AgreesWithAlphaBetaAndTheRememberingReference) {
  Random random(2);
  Reference reference;
  for (int trial = 0; trial < 200; ++trial) {
    const Position position = random_position(random, random_game(random, 12, trial % 2), 6);
    if (position.empty_cells() > 7) continue;
    Textbook minimax{.game = {.max_side = position.turn(), .win = position.empty_cells()}};
    const auto plain = minimax.search(position);
    minimax.alpha_beta = true;
    const auto pruned = minimax.search(position);
    EXPECT_EQ(plain.value, reference.score(position)) << to_string(position);
    EXPECT_EQ(plain.value, pruned.value);
    EXPECT_EQ(plain.move, pruned.move);
  }
}

}  // namespace
}  // namespace oxo::testing
