#include <gtest/gtest.h>

#include <algorithm>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/proof_walk.hpp>
#include <oxo/internal/threats.hpp>
#include <set>

#include "base/platform.hpp"
#include "engine/prover/prover.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo {
namespace {

/// Each line that `owner` has not blocked holds a pair or a set of a ring, and no two overlap.
void expect_every_line_stopped(const Position& position, Side owner, const ProofAnswer& answer) {
  const Game& game = position.game();
  std::vector<std::vector<Cell>> sets;
  std::set<Cell> used;
  const auto use = [&](Cell cell) {
    EXPECT_NE(position.at(cell), opponent(owner));
    EXPECT_TRUE(used.insert(cell).second);
  };
  for (const auto& pair : answer.pairs.value()) {
    std::ranges::for_each(pair, use);
    sets.push_back({pair[0], pair[1]});
  }
  for (const std::vector<Cell>& ring : answer.rings) {
    std::ranges::for_each(ring, use);
    sets.push_back({ring.front(), ring.back()});
    for (std::size_t i = 1; i < ring.size(); i += 2) {
      sets.push_back({ring[i - 1], ring[i], ring.at(i + 1)});
    }
  }
  for (const std::vector<int>& line : LineIndex(game).cells_of) {
    const auto is_blocked = [&](int cell) { return position.at(game.cell(cell)) == owner; };
    const auto is_on_line = [&](Cell cell) {
      return std::ranges::count(line, game.index(cell)) > 0;
    };
    const auto is_held = [&](const auto& set) { return std::ranges::all_of(set, is_on_line); };
    EXPECT_TRUE(std::ranges::any_of(line, is_blocked) || std::ranges::any_of(sets, is_held));
  }
}

// Plays random moves against the proof's answers, until a pairing, a fork or the end of the game.
// Returns whether it came to a pairing.
bool play_against(std::span<const std::byte> proof, Position position, Random& random) {
  while (!position.is_over()) {
    SCOPED_TRACE(testing::described(position));
    MemoryScratch scratch;
    const Result<ProofWalk> walk = walk_proof(source_of(proof), position, scratch);
    if (!walk) {
      EXPECT_GE(ThreatBoard(position).threats(opponent(position.turn())).size(), 2);
      return false;
    }
    const ProofAnswer answer = random.pick(walk->answers);
    if (answer.move) position = position.play(*answer.move);
    if (!position.is_over()) position = position.play(answer.reply.value_or(position.moves()[0]));
    EXPECT_NE(position.winner(), opponent(walk->owner));
    if (!answer.pairs || position.is_over()) continue;
    expect_every_line_stopped(position, walk->owner, answer);
    return true;
  }
  return false;
}

TEST(ProofWalk, AnswersEveryMoveUntilAPairingOrAWin) {
  Random random(3);
  for (const char* game : {"3,3,3", "4,4,4", "5,5,4", "7,7,5", "4,3,3", "6,5,4"}) {
    const Position start = testing::position_of(game);
    const Limits none;
    search::Budget budget(none);
    const Proof proof = prover::prove(start, {Pages::reserve(4 << 20)->bytes()}, budget).value();
    int pairings = 0;
    for (int round = 0; round < 40; ++round)
      pairings += int{play_against(proof.bytes, start, random)};
    EXPECT_EQ(pairings > 0, proof.value == Value::draw) << game;
  }
}

}  // namespace
}  // namespace oxo
