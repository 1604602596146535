#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>
#include <oxo/count.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

Result<PositionCounts> counts_of(std::string_view game, int plies = 400, std::size_t mib = 256) {
  return count_positions(parse_game(game).value(), plies, mib << 20, {});
}

std::uint64_t sum(const std::vector<std::uint64_t>& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

TEST(Count, CountsTicTacToe) {
  const auto counts = counts_of("3,3,3").value();
  EXPECT_EQ(sum(counts.positions), 5478);
  EXPECT_EQ(sum(counts.distinct), 765);
  EXPECT_EQ(counts.games, "255168");
  EXPECT_TRUE(counts.complete);
}

TEST(Count, CountsTheFourByFourGames) {
  const auto three = counts_of("4,4,3").value();
  EXPECT_EQ(sum(three.positions), 6'036'001);
  EXPECT_EQ(sum(three.distinct), 756'387);
  const auto four = counts_of("4,4,4").value();
  EXPECT_EQ(sum(four.positions), 9'722'011);
  EXPECT_EQ(sum(four.distinct), 1'217'977);
  EXPECT_EQ(four.games, "15038733958272");
}

TEST(Count, CountsConnectFourByPly) {
  const auto counts = counts_of("connect4", 10).value();
  EXPECT_THAT(counts.positions, ::testing::ElementsAre(1, 7, 49, 238, 1120, 4263, 16422, 54859,
                                                       184275, 558186, 1662623));
  EXPECT_FALSE(counts.complete);
}

TEST(Count, CountsLargeBoards) {
  EXPECT_THAT(counts_of("gomoku", 2)->positions, ::testing::ElementsAre(1, 225, 225 * 224));
}

TEST(Count, RefusesToPassItsMemory) {
  EXPECT_THAT(counts_of("5,5,4", 400, 1).error().message, ::testing::HasSubstr("after ply 3"));
}

}  // namespace
}  // namespace oxo::testing
