#include <gtest/gtest.h>

#include <algorithm>

#include "engine/prover/prover.hpp"
#include "engine/prover/tests/harness.hpp"

namespace oxo::testing {
namespace {

using search::Bounds;
using search::full_window;
using search::value_window;

TEST(PlacementMethod, GivesTheReferenceScoreWithAnyTable) {
  for_small_positions(1, 600, [](const Position& position, int score) {
    for (const bool alone : {false, true}) {
      for (const std::size_t bytes : {1 << 10, 1 << 16}) {
        ASSERT_EQ(solved(position, full_window, alone, bytes), (Bounds{score, score}))
            << described(position);
      }
    }
  });
}

TEST(PlacementMethod, AnswersEveryWindowFromOneTable) {
  Random random(2);
  for (const char* game : {"4,3,3", "4,4,3", "5,4,4"}) {
    Workspace space(1 << 18);
    const auto method = prover::make_method(*parse_game(game), space.resources());
    Reference reference;
    for (int i = 0; i < 150; ++i) {
      const Position position = random_position(random, *parse_game(game), 3 + random.below(7));
      const int score = reference.score(position);
      const int alpha = random.below(13) - 7;
      const search::Window window{alpha, alpha + 1 + random.below(3)};
      const Bounds bounds =
          method->solve(position, search::bounds_by_rules(position), window, space.budget);
      ASSERT_TRUE(window.is_answered_by(bounds) && bounds.lower <= score && score <= bounds.upper)
          << described(position);
      if (i == 100) method->clear();
    }
  }
}

TEST(PlacementMethod, GivesTheReferenceScoreOnWideBoards) {
  Random random(3);
  int tried = 0;
  for (const char* game : {"9,9,5", "20,4,5", "8,8,4", "12,12,6", "20,20,8"}) {
    for (int i = 0; i < 12; ++i) {
      const Position position = random_position(random, *parse_game(game), 7);
      if (position.empty_cells() > 9) continue;
      const int score = Reference().score(position);
      ++tried;
      ASSERT_EQ(solved(position, full_window, false, 1 << 10), (Bounds{score, score}))
          << described(position);
    }
  }
  EXPECT_GT(tried, 30);
}

TEST(PlacementMethod, ClaimsOnlyWhatItProvedWhenTheBudgetEnds) {
  const Position position = position_of("6,5,4");
  const int score = solved(position, full_window).lower;
  Workspace space;
  const auto method = prover::make_method(position.game(), space.resources());
  Bounds bounds = search::bounds_by_rules(position);
  int calls = 0;
  for (std::uint64_t nodes = 1; !bounds.is_exact(); nodes *= 2, ++calls) {
    const Limits limits{.nodes = nodes};
    search::Budget budget(limits);
    bounds = method->solve(position, bounds, full_window, budget);
    ASSERT_TRUE(bounds.lower <= score && score <= bounds.upper);
    ASSERT_LT(budget.nodes(), nodes + 500);
  }
  EXPECT_GT(calls, 3);
}

TEST(PlacementMethod, KnowsThePublishedBoards) {
  for (const char* game : {"3,3,3", "4,4,4", "5,5,4", "7,4,4", "5,5,5", "6,6,5", "7,7,5"}) {
    EXPECT_EQ(solved(position_of(game), value_window), (Bounds{0, 0})) << game;
  }
  for (const char* game : {"6,5,4", "6,6,4"}) {
    EXPECT_GT(solved(position_of(game), value_window).lower, 0) << game;
  }
  EXPECT_EQ(solved(position_of("4,3,3"), full_window).lower, search::win_score(12, 7));
  EXPECT_EQ(solved(position_of("4,4,3"), full_window).lower, search::win_score(16, 5));
}

TEST(PlacementMethod, OnlyTheDiagonalNeighboursHoldACentreOpeningOf554) {
  const Position position = position_of("5,5,4", "c3");
  std::string holding;
  for (const Move move : position.moves()) {
    if (solved(position.play(move), value_window).upper <= 0) holding += to_string(move);
  }
  EXPECT_EQ(holding, "b4d4b2d2");
}

TEST(RankedMoves, AreTheLegalMovesWithWinsAndBlocksFirst) {
  for_small_positions(4, 100, [](const Position& position, int) {
    EXPECT_TRUE(std::ranges::is_permutation(prover::ranked_moves(position), position.moves()));
  });
  const auto first = [](const char* board) {
    return to_string(prover::ranked_moves(position_of("3,3,3", board)).front());
  };
  EXPECT_EQ(first("start"), "b2");
  EXPECT_EQ(first("x.x/.../o.."), "b3");
  EXPECT_EQ(first("o.o/.../x.x"), "b1");
}

}  // namespace
}  // namespace oxo::testing
