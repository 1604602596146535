#include <OxoConnectFour.h>
#include <gtest/gtest.h>

#include <oxo/notation.hpp>
#include <oxo/solver.hpp>
#include <random>
#include <set>

#include "compiler/chip_board.hpp"
#include "compiler/connect4/walk.hpp"

namespace oxo::compiler {
namespace {

using FourGame = Oxo::Game<Oxo::ConnectFour>;

int number_of(Cell cell) { return 7 * (5 - cell.row) + cell.column; }

TEST(ArduinoConnectFour, HasTheEnginesMovesAndWinningLines) {
  std::minstd_rand random(1);
  for (int number = 0; number < 200; ++number) {
    FourGame game;
    Position position(connect4::game());
    while (!position.is_over()) {
      for (int cell = 0; cell < 42; ++cell) {
        ASSERT_EQ(game.canPlay(cell), position.is_legal(cell_of(position.game(), cell)));
      }
      const std::vector<Move> moves = position.moves();
      const Move move = moves[random() % moves.size()];
      ASSERT_TRUE(game.play(game.landing(move.column)));
      position = position.play(move);
    }
    EXPECT_TRUE(game.over());
    std::set<int> line;
    for (const Cell cell : position.winning_cells()) line.insert(number_of(cell));
    for (int cell = 0; cell < 42; ++cell) EXPECT_EQ(game.inWinningLine(cell), line.contains(cell));
  }
}

TEST(ArduinoConnectFour, MovesLegallyAndTakesAWinWhoeverMadeItsEarlierMoves) {
  std::minstd_rand random(2);
  for (int number = 0; number < 40; ++number) {
    connect4::Stones stones;
    for (int ply = 0; ply < 42 && !stones.is_lost();) {
      bool can_win = false;
      for (int column = 0; column < 7; ++column) {
        can_win |= stones.landing(column) && stones.after(*stones.landing(column)).is_lost();
      }
      const int cell =
          Oxo::ConnectFour::choose(stones.mine, stones.theirs, Oxo::Level(number % 4), random());
      ASSERT_EQ(stones.landing(cell % 7), cell);
      EXPECT_EQ(stones.after(cell).is_lost(), can_win);
      if (const auto next = stones.landing(random() % 7)) {
        stones = stones.after(*next);
        ++ply;
      }
    }
  }
}

TEST(ArduinoConnectFour, LeavesNothingToLuckInAGameThatItBegins) {
  std::minstd_rand random(3);
  for (int number = 0; number < 10; ++number) {
    std::array<FourGame, 2> games;
    for (FourGame& game : games) game.seed(random());
    while (!games[0].over()) {
      ASSERT_EQ(games[0].reply(), games[1].reply());
      int cell = -1;
      while (cell < 0) cell = games[0].landing(random() % 7);
      for (FourGame& game : games) game.play(cell);
    }
  }
}

TEST(ArduinoConnectFourStrength, TakesSevenPointsInTenAsSecondPlayerAgainstHard) {
  constexpr int games = 200;
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  double points = 0;
  for (int number = 0; number < games; ++number) {
    FourGame game;
    game.seed(7919 * number + 1);
    for (Position position(connect4::game()); !position.is_over();) {
      const Move move = position.turn() == Side::x
                            ? solver.move(position, Level::hard, {}, number).value().move
                            : cell_of(position.game(), game.reply());
      if (position.turn() == Side::x) game.play(number_of(move));
      position = position.play(move);
    }
    points += game.winner() == Oxo::Mark::O ? 1 : game.winner() == Oxo::Mark::None ? 0.5 : 0;
  }
  EXPECT_GE(points, 0.7 * games);
  RecordProperty("points", std::to_string(points));
}

}  // namespace
}  // namespace oxo::compiler
