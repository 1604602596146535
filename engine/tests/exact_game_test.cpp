// Games in which a row longer than k does not win, so that a stone can harm its owner.

#include <gtest/gtest.h>

#include <oxo/count.hpp>
#include <oxo/internal/searcher.hpp>
#include <oxo/solver.hpp>
#include <set>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

TEST(ExactGame, IsNotWonByALongerRow) {
  EXPECT_EQ(position_of("5,2,3,exact", "a1 a2 b1 b2 d1 e2 c1").winner(), std::nullopt);
  EXPECT_EQ(position_of("5,2,3", "a1 a2 b1 b2 d1 e2 c1").winner(), Side::x);
  EXPECT_EQ(position_of("5,2,3,exact", "a1 a2 b1 b2 c1").winner(), Side::x);
}

TEST(ExactGame, KeepsItsNameWhereTheRuleMatters) {
  for (const char* name : {"15,15,5,exact", "7,6,4,gravity,exact"}) {
    EXPECT_EQ(to_string(parse_game(name).value()), name);
  }
  EXPECT_EQ(parse_game("3,3,3,exact"), Game());
}

TEST(ExactGame, IsSolvedByNoMethodThatAssumesHarmlessStones) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  Random random(1);
  int changed_by_the_rule = 0;
  for (const std::string name : {"6,2,3", "4,4,3", "6,3,3,gravity"}) {
    for (int round = 0; round < 40; ++round) {
      const Position position = random_position(random, *parse_game(name + ",exact"), 6);
      const int score = Reference().score(position);
      const Evaluation evaluation = solver.solve(position);
      ASSERT_EQ(evaluation, search::evaluation_of({score, score}, position)) << described(position);
      const auto usual = parse_position(*parse_game(name), to_string(position), position.turn());
      changed_by_the_rule += usual && solver.solve(*usual) != evaluation;
    }
  }
  EXPECT_GT(changed_by_the_rule, 5);
}

// Large enough that some cells are too far from any line to matter.
TEST(ExactGame, HasItsShortWinsFoundAsPlainMinimaxDoes) {
  const auto wins_within = [](const auto& self, const Position& position, int plies) -> bool {
    return std::ranges::any_of(position.moves(), [&](Move move) {
      const Position next = position.play(move);
      if (next.is_over() || plies == 1) return next.winner().has_value();
      return std::ranges::all_of(
          next.moves(), [&](Move reply) { return self(self, next.play(reply), plies - 2); });
    });
  };
  auto searcher = search::Searcher::create({.memory_bytes = 1 << 20}).value();
  Random random(2);
  int wins = 0;
  for (int round = 0; round < 200; ++round) {
    const Game game = *parse_game(round % 2 == 0 ? "8,3,4,exact" : "12,2,3,exact");
    const Position position = random_position(random, game, 9 + random.below(6));
    const int score = search::win_score(position.empty_cells(), 5);
    const Limits none;
    search::Budget budget(none);
    const bool found = searcher.probe(position, search::at_least(score), budget).lower >= score;
    ASSERT_EQ(found, wins_within(wins_within, position, 5)) << described(position);
    wins += int{found};
  }
  EXPECT_GT(wins, 20);
}

TEST(ExactGame, IsPlayedWithoutMistakingSixForFive) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  // X's e1 would make six, so it has to block on o5.
  const Position position = position_of("15,15,5,exact", "a1 o1 b1 o2 c1 o3 d1 h8 f1 o4");
  EXPECT_EQ(to_string(solver.choose(position, {.nodes = 0})->move), "o5");
  EXPECT_EQ(to_string(solver.move(position, Level::medium)->move), "o5");
}

TEST(ExactGame, IsCountedByItsOwnRule) {
  const Game game = *parse_game("7,1,2,exact");
  std::vector<std::uint64_t> by_ply;
  for (std::set<std::string> layer{to_string(Position(game))}; !layer.empty();) {
    by_ply.push_back(layer.size());
    for (const std::string& board : std::exchange(layer, {})) {
      const Position position = *parse_position(game, board);
      for (const Move move : position.moves()) layer.insert(to_string(position.play(move)));
    }
  }
  EXPECT_EQ(count_positions(game, 7, 1 << 20)->positions, by_ply);
}

}  // namespace
}  // namespace oxo::testing
