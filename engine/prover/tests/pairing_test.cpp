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
    for (const int recuts : {0, 20}) {
      pairing.set_position(state.mover.live, state.empty);
      if (!pairing.find(recuts)) continue;
      ++found[recuts > 0];
      expect_valid(board, state, pairing);
    }
  }
  EXPECT_GT(found[0], 0);
  EXPECT_GT(found[1], found[0]);
}

/// Whether the defender, who moves second, blocks all the `lines` within the `empty` cells. It
/// tries every way.
bool can_block(const placement::Board<Medium>& board, const Medium::Lines& lines,
               const Medium::Cells& empty) {
  Medium::Cells used;
  for (const int line : lines) {
    if (!(board.cells_of(line) & empty).several()) return false;
    used |= board.cells_of(line) & empty;
  }
  if (can_pair(board, lines, used)) return true;
  for (const int attack : used) {
    bool is_answered = false;
    for (const int reply : used.without(attack)) {
      is_answered = is_answered || can_block(board, lines - board.through(reply),
                                             used.without(attack).without(reply));
    }
    if (!is_answered) return false;
  }
  return true;
}

TEST(Pairing, WithRingsBlocksEveryLineEvenWithoutEachDispensableCell) {
  Random random(10);
  const placement::Board<Medium> board(*parse_game("5,5,4"));
  prover::Pairing<Medium> pairing(board);
  int beyond_pairs = 0;
  int freed = 0;
  for (int i = 0; i < 4000; ++i) {
    const placement::State<Medium> state(board, opening(random, 5, 5, 4, 8 + random.below(4)));
    const int reply = state.empty.first();
    const Medium::Lines live = state.waiter.live - board.through(reply);
    const Medium::Cells empty = state.empty.without(reply);
    pairing.set_position(state.waiter.live, state.empty);
    if (!pairing.find_after(reply, 5, state.mover.stones) || pairing.rings().tokens().none())
      continue;
    Medium::Cells zone = pairing.cells();
    ASSERT_TRUE(can_block(board, live, zone));
    beyond_pairs += int{!can_pair(board, live, empty)};
    for (const int cell : pairing.dispensable(empty - zone, empty, zone)) {
      ++freed;
      ASSERT_TRUE(can_block(board, live, zone.without(cell)));
    }
  }
  EXPECT_GT(beyond_pairs, 20);
  EXPECT_GT(freed, 20);
}

TEST(Pairing, ExistsWithoutEachDispensableCell) {
  Random random(9);
  const placement::Board<Medium> board(*parse_game("7,4,4"));
  prover::Pairing<Medium> pairing(board);
  int tried = 0;
  for (int i = 0; i < 400; ++i) {
    const placement::State<Medium> state(board, opening(random, 7, 4, 4, 10 + random.below(6)));
    pairing.set_position(state.mover.live, state.empty);
    if (!pairing.find(20)) continue;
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
