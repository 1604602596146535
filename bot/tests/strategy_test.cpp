#include "bot/strategy.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "bot/game_tracker.hpp"

namespace oxo::bot {
namespace {

TEST(Strategy, UnsureOfItsSideItPlaysAMoveThatIsSafeForBothIfThereIsOne) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  Strategy strategy(solver, Level::perfect, {}, 1);
  Random random(1);
  for (int sample = 0; sample < 200; ++sample) {
    Position position;
    for (int ply = 0; ply < 2 + sample % 2 * 2; ++ply) {
      position = position.play(random.pick(position.moves()));
    }
    const std::vector<Position> turns = GameTracker(position, std::nullopt).turns();
    ASSERT_EQ(turns.size(), 2U);
    const auto is_safe = [&](Move move) {
      return std::ranges::all_of(turns, [&](const Position& turn) {
        return solver.solve(turn).value == Value::loss ||
               solver.solve(turn.play(move)).value != Value::win;
      });
    };
    const Move move = strategy.choose(turns).value();
    EXPECT_EQ(is_safe(move), std::ranges::any_of(position.moves(), is_safe)) << to_string(position);
  }
}

}  // namespace
}  // namespace oxo::bot
