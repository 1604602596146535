#include <gtest/gtest.h>

#include <fstream>
#include <oxo/internal/book.hpp>
#include <oxo/internal/searcher.hpp>
#include <oxo/solver.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

using search::Book;

constexpr int book_plies = 10;

const Book& deep_book() {
  static const Book book = Book::open(search::built_in_book()).value();
  return book;
}

int score_in_book(const Position& position) {
  const auto bounds = position.is_over() ? search::bounds_by_rules(position)
                                         : deep_book().find(position).value_or(search::any_score);
  EXPECT_TRUE(bounds.is_exact()) << to_string(position);
  return bounds.lower;
}

TEST(BuiltInBook, IsWholeAndSmall) {
  EXPECT_TRUE(deep_book().check_blocks());
  EXPECT_LE(search::built_in_book().size(), 8'000'000);
}

TEST(BuiltInBook, GivesEachPositionOfRandomGamesTheScoreOfItsBestMove) {
  Random random(7);
  for (int game = 0; game < 1000 && !HasFailure(); ++game) {
    for (Position position = position_of("connect4");
         position.stones() < book_plies && !position.is_over();
         position = position.play(random.pick(position.moves()))) {
      int best = search::any_score.lower;
      for (const Move move : position.moves())
        best = std::max(best, -score_in_book(position.play(move)));
      EXPECT_EQ(score_in_book(position), best) << to_string(position);
    }
  }
}

// Another version of the search made that one, and no entry of the deep book rests on it.
TEST(BuiltInBook, AgreesWithThePagesBook) {
  std::ifstream file(OXO_SOURCE_DIR "/engine/book/connect4.book", std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  const Book small = Book::open(std::as_bytes(std::span(bytes))).value();
  ASSERT_GT(small.size(), 10'000);
  for (std::size_t index = 0; index < small.size() && !HasFailure(); ++index) {
    const auto [position, bounds] = small.entry(index).value();
    if (position.stones() > book_plies) continue;
    const int score = score_in_book(position);
    EXPECT_TRUE(bounds.lower <= score && score <= bounds.upper) << to_string(position);
  }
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
  auto searcher = search::Searcher::create({.use_book = false}).value();
  const Limits none;
  Random random(8);
  for (int solved = 0; solved < 100; ++solved) {
    const auto [position, bounds] = deep_book().entry(random.next() % deep_book().size()).value();
    search::Budget budget(none);
    EXPECT_EQ(searcher.probe(position, search::full_window, budget), bounds) << to_string(position);
  }
}

}  // namespace
}  // namespace oxo::testing
