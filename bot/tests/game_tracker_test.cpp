#include "bot/game_tracker.hpp"

#include <gtest/gtest.h>

#include <oxo/notation.hpp>

namespace oxo::bot {
namespace {

constexpr Move a1{0, 0};
constexpr Move b2{1, 1};
constexpr Move c1{2, 0};

GameTracker tracker_at(std::string_view board, std::optional<Side> side = {}) {
  return {parse_position({}, board).value(), side};
}

// The board need not be legal.
std::optional<std::vector<Played>> show(GameTracker& tracker, std::string_view board) {
  std::vector<std::optional<Side>> stones(9);
  for (int index = 0; index < 9; ++index) {
    const char mark = board[(2 - index / 3) * 4 + index % 3];
    if (mark != '.') stones[index] = mark == 'x' ? Side::x : Side::o;
  }
  return tracker.follow(stones);
}

TEST(GameTracker, LearnsItsSideFromTheMarkUnderItsTap) {
  GameTracker tracker = tracker_at("start");
  EXPECT_TRUE(tracker.may_be_opponents_turn());
  tracker.requested({b2, Point{5, 6}});
  const auto moves = show(tracker, ".../.o./x..").value();
  ASSERT_EQ(moves.size(), 2U);
  EXPECT_EQ(moves[0].tap, (Point{5, 6}));
  EXPECT_EQ(moves[1].move, a1);
  EXPECT_EQ(tracker.side(), Side::o);
  EXPECT_FALSE(tracker.may_be_opponents_turn());
}

TEST(GameTracker, RefusesBoardsThatNoMovesLeadTo) {
  GameTracker tracker = tracker_at("x../.o./..x");
  for (const char* board :
       {"x../.o./...", "o../.x./..o", "xx./.o./..x", "xoo/.o./..x", ".x./.o./..x"}) {
    EXPECT_FALSE(show(tracker, board)) << board;
  }
  EXPECT_EQ(to_string(tracker.position()), "x../.o./..x");
}

TEST(GameTracker, RefusesMovesAfterTheEnd) {
  GameTracker tracker = tracker_at("oo./.../xx.");
  EXPECT_FALSE(show(tracker, "ooo/.../xxx"));
}

TEST(GameTracker, DeducesAnEndOnlyFromAMoveThatItAskedFor) {
  GameTracker tracker = tracker_at("oo./.../xx.", Side::x);
  EXPECT_FALSE(tracker.ending());
  tracker.requested({c1, Point{}});
  EXPECT_EQ(tracker.ending()->outcome, Value::win);
  EXPECT_TRUE(tracker.ending()->certain);
}

TEST(GameTracker, ALossOrAnEarlyDrawIsNeverCertain) {
  GameTracker lost = tracker_at("oo./x../x..", Side::x);
  lost.requested({c1, Point{}});
  EXPECT_EQ(lost.ending()->outcome, Value::loss);
  EXPECT_FALSE(lost.ending()->certain);

  GameTracker dead = tracker_at("xox/xo./o..", Side::x);
  dead.requested({{1, 0}, Point{}});
  EXPECT_EQ(dead.ending()->outcome, Value::draw);
  EXPECT_FALSE(dead.ending()->certain);
}

}  // namespace
}  // namespace oxo::bot
