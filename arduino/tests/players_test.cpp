#include <Oxo.h>
#include <Oxo5x5.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <map>
#include <oxo/notation.hpp>
#include <random>

#include "compiler/chip_board.hpp"
#include "compiler/walk.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::compiler {
namespace {

/// The classic rating of each move, by a search to the end with the engine's rules.
const std::map<int, int>& true_ratings(Oxo::Stones stones) {
  static std::map<std::pair<Oxo::CellSet, Oxo::CellSet>, std::map<int, int>> known;
  const auto [entry, is_new] = known.try_emplace({stones.mine, stones.theirs});
  for (int cell = 0; cell < 9 && is_new; ++cell) {
    if (!is_empty(stones, cell)) continue;
    const Position next = position_of(Game{}, after(stones, cell));
    int rating = next.winner() ? 10 : 0;
    if (!next.is_over()) {
      int reply = -10;
      for (const auto& [move, value] : true_ratings(after(stones, cell))) {
        reply = std::max(reply, value);
      }
      rating = -reply + std::clamp(reply, -1, 1);
    }
    entry->second[cell] = rating;
  }
  return entry->second;
}

template <class Player>
class Players3x3 : public ::testing::Test {};
using Both3x3Players = ::testing::Types<Oxo::Search3x3, Oxo::Table3x3>;
TYPED_TEST_SUITE(Players3x3, Both3x3Players);

TYPED_TEST(Players3x3, RateEveryMoveExactlyAndChooseTheBest) {
  const std::vector<Oxo::Stones> positions = unfinished_3x3_positions();
  ASSERT_EQ(positions.size(), 4520);
  for (const Oxo::Stones stones : positions) {
    SCOPED_TRACE(to_string(position_of(Game{}, stones)));
    int best = -10;
    for (const auto& [cell, rating] : true_ratings(stones)) {
      ASSERT_EQ(TypeParam::rate(stones.mine, stones.theirs, cell), rating) << cell;
      best = std::max(best, rating);
    }
    for (int luck = 124; luck < 133; ++luck) {
      const int cell = TypeParam::choose(stones.mine, stones.theirs, Oxo::Level::Perfect, luck);
      ASSERT_EQ(true_ratings(stones).at(cell), best);
    }
  }
}

/// Random moves, up to `count` of them, none of which leaves a win at once.
Oxo::Stones quiet_stones(const Oxo::Strategy& strategy, std::minstd_rand& random, int count) {
  Oxo::Stones stones{0, 0};
  for (int tries = 0; tries < 200 && std::popcount(stones.mine | stones.theirs) < count; ++tries) {
    const int cell = random() % (strategy.columns * strategy.rows);
    const Oxo::Stones next = after(stones, cell);
    const bool quiet = Oxo::ThreatSearch(strategy).winningCells(next.mine, next.theirs) == 0;
    if (is_empty(stones, cell) && quiet) stones = next;
  }
  return stones;
}

TEST(ArduinoThreatSearch, FindsOnlyMovesThatReallyWin) {
  const Oxo::Strategy strategy = Oxo::strategy5x5();
  std::minstd_rand random(1);
  int wins = 0;
  for (int i = 0; i < 150; ++i) {
    const Oxo::Stones stones = quiet_stones(strategy, random, 16);
    const auto move = Oxo::ThreatSearch(strategy).winByThreats(stones.mine, stones.theirs, 5);
    if (move == 0 || std::popcount(stones.mine | stones.theirs) < 16) continue;
    const Position next =
        position_of(*Game::create(5, 5, 4), after(stones, std::countr_zero(move)));
    EXPECT_LT(testing::Reference().score(next), 0) << to_string(next);
    ++wins;
  }
  EXPECT_GE(wins, 10);
}

TEST(ArduinoPolicy, PlaysAllImagesOfAPositionAlike) {
  const Oxo::Strategy strategy = Oxo::strategy5x5();
  const auto outcome = [&](Oxo::Stones stones, int luck) {
    const int cell = Oxo::Player5x5::choose(stones.mine, stones.theirs, Oxo::Level::Perfect, luck);
    const Oxo::Stones next = Oxo::standardOrientation(strategy, after(stones, cell)).stones;
    return std::pair(next.mine, next.theirs);
  };
  std::minstd_rand random(2);
  for (int i = 0; i < 300; ++i) {
    const Oxo::Stones stones = quiet_stones(strategy, random, 1 + i % 14);
    for (int symmetry = 1; symmetry < 8; ++symmetry) {
      const Oxo::Stones image{Oxo::imageOf(strategy, stones.mine, symmetry),
                              Oxo::imageOf(strategy, stones.theirs, symmetry)};
      ASSERT_EQ(outcome(image, random() % 256), outcome(stones, 0));
    }
  }
}

TEST(ArduinoPolicy, OpensOnlyWhereTheWalkBegan) {
  Oxo::CellSet openings = 0;
  for (int luck = 0; luck < 256; ++luck) {
    openings |= Oxo::onlyCell(Oxo::Player5x5::choose(0, 0, Oxo::Level::Perfect, luck));
  }
  EXPECT_EQ(openings, Oxo::strategy5x5().openings);
  EXPECT_EQ(std::popcount(openings), 9);
}

}  // namespace
}  // namespace oxo::compiler
