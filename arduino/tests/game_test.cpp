#include <Oxo.h>
#include <Oxo5x5.h>
#include <OxoConnectFour.h>
#include <gtest/gtest.h>

#include <array>
#include <initializer_list>
#include <set>

namespace {

using Oxo::Mark;

template <class Player = Oxo::Search3x3>
Oxo::Game<Player> game_after(std::initializer_list<int> cells) {
  Oxo::Game<Player> game;
  for (const int cell : cells) EXPECT_TRUE(game.play(cell)) << cell;
  return game;
}

template <class Player>
std::set<int> winning_line(const Oxo::Game<Player>& game) {
  std::set<int> cells;
  for (int cell = -1; cell <= game.CELLS; ++cell) {
    if (game.inWinningLine(cell)) cells.insert(cell);
  }
  return cells;
}

TEST(ArduinoGame, RefusesIllegalMovesAndChangesNothing) {
  auto game = game_after({4});
  for (const int cell : {4, -1, 9, 256, -50}) EXPECT_FALSE(game.play(cell)) << cell;
  EXPECT_EQ(game.at(4), Mark::X);
  EXPECT_EQ(game.at(0), Mark::None);
  EXPECT_EQ(game.turn(), Mark::O);
}

TEST(ArduinoGame, EndsWithAWinAndShowsBothLinesOfADoubleOne) {
  auto game = game_after({1, 4, 2, 5, 3, 7, 6, 8, 0});
  EXPECT_EQ(game.winner(), Mark::X);
  EXPECT_EQ(winning_line(game), (std::set{0, 1, 2, 3, 6}));
  EXPECT_EQ(game.reply(), -1);
}

TEST(ArduinoGame, TakesNoMoveAfterAWinUntilItIsRestarted) {
  auto game = game_after<Oxo::Player5x5>({0, 6, 1, 12, 2, 18, 9, 24});
  EXPECT_EQ(game.winner(), Mark::O);
  EXPECT_EQ(winning_line(game), (std::set{6, 12, 18, 24}));
  EXPECT_FALSE(game.play(3));
  game.restart();
  EXPECT_TRUE(game.play(24));
  EXPECT_EQ(game.at(24), Mark::X);
}

TEST(ArduinoGame, EndsInADrawOnAFullBoard) {
  const auto game = game_after({4, 0, 2, 6, 3, 5, 1, 7, 8});
  EXPECT_TRUE(game.over());
  EXPECT_EQ(game.winner(), Mark::None);
  EXPECT_TRUE(winning_line(game).empty());
}

TEST(ArduinoGame, UndoesEachMoveBackToTheEmptyBoardAWinningOneToo) {
  auto game = game_after({0, 3, 1, 4, 2});
  EXPECT_EQ(game.move(1), 3);
  EXPECT_EQ(game.undo(), 2);
  EXPECT_FALSE(game.over());
  EXPECT_TRUE(winning_line(game).empty());
  EXPECT_EQ(game.move(4), -1);
  EXPECT_EQ(game.reply(), 2);
  for (const int cell : {2, 4, 1, 3, 0, -1}) {
    EXPECT_EQ(game.undo(), cell);
    EXPECT_EQ(game.at(cell), Mark::None);
  }
  EXPECT_EQ(game.plies(), 0);
  EXPECT_EQ(game.turn(), Mark::X);
}

TEST(ArduinoGame, TakesAPositionAndRepliesOnlyAfterGo) {
  auto game = game_after({8});
  game.restart(Oxo::Level::Hard);
  game.edit();
  for (const int cell : {0, 3, 1, 4}) EXPECT_TRUE(game.play(cell));
  EXPECT_TRUE(game.editing());
  EXPECT_EQ(game.reply(), -1);
  EXPECT_EQ(game.plies(), 4);

  auto other = game;
  EXPECT_EQ(other.go(Oxo::Start::Human, Oxo::Level::Easy), -1);
  EXPECT_EQ(other.plies(), 4);
  EXPECT_EQ(other.level(), Oxo::Level::Easy);
  EXPECT_EQ(other.reply(), 2);

  EXPECT_EQ(game.go(Oxo::Start::Arduino), 2);
  EXPECT_EQ(game.level(), Oxo::Level::Hard);
  EXPECT_EQ(game.winner(), Mark::X);
  game.edit();
  EXPECT_EQ(game.plies(), 0);
  game.restart();
  EXPECT_FALSE(game.editing());
}

TEST(ArduinoGame, OpensOnTheCellThatTheSeedPicks) {
  for (int seed = 0; seed < 256; ++seed) {
    Oxo::Game<Oxo::Table3x3> game;
    game.seed(seed);
    EXPECT_EQ(game.reply(), seed % 9);
  }
}

/// Wins less losses of `level` against the one below, which take turns to start.
template <class Player>
int lead_over_level_below(Oxo::Level level, int games) {
  const auto below = static_cast<Oxo::Level>(static_cast<int>(level) - 1);
  int lead = 0;
  for (int number = 0; number < games; ++number) {
    std::array<Oxo::Game<Player>, 2> views;
    for (int side = 0; side < 2; ++side) {
      views[side].restart(side == 0 ? level : below);
      views[side].seed(7919 * number + 101 * side + 1);
    }
    int side = number % 2;
    for (; !views[0].over(); side = 1 - side) views[1 - side].play(views[side].reply());
    if (views[0].winner() != Mark::None) lead += side == 1 ? 1 : -1;
  }
  return lead;
}

TEST(ArduinoLevels, EachBeatsTheOneBelow) {
  for (const auto level : {Oxo::Level::Medium, Oxo::Level::Hard, Oxo::Level::Perfect}) {
    EXPECT_GE(lead_over_level_below<Oxo::Table3x3>(level, 400), 20) << nameOf(level);
    EXPECT_GE(lead_over_level_below<Oxo::Player5x5>(level, 200), 5) << nameOf(level);
    EXPECT_GE(lead_over_level_below<Oxo::ConnectFour>(level, 60), 10) << nameOf(level);
  }
}

}  // namespace
