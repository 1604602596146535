#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <oxo/internal/book.hpp>

#include "jobs/tests/workers.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::jobs {
namespace {

std::vector<std::byte> book_of(std::string_view game, int plies, std::int64_t slow = INT64_MAX) {
  const Plan plan{testing::position_of(game), Goal::book, plies, slow};
  Ledger ledger(plan);
  return conclude(plan, ledger).book;
}

TEST(Book, HoldsOnlyTheTruthAndGoesDeeperWhereItWasSlow) {
  const auto bytes = book_of("4,3,3,gravity", 2, 1);
  const auto book = search::Book::open(bytes).value();
  testing::Reference reference;
  int deeper = 0;
  for (std::size_t index = 0; index < book.size(); ++index) {
    const auto [position, bounds] = book.entry(index).value();
    EXPECT_LE(bounds.lower, reference.score(position));
    EXPECT_GE(bounds.upper, reference.score(position));
    EXPECT_TRUE(position.stones() > 2 || bounds.is_exact());
    deeper += position.stones() > 2 ? 1 : 0;
  }
  EXPECT_GT(deeper, 0);
}

TEST(Book, AnswersMirrorImagesAndEitherStarterWithoutSearch) {
  Solver with = small_solver();
  Solver without = small_solver();
  ASSERT_TRUE(with.load_book(book_of("4,3,3", 2)));
  for (const char* moves : {"start", "a1 b2", "d3 c2", "o:a3 b1", "o:c1"}) {
    const Position position = testing::position_of("4,3,3", moves);
    EXPECT_EQ(with.solve(position), without.solve(position)) << moves;
    EXPECT_EQ(with.nodes(), 0) << moves;
  }
  EXPECT_EQ(with.solve(testing::position_of("4,3,4")).value, Value::draw) << "another game";
}

TEST(Book, IsRefusedWithAnyByteChangedOrMissing) {
  const auto bytes = book_of("3,3,3", 2);
  Solver solver = small_solver();
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    auto changed = bytes;
    changed[index] ^= std::byte{1};
    EXPECT_FALSE(solver.load_book(changed)) << index;
    EXPECT_FALSE(search::Book::open(std::span(bytes).first(index))) << index;
  }
  auto newer = bytes;
  newer[7] = std::byte{2};
  EXPECT_THAT(solver.load_book(newer).error().message, ::testing::HasSubstr("version 2"));
}

}  // namespace
}  // namespace oxo::jobs
