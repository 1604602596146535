#include <Oxo/players/Policy.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <oxo/notation.hpp>
#include <set>

#include "compiler/chip_board.hpp"
#include "compiler/strategy.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::compiler {
namespace {

using ::testing::HasSubstr;

Result<CompiledStrategy> compile(std::string_view game, const CompileLimits& limits = {}) {
  Solver solver = Solver::create({.memory_bytes = 16 << 20}).value();
  return compile_strategy(parse_game(game).value(), solver, limits);
}

/// Plays every game against the policy with none of the compiler's means: no symmetry, the
/// engine's rules and the plain reference.
struct PlainWalk {
  explicit PlainWalk(const CompiledStrategy& compiled)
      : game(compiled.game), strategy(compiled.for_chip()) {
    for (int luck = 0; luck < Oxo::MOST_CELLS; ++luck) chip_moves({0, 0}, luck);
    opponent_moves({0, 0});
  }

  void chip_moves(Oxo::Stones stones, int luck) {
    const Oxo::Stones next =
        after(stones, Oxo::Policy(strategy).choose(stones, Oxo::Level::Perfect, luck));
    if (value_of(next) != -value_of(stones)) ++mistakes;
    if (!position_of(game, next).is_over()) opponent_moves(next);
  }

  void opponent_moves(Oxo::Stones stones) {
    for (int cell = 0; cell < game.cells(); ++cell) {
      const Oxo::Stones next = after(stones, cell);
      if (!is_empty(stones, cell) || position_of(game, next).is_over()) continue;
      const Oxo::Stones standard = Oxo::standardOrientation(strategy, next).stones;
      distinct.emplace(standard.mine, standard.theirs);
      if (seen.emplace(next.mine, next.theirs).second) chip_moves(next, 0);
    }
  }

  int value_of(Oxo::Stones stones) {
    return std::clamp(reference.score(position_of(game, stones)), -1, 1);
  }

  Game game;
  Oxo::Strategy strategy;
  testing::Reference reference;
  std::set<std::pair<Oxo::CellSet, Oxo::CellSet>> seen;
  std::set<std::pair<Oxo::CellSet, Oxo::CellSet>> distinct;
  int mistakes = 0;
};

TEST(StrategyCompiler, LeavesNoMistakeAndMissesNoPosition) {
  for (const char* game :
       {"3,3,3", "4,3,3", "2,4,4", "5,2,3", "9,1,3", "1,7,2", "2,2,2", "1,1,1"}) {
    const CompiledStrategy compiled = compile(game).value();
    const PlainWalk plain(compiled);
    EXPECT_EQ(plain.mistakes, 0) << game;
    EXPECT_EQ(plain.distinct.size(), compiled.positions) << game;
  }
}

TEST(StrategyCompiler, RefusesWhatTheChipCannotHold) {
  EXPECT_THAT(compile("6,5,4").error().message, HasSubstr("30 cells"));
  EXPECT_THAT(compile("4,4,3,gravity").error().message, HasSubstr("leave out gravity"));
  EXPECT_THAT(compile("3,3,4").error().message, HasSubstr("no line of 4"));
  EXPECT_THAT(compile("5,4,4", {.bytes = 80}).error().message, HasSubstr("will not fit"));
  EXPECT_THAT(compile("4,4,4", {.positions = 50}).error().message, HasSubstr("more than 50"));
}

TEST(StrategyCompiler, NeverTakesAnUnprovedValueOnTrust) {
  EXPECT_THAT(compile("5,5,4", {.search = {.nodes = 1}}).error().message, HasSubstr("stopped"));
}

TEST(StrategyCompiler, StopsWhenItsCheckpointSaysSo) {
  const auto stop = [](WalkProgress) -> Result<void> { return fail("enough"); };
  EXPECT_EQ(compile("4,4,4", {.checkpoint = stop}).error().message, "enough");
}

}  // namespace
}  // namespace oxo::compiler
