#include "engine/gravity/table.hpp"

#include <gtest/gtest.h>

#include "base/platform.hpp"
#include "engine/gravity/recent_table.hpp"

namespace oxo::gravity {
namespace {

Entry entry_numbered(std::uint64_t number) { return Entry().with(number % 400 + 1, 1, number); }

TEST(GravityEntry, KeepsBothBoundsUpToTheLargestScores) {
  const Entry entry = Entry().with(-400, -400, 1).with(400, 401, UINT64_MAX);
  EXPECT_EQ(entry.answer(-400), -400);
  EXPECT_EQ(entry.answer(-399), std::nullopt);
  EXPECT_EQ(entry.answer(400), std::nullopt);
  EXPECT_EQ(entry.answer(401), 400);
  EXPECT_EQ(entry.work(), 64);
}

TEST(GravityTable, TellsApartKeysThatDifferInAnyOneBit) {
  const auto pages = Pages::reserve(128).value();
  Table<2> main(pages.bytes().first(64), false);
  RecentTable<2> recent(pages.bytes().last(24));
  const Bitboard<2> key{{5, 9}};
  main.store(key, entry_numbered(1));
  recent.store(key, entry_numbered(1));
  EXPECT_EQ(main.find(key).bits(), entry_numbered(1).bits());
  EXPECT_EQ(recent.find(key).bits(), entry_numbered(1).bits());
  for (int bit = 0; bit < 128; ++bit) {
    EXPECT_EQ(main.find(key ^ Bitboard<2>::of(bit)).bits(), 0);
    EXPECT_EQ(recent.find(key ^ Bitboard<2>::of(bit)).bits(), 0);
  }
}

TEST(GravityTable, KeepsTheDearestEntryOfAFullBucket) {
  const auto pages = Pages::reserve(64).value();
  Table<1> table(pages.bytes(), false);
  table.store({{1000}}, entry_numbered(1000));
  for (std::uint64_t key = 1; key < 100; ++key) table.store({{key}}, entry_numbered(key));
  EXPECT_EQ(table.find({{1000}}).bits(), entry_numbered(1000).bits());
  EXPECT_EQ(table.find({{99}}).bits(), entry_numbered(99).bits());
}

TEST(GravityTable, GrowsToAnySizeWithItsEntriesAndClearsThemAll) {
  const auto pages = Pages::reserve(64 * 12'345).value();
  Table<1> table(pages.bytes(), false);
  constexpr std::uint64_t count = 500;
  for (std::uint64_t key = 1; key <= count; ++key) table.store({{key}}, entry_numbered(key));
  table.count_stores(1'000'000);
  ASSERT_TRUE(table.is_crowded());
  while (table.is_crowded()) table.grow();
  for (std::uint64_t key = 1; key <= count; ++key) {
    EXPECT_EQ(table.find({{key}}).bits(), entry_numbered(key).bits());
  }
  table.clear();
  EXPECT_EQ(std::ranges::max(pages.bytes()), std::byte{0});
}

}  // namespace
}  // namespace oxo::gravity
