#include "vision/cells/likeliest.hpp"

#include <gtest/gtest.h>

#include "testkit/screens/rng.hpp"

namespace oxo::vision {
namespace {

using Board = std::vector<std::optional<Side>>;

double score_of(const Board& board, std::span<const Odds> odds, Size cells,
                const Expectation& expected) {
  double score = 0;
  for (int cell = 0; cell < cells.area(); ++cell) {
    if (expected.gravity && cell >= cells.width && board[cell] && !board[cell - cells.width])
      return -HUGE_VAL;
    score += odds[cell].of(board[cell]);
  }
  const auto lead = std::ranges::count(board, Side::x) - std::ranges::count(board, Side::o);
  return score - (lead < expected.least_lead || lead > expected.most_lead ? expected.miscount : 0);
}

std::vector<Board> all_boards(int cells) {
  std::vector<Board> boards{{}};
  for (int cell = 0; cell < cells; ++cell) {
    std::vector<Board> longer;
    for (const Board& board : boards) {
      for (const auto stone : {std::optional<Side>(), {Side::x}, {Side::o}})
        longer.emplace_back(board).push_back(stone);
    }
    boards = std::move(longer);
  }
  return boards;
}

TEST(Likeliest, IsTheBestOfAllBoardsAndKnowsEachCellsRival) {
  const std::vector<Board> boards = all_boards(6);
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    screens::Rng rng(seed);
    const Size cells = seed % 2 == 0 ? Size{2, 3} : Size{3, 2};
    const Expectation expected{rng.chance(0.5), rng.pick({-1, 0}), rng.pick({0, 1})};
    std::vector<Odds> odds(cells.area());
    for (Odds& cell : odds)
      cell = {rng.between(-6, 0), rng.between(-6, 0), rng.between(-6, 0), -1000};

    const Likeliest found = likeliest_board(odds, cells, expected);
    const double best = score_of(found.stones, odds, cells, expected);
    for (int cell = 0; cell < cells.area(); ++cell) {
      double rival = -HUGE_VAL;
      for (const Board& board : boards) {
        if (board[cell] != found.stones[cell])
          rival = std::max(rival, score_of(board, odds, cells, expected));
      }
      ASSERT_GE(best, rival) << seed;
      ASSERT_NEAR(found.margins[cell], best - rival, 1e-9) << seed;
    }
  }
}

}  // namespace
}  // namespace oxo::vision
