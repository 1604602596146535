#include "engine/verify/board.hpp"

#include <gmock/gmock.h>

#include <oxo/internal/geometry.hpp>
#include <oxo/notation.hpp>
#include <unordered_set>

namespace oxo::verify {
namespace {

TEST(CheckersBoard, FindsTheSameLinesAndSymmetriesAsTheRules) {
  for (const int columns : {1, 2, 3, 5, 8, 20}) {
    for (const int rows : {1, 2, 3, 5, 20}) {
      for (const int k : {1, 2, 3, 5, 20, 21}) {
        const Game game = Game::create(columns, rows, k).value();
        const Board board(game);
        std::unordered_set<Cells> lines;
        for (const std::vector<int>& cells : LineIndex(game).cells_of) {
          Cells line;
          for (const int cell : cells) line.set(cell);
          lines.insert(line);
        }
        EXPECT_EQ(std::unordered_set(board.lines.begin(), board.lines.end()), lines)
            << to_string(game);
        EXPECT_EQ(board.images, symmetries_of(game)) << to_string(game);
      }
    }
  }
  EXPECT_EQ(Board(*parse_game("gomoku")).lines.size(), 572);
}

}  // namespace
}  // namespace oxo::verify
