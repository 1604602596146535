#include "engine/prover/pairing.hpp"

#include <gtest/gtest.h>

#include "engine/placement/state.hpp"
#include "engine/prover/tests/harness.hpp"

namespace oxo::testing {
namespace {

using Medium = placement::Medium;

/// Whether the `lines` can be paired within the `empty` cells, by trying every way.
bool can_pair(const placement::Board<Medium>& board, const Medium::Lines& lines,
              const Medium::Cells& empty) {
  if (lines.none()) return true;
  int tightest = lines.first();
  const auto room = [&](int line) { return board.cells_of(line) & empty; };
  for (const int line : lines) {
    if (room(line).count() < room(tightest).count()) tightest = line;
  }
  for (const int first : room(tightest)) {
    for (const int second : room(tightest)) {
      const Medium::Lines rest = lines - (board.through(first) & board.through(second));
      if (first < second && can_pair(board, rest, empty.without(first).without(second))) {
        return true;
      }
    }
  }
  return false;
}

void expect_valid(const placement::Board<Medium>& board, const placement::State<Medium>& state,
                  const prover::Pairing<Medium>& pairing) {
  Medium::Cells unused = state.empty;
  Medium::Lines unpaired = state.mover.live;
  pairing.for_each_pair([&](const Medium::Cells& pair) {
    ASSERT_TRUE(pair.count() == 2 && pair.within(unused));
    unused -= pair;
    unpaired -= board.through(pair.first()) & board.through(pair.without(pair.first()).first());
  });
  EXPECT_TRUE(unpaired.none());
  EXPECT_EQ(pairing.cells(), state.empty - unused);
}

TEST(Pairing, IsValidAndRecutsFindMore) {
  Random random(8);
  const placement::Board<Medium> board(*parse_game("9,8,5"));
  prover::Pairing<Medium> pairing(board);
  std::array<int, 2> found{};
  for (int i = 0; i < 400; ++i) {
    const placement::State<Medium> state(board, opening(random, 9, 8, 5, 24 + random.below(16)));
    if (state.mover.threats.any()) continue;
    for (const int recuts : {0, 20}) {
      if (!pairing.find(state.mover.live, state.empty, recuts)) continue;
      ++found[recuts > 0];
      expect_valid(board, state, pairing);
    }
  }
  EXPECT_GT(found[0], 0);
  EXPECT_GT(found[1], found[0]);
}

TEST(Pairing, ExistsWithoutEachDispensableCell) {
  Random random(9);
  const placement::Board<Medium> board(*parse_game("7,4,4"));
  prover::Pairing<Medium> pairing(board);
  int tried = 0;
  for (int i = 0; i < 400; ++i) {
    const placement::State<Medium> state(board, opening(random, 7, 4, 4, 10 + random.below(6)));
    if (state.mover.threats.any() || !pairing.find(state.mover.live, state.empty, 20)) continue;
    Medium::Cells zone = pairing.cells();
    for (const int cell : pairing.dispensable(state.empty - zone, state.empty, zone)) {
      ++tried;
      ASSERT_TRUE(can_pair(board, state.mover.live, zone.without(cell)));
    }
  }
  EXPECT_GT(tried, 100);
}

}  // namespace
}  // namespace oxo::testing
