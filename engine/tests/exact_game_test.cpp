// Games in which a row longer than k does not win, so that a stone can harm its owner.

#include <gtest/gtest.h>

#include <oxo/count.hpp>
#include <oxo/internal/score.hpp>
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
