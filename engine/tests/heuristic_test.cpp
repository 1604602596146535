#include "engine/heuristic/heuristic.hpp"

#include <gtest/gtest.h>

#include "engine/heuristic/line_board.hpp"
#include "engine/heuristic/threats.hpp"
#include "testkit/reference/forced_wins.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

Move guess(const Position& position, std::uint64_t nodes) {
  const Limits limits{.nodes = nodes};
  search::Budget budget(limits);
  Random random(1);
  return heuristic::best_move(position, random, budget);
}

TEST(Heuristic, WinsAndBlocksWithNoBudgetAtAll) {
  EXPECT_EQ(to_string(guess(position_of("gomoku", "a1 h8 a2 h9 a3 h10 a4 h11"), 0)), "a5");
  EXPECT_EQ(to_string(guess(position_of("gomoku", "a1 h8 a2 h9 a3 h10 a4"), 0)), "a5");
  EXPECT_EQ(to_string(guess(position_of("connect4", "12121"), 0)), "a4");
}

TEST(Heuristic, BlocksAnOpenThree) {
  const std::string move = to_string(guess(position_of("gomoku", "h8 a1 h9 o1 h10"), 5000));
  EXPECT_TRUE(move == "h7" || move == "h11") << move;
}

TEST(Heuristic, PlaysOutGeneratedForcedWins) {
  Random random(3);
  for (int plies = 3; plies <= 11; plies += 2) {
    Position position = forced_win(random, plies);
    const Side attacker = position.turn();
    for (int ply = 0; ply < plies && !position.is_over(); ++ply) {
      position = position.play(guess(position, position.turn() == attacker ? 50'000 : 0));
    }
    EXPECT_EQ(position.winner(), attacker) << plies << " " << to_string(position);
  }
}

TEST(Heuristic, EveryThreatSequenceThatItFindsReallyWins) {
  Random random(4);
  const Limits none;
  search::Budget budget(none);
  search::Meter meter(budget, 0, 1024);
  int wins = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Position position = random_position(random, random_game(random, 20, trial % 2), 8);
    if (position.empty_cells() > 9) continue;
    heuristic::LineBoard board(position);
    if (const auto cell = heuristic::ThreatSearch(board).shortest_win(4, 4, meter)) {
      ++wins;
      EXPECT_LT(Reference().score(position.play(position.game().cell(*cell))), 0)
          << to_string(position.game()) << " " << to_string(position);
    }
  }
  EXPECT_GT(wins, 30);
}

}  // namespace
}  // namespace oxo::testing
