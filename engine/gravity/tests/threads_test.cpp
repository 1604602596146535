#include <gtest/gtest.h>

#include "engine/gravity/table.hpp"
#include "engine/gravity/tests/solving.hpp"

namespace oxo::gravity {
namespace {

TEST(GravityThreads, NeverSeeATornEntry) {
  const auto pages = Pages::reserve(64).value();
  Table<2> table(pages.bytes(), true);
  std::atomic<int> found = 0;
  run_on_threads(3, [&](int thread) {
    Random random(thread);
    const auto any_key = [&] { return Bitboard<2>{{random.next() % 3 + 1, random.next() % 3}}; };
    const auto bits_of = [](const Bitboard<2>& key) { return key.words[0] * 4 + key.words[1]; };
    for (int round = 0; round < 100'000; ++round) {
      const auto written = any_key();
      table.store(written, Entry(bits_of(written)));
      const auto wanted = any_key();
      const std::uint32_t bits = table.find(wanted).bits();
      if (bits == 0) continue;
      ASSERT_EQ(bits, bits_of(wanted));
      ++found;
    }
  });
  EXPECT_GT(found, 0);
}

TEST(GravityThreads, GiveTheSameScoresAsOne) {
  for (const Position& position :
       {Position(gravity_game(6, 4)), Position(gravity_game(5, 5)),
        testing::position_of("connect4", "4444445351"),
        testing::position_of("8,8,4,gravity", "4444444455555555733333333")}) {
    const search::Bounds bounds = solve(*ShippedSolver(position.game()).method, position).bounds;
    for (const auto& [threads, bytes] : {std::pair{2, 4 << 20}, {5, 64 << 10}}) {
      const ShippedSolver solver(position.game(), bytes, threads);
      EXPECT_EQ(solve(*solver.method, position).bounds, bounds) << described(position);
    }
  }
}

TEST(GravityThreads, ShareEvenTheLeastMemory) {
  const Position start(gravity_game(5, 4));
  EXPECT_EQ(solve(*ShippedSolver(start.game(), 1024, 64).method, start).bounds,
            (search::Bounds{0, 0}));
}

TEST(GravityThreads, AllStopAtTheLimit) {
  const Position start(gravity_game(7, 6));
  const ShippedSolver solver(start.game(), 1 << 20, 3);
  const Solved solved = solve(*solver.method, start, search::value_window, {.nodes = 50'000});
  EXPECT_LT(solved.nodes, 55'000);
  EXPECT_TRUE(solved.bounds.lower < 0 && solved.bounds.upper >= search::win_score(42, 41));
}

}  // namespace
}  // namespace oxo::gravity
