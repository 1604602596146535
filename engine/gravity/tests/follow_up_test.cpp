#include "engine/gravity/follow_up.hpp"

#include <gtest/gtest.h>

#include <map>

#include "engine/gravity/tests/solving.hpp"

namespace oxo::gravity {
namespace {

/// Holds every bound from following up to the reference, and counts those that each rule gave.
class FollowUpAudit {
 public:
  explicit FollowUpAudit(Game game) : game_(game) {}

  void check_games_from(const Position& start, Random& random) {
    for_positions_after(start, random,
                        [&](const Position& position, int score) { check(position, score); });
  }

  int bounds_owed_to(Technique rule) { return owed_[rule]; }

 private:
  using Config = Switchable<AnySize<2>>;

  void check(const Position& position, int score) {
    const Config whole{AnySize<2>(game_), {}};
    const auto node = Node<2>::of(whole.shape(), position);
    if (node.wins_at_once(whole.shape())) return;
    for (int target = -node.empty_cells; target <= node.empty_cells; ++target) {
      const int bound = FollowUp<Config>::refutation(whole, node, target);
      if (bound == target) continue;
      ASSERT_LT(bound, target) << described(position);
      ASSERT_GE(bound, score) << described(position);
      Config lacking = whole;
      for (const auto& [technique, name] : gravity_techniques) {
        lacking.techniques = Techniques().without(technique);
        owed_[technique] += int{FollowUp<Config>::refutation(lacking, node, target) == target};
      }
    }
  }

  Game game_;
  std::map<Technique, int> owed_;
};

class GravityFollowUp : public ::testing::TestWithParam<const char*> {};

TEST_P(GravityFollowUp, NeverClaimsMoreThanTheReference) {
  const Game game = parse_game(GetParam()).value();
  Random random(1);
  FollowUpAudit audit(game);
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    const Position start = testing::random_position(random, game, 11);
    if (start.empty_cells() == 11) audit.check_games_from(start, random);
  }
  for (const Technique rule : {Technique::follow_up, Technique::odd_threats, Technique::deadlines,
                               Technique::paired_spares}) {
    EXPECT_GT(audit.bounds_owed_to(rule), 0) << "rule " << static_cast<int>(rule) << " never fired";
  }
}

// Random games seldom reach a spare that is answered from above, and so cannot be paired as well.
TEST(GravityFollowUpSpares, AreNotGivenTwoAnswers) {
  Random random(2);
  const Position position = testing::position_of("4,5,4,gravity", "..o./..o./..xx/xxox/oxoo");
  FollowUpAudit(position.game()).check_games_from(position, random);
}

INSTANTIATE_TEST_SUITE_P(OddAndEvenHeights, GravityFollowUp,
                         ::testing::Values("7,6,4,gravity", "6,5,4,gravity", "5,7,4,gravity",
                                           "7,4,4,gravity", "8,8,5,gravity"));

}  // namespace
}  // namespace oxo::gravity
