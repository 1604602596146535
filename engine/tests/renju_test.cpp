// Every search is held to the plain rules of renju.

#include <gtest/gtest.h>

#include <oxo/count.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/internal/searcher.hpp>
#include <oxo/solver.hpp>

#include "engine/heuristic/network.hpp"
#include "engine/tactics/threat_search.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

/// Black keeps to the middle and White mostly away from it, so that much is forbidden.
Position thick_position(Random& random, int side, int empty_cells) {
  while (true) {
    Position position(*Game::create_renju(side, side));
    for (int tries = 0; tries < 2000 && position.empty_cells() > empty_cells; ++tries) {
      const Move move{random.below(side), random.below(side)};
      const bool is_inner =
          std::min(move.column, move.row) > 0 && std::max(move.column, move.row) < side - 1;
      if (!position.is_legal(move) ||
          (is_inner != (position.turn() == Side::x) && random.chance(75)))
        continue;
      if (!position.play(move).is_over()) position = position.play(move);
    }
    const auto wins = [&](Move move) { return position.play(move).is_over(); };
    if (position.empty_cells() == empty_cells && std::ranges::none_of(position.moves(), wins))
      return position;
  }
}

bool wins_in(const Position& position, int plies) {
  const std::vector<Move> moves = position.moves();
  if (std::ranges::any_of(moves,
                          [&](Move move) { return position.play(move).winner().has_value(); }))
    return true;
  return plies > 1 && std::ranges::any_of(moves, [&](Move move) {
           const Position next = position.play(move);
           return !next.is_over() && std::ranges::all_of(next.moves(), [&](Move reply) {
             return wins_in(next.play(reply), plies - 2);
           });
         });
}

TEST(RenjuSearch, KeepsTheForbiddenCellsThroughMovesAndUndos) {
  Random random(1);
  int forbidden = 0;
  for (int round = 0; round < 30; ++round) {
    std::vector<Position> line{thick_position(random, 9, 50)};
    tactics::Board board(line.back());
    for (int step = 0; step < 60; ++step) {
      const Position position = line.back();
      tactics::Bits expected;
      renju::Referee referee(position);
      for (const int cell : board.empty_cells()) {
        if (referee.forbids(position.game().cell(cell))) expected.add(cell);
      }
      ASSERT_EQ(board.forbidden(), expected) << described(position);
      ASSERT_EQ(board.threats(Side::x), tactics::Board(position).threats(Side::x));
      forbidden += expected.count();
      const Move move = random.pick(position.moves());
      if (line.size() > 1 && random.chance(40)) {
        line.pop_back();
        board.undo();
      } else if (!position.play(move).is_over()) {
        line.push_back(position.play(move));
        board.play(position.game().index(move));
      }
    }
  }
  EXPECT_GT(forbidden, 500);
}

TEST(RenjuSearch, SolvesEndgamesAsTheReferenceDoes) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  Random random(2);
  int changed_by_the_rule = 0;
  for (int round = 0; round < 150; ++round) {
    const Position position = thick_position(random, 7, 5 + round % 4);
    const int score = Reference().score(position);
    const Evaluation evaluation = solver.solve(position);
    ASSERT_EQ(evaluation, search::evaluation_of({score, score}, position)) << described(position);
    const Position usual =
        *parse_position(*parse_game("7,7,5"), to_string(position), position.turn());
    changed_by_the_rule += solver.solve(usual) != evaluation;
  }
  EXPECT_GT(changed_by_the_rule, 10);
}

TEST(RenjuSearch, ProvesByThreatsOnlyWhatHoldsUnderTheRule) {
  Random random(3);
  std::array<int, 2> wins{};
  int by_forbidden_block = 0;
  for (int round = 0; round < 1500; ++round) {
    const Position position = thick_position(random, 7, 16 + round % 8);
    const Limits limits{.nodes = 2000};
    search::Budget budget(limits);
    const auto line = tactics::forced_win(position, budget, heuristic::best_evaluator);
    if (line.empty()) continue;
    Position end = position;
    for (const Move move : line) {
      ASSERT_TRUE(end.is_legal(move)) << described(position);
      by_forbidden_block += move == line[line.size() - 2] && renju::refusal_of(end, line.back());
      end = end.play(move);
    }
    ASSERT_EQ(end.winner(), position.turn()) << described(position);
    if (line.size() > 5) continue;
    ASSERT_TRUE(wins_in(position, static_cast<int>(line.size()))) << described(position);
    ++wins[static_cast<int>(position.turn())];
  }
  EXPECT_GT(std::ranges::min(wins), 15);
  EXPECT_GT(by_forbidden_block, 2);
}

TEST(RenjuSearch, MakesOnlyLegalMovesAtEveryLevel) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    const auto level = static_cast<Level>(1 + round % static_cast<int>(Level::testing));
    for (Position position = thick_position(random, 9, 50); !position.is_over();) {
      const Move move = solver.move(position, level, {.nodes = 200}, round)->move;
      ASSERT_TRUE(position.is_legal(move)) << described(position) << ' ' << to_string(level);
      position = position.play(move);
    }
  }
}

TEST(RenjuSearch, IsRefusedByMethodsThatAssumeHarmlessStones) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  EXPECT_EQ(solver.prove(position_of("renju")).error().code, ErrorCode::unsupported_game);
  EXPECT_EQ(count_positions(*parse_game("renju"), 2, 1 << 20).error().code,
            ErrorCode::unsupported_game);
}

}  // namespace
}  // namespace oxo::testing
