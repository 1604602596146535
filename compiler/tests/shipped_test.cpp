// The generated headers that the library ships: they are current, and their players are perfect.

#include <Oxo4x4.h>
#include <Oxo5x5.h>
#include <gtest/gtest.h>

#include <fstream>
#include <oxo/notation.hpp>
#include <sstream>

#include "compiler/chip_board.hpp"
#include "compiler/estimate.hpp"
#include "compiler/header.hpp"
#include "compiler/walk.hpp"

namespace oxo::compiler {
namespace {

void expect_current(const std::string& file, const std::string& text, const std::string& options) {
  const std::string path = "arduino/Oxo/src/" + file;
  std::ostringstream committed;
  committed << std::ifstream(OXO_SOURCE_DIR "/" + path).rdbuf();
  EXPECT_TRUE(committed.str() == text) << "run: oxo compile " << options << " --output " << path;
}

void expect_current(const std::string& file, const std::string& game) {
  Solver solver = Solver::create().value();
  const CompiledStrategy strategy = compile_strategy(parse_game(game).value(), solver).value();
  expect_current(file, to_header(strategy), "--game " + game);
}

TEST(ShippedHeaders, TheTableIsCurrent) {
  Solver solver = Solver::create().value();
  expect_current("Oxo/players/Table3x3Data.h", to_header(compile_table(solver)), "--table");
}

TEST(ShippedHeaders, The4x4StrategyIsCurrent) { expect_current("Oxo4x4.h", "4,4,4"); }
TEST(ShippedHeaders, The5x5StrategyIsCurrent) { expect_current("Oxo5x5.h", "5,5,4"); }

/// Holds a player's moves to the solver.
template <class Player>
struct Judge {
  /// The player's move, unless it gives up value. The game is drawn, so until a move does, the
  /// player can face only a draw or a win.
  Result<int> sound_move(Oxo::Stones stones, int luck = 0) {
    const int cell = Player::choose(stones.mine, stones.theirs, Oxo::Level::Perfect, luck);
    const Position position = position_of(game, stones);
    const Move move = cell_of(game, cell);
    const Value left = position.is_legal(move) ? value_of(position.play(move)) : Value::unknown;
    if (left == Value::loss || (left == Value::draw && value_of(position) == left)) return cell;
    return fail(to_string(move) + " gives up value in " + to_string(position));
  }

  Value value_of(const Position& position) {
    return solver.solve(position, {}, Precision::value).value;
  }

  Game game = Game::create(Player::COLUMNS, Player::ROWS, 4).value();
  Solver solver = Solver::create().value();
};

/// The number of positions walked, or the first in which the player gives up value.
template <class Player>
Result<std::size_t> audit(const Oxo::Strategy& strategy) {
  Judge<Player> judge;
  EXPECT_EQ(judge.value_of(Position(judge.game)), Value::draw);
  for (int luck = 0; luck < Oxo::countOf(strategy.openings); ++luck) {
    EXPECT_TRUE(judge.sound_move({0, 0}, luck));
  }
  return walk(strategy, [&](Oxo::Stones stones) { return judge.sound_move(stones); });
}

TEST(ShippedPlayers, LoseNoValueAnywhereOn4x4) {
  const auto walked = audit<Oxo::Player4x4>(Oxo::strategy4x4());
  ASSERT_TRUE(walked) << walked.error().message;
  EXPECT_GT(*walked, 10'000);
}

TEST(ShippedPlayers, LoseNoValueAnywhereOn5x5) {
  const auto walked = audit<Oxo::Player5x5>(Oxo::strategy5x5());
  ASSERT_TRUE(walked) << walked.error().message;
  EXPECT_GT(*walked, 500'000);
}

TEST(WalkEstimate, IsNearTheTrueCountAndRefuses5x5x5BeforeAnyWalk) {
  EXPECT_NEAR(estimate_positions(Oxo::strategy4x4(), 1e9) / 38'293, 1, 0.4);
  EXPECT_NEAR(estimate_positions(Oxo::strategy5x5(), 1e9) / 943'248, 1, 0.4);

  std::size_t walked = 0;
  const auto count = [&](WalkProgress so_far) -> Result<void> {
    walked = so_far.positions;
    return {};
  };
  Solver solver = Solver::create().value();
  const auto refused = compile_strategy(parse_game("5,5,5").value(), solver, {.checkpoint = count});
  EXPECT_NE(refused.error().message.find("more than 10000000 positions"), std::string::npos);
  EXPECT_EQ(walked, 0);
}

Oxo::Strategy uncorrected() {
  Oxo::Strategy strategy = Oxo::strategy5x5();
  strategy.correctionCount = 0;
  return strategy;
}

TEST(ShippedPlayers, NeedEveryOneOfTheirCorrections) {
  Judge<Oxo::CompiledPlayer<5, 5, uncorrected>> judge;
  for (const Oxo::Correction correction : Oxo::CORRECTIONS_5x5) {
    const Oxo::CellSet mine = correction.mineAndMove % Oxo::onlyCell(Oxo::MOST_CELLS);
    EXPECT_FALSE(judge.sound_move({mine, correction.theirs}));
  }
}

}  // namespace
}  // namespace oxo::compiler
