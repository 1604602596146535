#include "coach/practice.hpp"

#include <gmock/gmock.h>

#include <oxo/notation.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

using testing::position_of;

class Practising : public ::testing::Test {
 protected:
  Searcher searcher = Searcher::create({.memory_bytes = 16 << 20}).value();
  Limits limits;
  Budget budget{limits};
};

TEST_F(Practising, AcceptsJustTheMovesThatKeepTheValueAndAnswersPerfectly) {
  Random random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const Game game = *parse_game(trial % 2 == 0 ? "5,4,4,gravity" : "4,4,3");
    const Position position = testing::random_position(random, game, 9);
    testing::Reference reference;
    const auto value = [&](const Position& any) { return std::clamp(reference.score(any), -1, 1); };
    for (const Move move : value(position) < 0 ? std::vector<Move>() : position.moves()) {
      const Position next = position.play(move);
      const Attempt tried = attempt_to_keep(searcher, position, move, trial, budget);
      EXPECT_EQ(tried.is_right, -value(next) == value(position)) << testing::described(next);
      ASSERT_EQ(tried.reply.has_value(), tried.is_right && !next.is_over());
      EXPECT_TRUE(!tried.reply || -value(next.play(*tried.reply)) == value(next));
    }
  }
}

TEST_F(Practising, GivesThePlayerTheSideThatDoesNotLose) {
  EXPECT_EQ(start_practice(searcher, position_of("connect4"), 0, budget)->task,
            "Can you win as X?");
  EXPECT_EQ(start_practice(searcher, Position(), 0, budget)->task, "Can you hold the draw as X?");
  const Practice second = *start_practice(searcher, position_of("6,4,4,gravity"), 0, budget);
  EXPECT_TRUE(second.opening && second.task == "Can you win as O?");
  Budget brief(budget, 1, 1000);
  EXPECT_EQ(start_practice(searcher, position_of("gomoku"), 0, brief).error().code,
            ErrorCode::unsupported_game);
}

TEST_F(Practising, AcceptsEveryGomokuMoveThatIsAboutAsGood) {
  const Position position = position_of("gomoku", "h8 i9 g9 f10 i7 f8");
  const auto is_right = [&](Move move) {
    Budget part(budget, 1, 20'000);
    return attempt_to_keep(searcher, position, move, {}, part).is_right;
  };
  Budget part(budget, 1, 20'000);
  const Analysis analysis = searcher.analyze(position, part, Precision::value);
  EXPECT_TRUE(is_right(analysis.moves[0].move));
  EXPECT_TRUE(is_right(analysis.moves[1].move));
  EXPECT_FALSE(is_right({0, 0}));
}

}  // namespace
}  // namespace oxo::coach
