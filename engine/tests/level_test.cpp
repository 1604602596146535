
#include <gtest/gtest.h>

#include <oxo/solver.hpp>
#include <set>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

struct Tally {
  int wins = 0;
  int losses = 0;
};

Value outcome_for(Side side, const Position& position) {
  if (!position.winner()) return Value::draw;
  return position.winner() == side ? Value::win : Value::loss;
}

// `level`'s results in seeded games of tic-tac-toe, starting every other one.
Tally series(Level level, Level rival, int games) {
  Solver solver = Solver::create().value();
  Random random(5);
  Tally tally;
  for (int game = 0; game < games; ++game) {
    Position position({}, game % 2 == 0 ? Side::x : Side::o);
    while (!position.is_over()) {
      const Level mover = position.turn() == Side::x ? level : rival;
      position = position.play(solver.move(position, mover, {}, random.next())->move);
    }
    tally.wins += int{position.winner() == Side::x};
    tally.losses += int{position.winner() == Side::o};
  }
  return tally;
}

TEST(Level, EachIsAtLeastAsStrongAsTheOneBelow) {
  Level below = parse_level("1").value();
  for (const char* name : {"2", "3", "4", "5", "6", "7", "8", "perfect"}) {
    const Level level = parse_level(name).value();
    const Tally tally = series(level, below, 100);
    EXPECT_GE(tally.wins, tally.losses) << name;
    below = level;
  }
}

TEST(Level, TheNamedOnesAreClearlyApart) {
  for (const auto& [level, below] :
       {std::pair{Level::medium, Level::easy}, {Level::perfect, Level::medium}}) {
    const Tally tally = series(level, below, 200);
    EXPECT_GT(tally.wins, 2 * tally.losses + 15) << to_string(level);
  }
}

TEST(Level, IgnoresWhatTheSolverWasAskedBeforeAndItsMemory) {
  Solver used = Solver::create().value();
  Random random(2);
  for (int trial = 0; trial < 16; ++trial) {
    const Position position = testing::random_position(random, *parse_game("connect4"), 24);
    const Level level = static_cast<Level>(1 + trial % 8);
    used.solve(position);
    Solver fresh = Solver::create({.memory_bytes = 1 << 20}).value();
    EXPECT_EQ(used.move(position, level, {}, trial)->move,
              fresh.move(position, level, {}, trial)->move);
  }
}

// Tries every reply to the perfect level, which must get at least what it was once owed.
void expect_no_escape(Solver& solver, const Position& position, Side engine, Value owed) {
  if (position.is_over()) {
    EXPECT_GE(outcome_for(engine, position), owed) << to_string(position);
  } else if (position.turn() != engine) {
    for (const Move move : position.moves()) {
      expect_no_escape(solver, position.play(move), engine, owed);
    }
  } else {
    owed = std::max(owed, solver.solve(position).value);
    std::set<Move> choices;
    for (int seed = 0; seed < (position.stones() == 0 ? 60 : 3); ++seed) {
      choices.insert(solver.move(position, Level::perfect, {}, seed)->move);
    }
    for (const Move move : choices) expect_no_escape(solver, position.play(move), engine, owed);
  }
}

TEST(Level, NoSequenceOfMovesBeatsOrEscapesThePerfectOne) {
  Solver solver = Solver::create().value();
  expect_no_escape(solver, Position(), Side::x, Value::draw);
  expect_no_escape(solver, Position(), Side::o, Value::draw);
}

TEST(Level, TicTacToeOpensAnywhere) {
  Solver solver = Solver::create().value();
  std::set<Move> openings;
  for (int seed = 0; seed < 100; ++seed) {
    openings.insert(solver.move(Position(), Level::perfect, {}, seed)->move);
  }
  EXPECT_EQ(openings.size(), 9);
}

TEST(Level, EvenEasyTakesAWinAndMediumBlocksOnAnyBoard) {
  Solver solver = Solver::create().value();
  for (int seed = 0; seed < 10; ++seed) {
    const auto move = [&](Level level, const char* game, const char* moves) {
      return to_string(solver.move(position_of(game, moves), level, {}, seed)->move);
    };
    EXPECT_EQ(move(Level::easy, "connect4", "121212"), "a4");
    EXPECT_EQ(move(Level::medium, "connect4", "12121"), "a4");
    EXPECT_EQ(move(Level::medium, "gomoku", "a1 h8 a2 h9 a3 h10 a4"), "a5");
  }
}

}  // namespace
}  // namespace oxo::testing
