#include <gtest/gtest.h>

#include <fstream>
#include <numeric>
#include <oxo/internal/geometry.hpp>
#include <set>

#include "base/checksum.hpp"
#include "engine/heuristic/gomoku_network.hpp"
#include "engine/heuristic/rack_inputs.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

std::vector<std::byte> weights_file(const std::string& path) {
  std::ifstream file(OXO_SOURCE_DIR "/engine/" + path, std::ios::binary);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const auto bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

std::unique_ptr<heuristic::Network> network_named(const std::string& name) {
  return heuristic::read_network(weights_file("heuristic/" + name + ".weights")).value();
}

Game any_rack(Random& random) {
  return *Game::create(1 + random.below(20), 1 + random.below(20), 2 + random.below(7), true,
                       random.chance(25));
}

TEST(Network, JudgesAlikeByAnyPathAndWithAnyVectors) {
  Random random(7);
  for (const auto& [name, game] : {std::pair{"gomoku", "gomoku"},
                                   {"gomoku", "15,15,5,exact"},
                                   {"renju", "10,10,5,renju"},
                                   {"rack", "10,7,4,gravity"},
                                   {"rack", "9,12,6,gravity"}}) {
    const auto network = network_named(name);
    tactics::Board board(*parse_game(game));
    const auto kept = heuristic::make_evaluator(board, network.get());
    std::set<int> values;
    for (int step = 0; step < 60; ++step) {
      tactics::Cells moves = kept->candidates();
      moves.keep_if([&](int cell) { return board.is_playable(cell); });
      board.play(random.pick(moves));
      if (random.chance(30)) board.undo();
      const auto narrower =
          std::min(heuristic::widest_vectors(), static_cast<heuristic::Vectors>(step % 2));
      const auto fresh = heuristic::make_evaluator(board, network.get(), narrower);
      const tactics::Cells cells = fresh->candidates();
      ASSERT_EQ(kept->value(), fresh->value());
      ASSERT_EQ(kept->rate(cells)[0].prior, fresh->rate(cells)[0].prior);
      values.insert(kept->value());
    }
    EXPECT_GT(values.size(), 10);
  }
}

TEST(Network, OpensWeightsOfVersionOne) {
  const auto bytes = weights_file("tests/samples/gomoku-version-1.weights");
  const auto weights = std::make_unique<heuristic::GomokuWeights>();
  ASSERT_TRUE(weights->read(bytes));
  EXPECT_EQ(checksum(std::as_bytes(std::span(weights.get(), 1))
                         .first(offsetof(heuristic::GomokuWeights, mixing))),
            0xe7e3dd9d54d79f31);
  EXPECT_EQ(weights->mixing, decltype(weights->mixing){});
  EXPECT_EQ(heuristic::read_network(bytes).value()->kind(), heuristic::NetworkKind::gomoku);
}

TEST(Network, RefusesDamagedWeightsAndThoseOfAnotherNetwork) {
  for (const char* path : {"heuristic/gomoku.weights", "heuristic/rack.weights",
                           "tests/samples/gomoku-version-1.weights"}) {
    std::vector<std::byte> bytes = weights_file(path);
    ASSERT_TRUE(heuristic::read_network(bytes));
    EXPECT_FALSE(heuristic::load_weights(std::span(bytes).first(100)));
    bytes[1000] ^= std::byte{1};
    EXPECT_FALSE(heuristic::load_weights(bytes));
  }
  EXPECT_FALSE(heuristic::load_weights(weights_file("gravity/connect4.weights")));
}

TEST(GomokuNetwork, OffersTheEmptyCellsWithinFourOfAStone) {
  const auto network = network_named("gomoku");
  Random random(10);
  for (int trial = 0; trial < 40; ++trial) {
    const Game game =
        *Game::create(5 + random.below(16), 5 + random.below(16), 5, false, trial % 2 == 0);
    const Position position = random_position(random, game, 1 + random.below(12));
    std::set<int> expected;
    for (int cell = 0; cell < game.cells(); ++cell) {
      for (int at = 0; at < 4 * 9 && position.at(game.cell(cell)); ++at) {
        const Cell other = step(game.cell(cell), directions[at / 9], at % 9 - 4);
        if (game.contains(other) && !position.at(other)) expected.insert(game.index(other));
      }
    }
    if (expected.empty()) continue;
    tactics::Board board(position);
    board.play(*expected.begin());
    board.undo();
    const auto offered = heuristic::make_evaluator(board, network.get())->candidates();
    EXPECT_TRUE(std::ranges::equal(offered, expected)) << to_string(position);
  }
}

TEST(GomokuNetwork, JudgesEveryImageOfTheLargestBoardAlike) {
  const auto network = network_named("gomoku");
  const Game game = *parse_game("20,20,5");
  Random random(11);
  std::vector<int> cells(game.cells());
  std::iota(cells.begin(), cells.end(), 0);
  for (int trial = 0; trial < 5; ++trial) {
    random.shuffle(cells);
    std::set<std::pair<int, int>> judgements;
    for (const Symmetry& image : symmetries_of(game)) {
      tactics::Board board(game);
      for (int stone = 0; stone < 40; ++stone) board.play(image[cells[stone]]);
      const auto evaluator = heuristic::make_evaluator(board, network.get());
      tactics::Cells move;
      move.push_back(image[cells.back()]);
      judgements.emplace(evaluator->value(), evaluator->rate(move)[0].prior);
    }
    EXPECT_EQ(judgements.size(), 1);
  }
}

TEST(RackNetwork, HasARowForEveryInputOfAnyRack) {
  using heuristic::RackInputs;
  Random random(8);
  for (int trial = 0; trial < 200; ++trial) {
    const Game game = any_rack(random);
    const tactics::Board board(random_position(random, game, 1 + random.below(game.cells())));
    RackInputs inputs(board);
    inputs.update();
    for (int column = 0; column < game.columns(); ++column) {
      for (const int row : inputs.of_column(column)) {
        ASSERT_TRUE(row >= 0 && row < RackInputs::column_rows) << to_string(game);
      }
      inputs.of_cells(column, [&](const RackInputs::OfCell& rows) {
        for (const int row : rows)
          ASSERT_TRUE(row >= 0 && row < RackInputs::cell_rows) << to_string(game);
      });
    }
  }
}

TEST(RackNetwork, JudgesAMirrorImageAlikeWhoeverBegan) {
  const auto network = network_named("rack");
  Random random(9);
  for (int trial = 0; trial < 60; ++trial) {
    const Game game = trial % 2 == 0 ? any_rack(random) : *parse_game("9,7,4,gravity");
    tactics::Board board(game);
    tactics::Board image(Position(game, Side::o));
    const auto judge = heuristic::make_evaluator(board, network.get());
    for (int stones = random.below(game.cells() / 2 + 1); stones > 0; --stones) {
      const Cell cell = game.cell(random.pick(judge->candidates()));
      board.play(game.index(cell));
      image.play(game.index({game.columns() - 1 - cell.column, cell.row}));
    }
    // The columns are summed in the opposite order, which may round differently.
    EXPECT_NEAR(judge->value(), heuristic::make_evaluator(image, network.get())->value(), 1)
        << to_string(game);
  }
}

}  // namespace
}  // namespace oxo::testing
