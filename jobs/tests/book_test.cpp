#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <oxo/internal/book.hpp>

#include "jobs/tests/workers.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::jobs {
namespace {

std::vector<std::byte> book_of(std::string_view game, int plies, std::int64_t slow = INT64_MAX) {
  const Plan plan{testing::position_of(game), Goal::book, plies, slow};
  Results results(plan);
  return conclude(plan, results).book;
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
  Solver with = Solver::create({.memory_bytes = 1 << 20}).value();
  Solver without = Solver::create({.memory_bytes = 1 << 20}).value();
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
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    auto changed = bytes;
    changed[index] ^= std::byte{1};
    EXPECT_FALSE(solver.load_book(changed)) << index;
    EXPECT_FALSE(search::Book::open(std::span(bytes).first(index))) << index;
  }
  auto newer = bytes;
  newer[7] = std::byte{3};
  EXPECT_THAT(solver.load_book(newer).error().message, ::testing::HasSubstr("version 3"));
}

TEST(Book, OpensWithADamagedBlockButNeverBelievesIt) {
  auto bytes = book_of("4,3,4", 5);
  const auto whole_bytes = bytes;
  const auto whole = search::Book::open(whole_bytes).value();
  bytes[bytes.size() - 9] ^= std::byte{1};
  const auto damaged = search::Book::open(bytes).value();
  EXPECT_FALSE(damaged.check_blocks());
  const auto first = whole.entry(0).value();
  EXPECT_EQ(damaged.find(first.position), first.bounds);
  EXPECT_FALSE(damaged.find(whole.entry(whole.size() - 1)->position));
}

TEST(Book, KeepsAnyBoundsOnAnyBoard) {
  Random random(1);
  for (const char* name : {"connect4", "20,20,5", "1,20,20"}) {
    const Game game = parse_game(name).value();
    std::vector<search::Book::Entry> entries;
    for (int empty = 1; empty < game.cells(); empty += 1 + empty / 8) {
      const Position position = testing::random_position(random, game, empty);
      if (std::ranges::any_of(entries, [&](const auto& other) {
            return other.position.stones() == position.stones();
          }))
        continue;
      const int lower = random.below(801) - 400;
      entries.push_back({position, {lower, lower + random.below(2)}});
    }
    const auto bytes = search::Book::write(game, entries);
    const auto book = search::Book::open(bytes).value();
    for (const auto& [position, bounds] : entries) EXPECT_EQ(book.find(position), bounds) << name;
  }
}

}  // namespace
}  // namespace oxo::jobs
