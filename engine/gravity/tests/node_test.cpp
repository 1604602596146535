#include "engine/gravity/node.hpp"

#include <gtest/gtest.h>

#include "engine/gravity/config.hpp"
#include "engine/gravity/tests/solving.hpp"

namespace oxo::gravity {
namespace {

using WideShape = Shape<max_words>;
using WideNode = Node<max_words>;

bool wins(const Position& position, Move move) { return position.play(move).winner().has_value(); }

bool has_winning_move(const Position& position) {
  return std::ranges::any_of(position.moves(), [&](Move move) { return wins(position, move); });
}

/// Calls `check` with unfinished positions of games of every size.
void for_random_nodes(const auto& check) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Game game = testing::random_game(random, round % 5 == 0 ? 400 : 64, true);
    const WideShape shape(game.columns(), game.rows(), game.k());
    const int stones = random.below(std::min(game.cells(), 80));
    const Position position = testing::random_position(random, game, game.cells() - stones);
    SCOPED_TRACE(described(position));
    check(shape, position, WideNode::of(shape, position));
  }
}

TEST(GravityNode, KnowsWhichMovesWinAndWhichAreSafe) {
  for_random_nodes([](const WideShape& shape, const Position& position, const WideNode& node) {
    EXPECT_EQ(node.moves(shape).popcount(), std::ssize(position.moves()));
    const auto safe = safe_moves(node.moves(shape), node.their_threats);
    for (const Move move : position.moves()) {
      EXPECT_EQ(bool{node.my_threats & shape.cell(move)}, wins(position, move));
      EXPECT_EQ(shape.column_index(shape.cell(move)), move.column);
      if (wins(position, move)) continue;
      EXPECT_EQ(bool{safe & shape.cell(move)}, !has_winning_move(position.play(move)));
    }
  });
}

TEST(GravityNode, MirrorsAKeyIntoThatOfTheMirroredPosition) {
  for_random_nodes([](const WideShape& shape, const Position& position, const WideNode& node) {
    const Game game = position.game();
    std::vector<std::optional<Side>> board(game.cells());
    for (int index = 0; index < game.cells(); ++index) {
      const Cell cell = game.cell(index);
      board[index] = position.at({game.columns() - 1 - cell.column, cell.row});
    }
    const Position image = Position::from_board(game, board, position.turn()).value();
    EXPECT_TRUE(shape.mirrored(node.key(shape)) == WideNode::of(shape, image).key(shape));
  });
}

TEST(GravityShape, FillsUpAndDownWithinAColumn) {
  for (int rows = 1; rows <= Game::max_side; ++rows) {
    const WideShape shape(Game::max_side, rows, 4);
    for (int row = 0; row < rows; ++row) {
      const auto cell = shape.cell({3, row});
      EXPECT_EQ(shape.and_below(cell).popcount(), row + 1);
      EXPECT_TRUE((shape.and_below(cell) | shape.and_above(cell)) == shape.column[3]);
      EXPECT_TRUE((shape.and_below(cell) & shape.and_above(cell)) == cell);
    }
  }
}

}  // namespace
}  // namespace oxo::gravity
