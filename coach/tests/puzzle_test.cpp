#include "coach/puzzle.hpp"

#include <gtest/gtest.h>

#include <oxo/internal/score.hpp>
#include <oxo/notation.hpp>
#include <oxo/record.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

TEST(Puzzle, HasOneSolutionByTheReferenceAndRefutesEveryOtherTry) {
  Searcher searcher = Searcher::create({.use_book = false}).value();
  const Limits none;
  Budget budget(none);
  for (const char* name : {"3,3,3", "4,3,3", "4,4,3,gravity"}) {
    testing::Reference reference;
    for (int seed = 0; seed < 9; ++seed) {
      const int moves = 1 + seed % 3;
      const Puzzle puzzle = find_puzzle(*parse_game(name), moves, seed, budget).value();
      const Position& position = puzzle.position;
      SCOPED_TRACE(testing::described(position));
      EXPECT_EQ(reference.score(position),
                search::win_score(position.empty_cells(), 2 * moves - 1));
      for (const Move move : position.moves()) {
        const Position next = position.play(move);
        const Attempt tried = attempt(searcher, position, moves, move, budget).value();
        EXPECT_EQ(reference.score(next) < 0, move == puzzle.solution);
        EXPECT_EQ(tried.is_right, move == puzzle.solution);
        ASSERT_EQ(tried.reply.has_value(), !next.is_over());
        if (!tried.reply) continue;
        EXPECT_EQ(reference.score(next.play(*tried.reply)), -reference.score(next));
      }
    }
  }
}

TEST(Puzzle, FollowsFromItsSeedAlone) {
  const auto found = [](int seed, const Limits& limits) {
    Budget budget(limits);
    return to_string(find_puzzle(*parse_game("connect4"), 3, seed, budget)->position);
  };
  EXPECT_EQ(found(7, {}), "....o../....x../..xoxo./..ooxx./..xxox./.oxooox");
  EXPECT_EQ(found(7, {.seconds = 1000}), found(7, {}));
  EXPECT_NE(found(8, {}), found(7, {}));
}

TEST(Puzzle, IsFoundUnderExactlyFive) {
  const Limits limits{.nodes = 5'000'000};
  Budget budget(limits);
  const Puzzle puzzle = find_puzzle(*parse_game("15,15,5,exact"), 3, 1, budget).value();
  EXPECT_EQ(Record({puzzle.position, puzzle.reason.line}).position().winner(),
            puzzle.position.turn());
  EXPECT_EQ(puzzle.reason.line.size(), 5);
}

TEST(Puzzle, IsRefusedWhereThereIsNone) {
  const Limits none;
  Budget budget(none);
  EXPECT_EQ(find_puzzle(*parse_game("3,3,4"), 2, 0, budget).error().code,
            ErrorCode::unsupported_game);
  EXPECT_EQ(find_puzzle({}, 0, 0, budget).error().code, ErrorCode::invalid_argument);
  Searcher searcher = Searcher::create().value();
  EXPECT_EQ(solution_of(searcher, Position(), 3, budget).error().message, "X has no win in 3 here");
}

}  // namespace
}  // namespace oxo::coach
