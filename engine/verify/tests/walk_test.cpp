#include <gtest/gtest.h>

#include <algorithm>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/proof_walk.hpp>
#include <oxo/internal/threats.hpp>

#include "base/platform.hpp"
#include "engine/prover/prover.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo {
namespace {

void expect_pairs_stop_every_line(const Position& position, Side owner,
                                  const std::vector<std::array<Cell, 2>>& pairs) {
  const Game& game = position.game();
  std::vector<int> partners(game.cells(), -1);
  for (const auto& [first, second] : pairs) {
    EXPECT_FALSE(position.at(first) || position.at(second));
    EXPECT_EQ(std::exchange(partners[game.index(first)], game.index(second)), -1);
    EXPECT_EQ(std::exchange(partners[game.index(second)], game.index(first)), -1);
  }
  for (const std::vector<int>& line : LineIndex(game).cells_of) {
    EXPECT_TRUE(std::ranges::any_of(line, [&](int cell) {
      return position.at(game.cell(cell)) == owner || std::ranges::count(line, partners[cell]) > 0;
    }));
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
    auto pairs = *answer.pairs;
    if (!answer.reply) {
      std::erase_if(pairs, [&](auto pair) {
        return position.at(pair[0]) == walk->owner || position.at(pair[1]) == walk->owner;
      });
    }
    expect_pairs_stop_every_line(position, walk->owner, pairs);
    return true;
  }
  return false;
}

TEST(ProofWalk, AnswersEveryMoveUntilAPairingOrAWin) {
  Random random(3);
  for (const char* game : {"3,3,3", "4,4,4", "5,5,4", "4,3,3", "6,5,4"}) {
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
