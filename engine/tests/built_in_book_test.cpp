#include <gtest/gtest.h>

#include <oxo/internal/book.hpp>
#include <oxo/internal/probe.hpp>
#include <oxo/solver.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

TEST(BuiltInBook, IsWholeAndSmall) {
  EXPECT_TRUE(search::Book::open(search::built_in_book()));
  EXPECT_LT(search::built_in_book().size(), 1'000'000);
}

void expect_known(const search::Book& book, const Position& position) {
  const auto bounds = book.find(position);
  ASSERT_TRUE(bounds && bounds->is_exact()) << to_string(position);
  if (position.stones() == 6) return;
  int best = search::any_score.lower;
  for (const Move move : position.moves()) {
    ASSERT_NO_FATAL_FAILURE(expect_known(book, position.play(move)));
    best = std::max(best, -book.find(position.play(move))->lower);
  }
  ASSERT_EQ(bounds->lower, best) << to_string(position);
}

TEST(BuiltInBook, HoldsEveryPositionOfSixPliesConsistently) {
  expect_known(search::Book::open(search::built_in_book()).value(), position_of("connect4"));
}

TEST(BuiltInBook, GivesThePublishedValuesOfTheFirstMoves) {
  Solver solver = Solver::create().value();
  std::vector<Value> values(7);
  const Analysis analysis = solver.analyze(position_of("connect4"));
  for (const auto& [move, evaluation] : analysis.moves) values[move.column] = evaluation.value;
  using enum Value;
  EXPECT_EQ(values, (std::vector{loss, loss, draw, win, draw, loss, loss}));
  EXPECT_EQ(analysis.evaluation.plies, 41);
}

TEST(BuiltInBook, AgreesWithSolvingASampleAgain) {
  const auto book = search::Book::open(search::built_in_book()).value();
  Solver solver = Solver::create({.use_book = false}).value();
  const Limits none;
  Random random(8);
  for (int solved = 0; solved < 8;) {
    const auto [position, bounds] = book.entry(random.next() % book.size()).value();
    if (position.stones() < 6) continue;
    search::Budget budget(none);
    const auto found =
        search::probe(solver, position, search::full_window, budget, search::any_score);
    EXPECT_EQ(found & bounds, found) << to_string(position);
    ++solved;
  }
}

}  // namespace
}  // namespace oxo::testing
