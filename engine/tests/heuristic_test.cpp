#include <gtest/gtest.h>

#include <oxo/internal/heuristic.hpp>
#include <oxo/internal/score.hpp>
#include <oxo/solver.hpp>

#include "base/text.hpp"
#include "engine/heuristic/alpha_beta.hpp"
#include "engine/tactics/threat_search.hpp"
#include "testkit/reference/forced_wins.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

Move guess(const Position& position, std::uint64_t nodes) {
  return heuristic::estimate(position, nodes)[0].move;
}

Game any_game(Random& random, int max_cells) {
  const Game game = random_game(random, max_cells, random.chance(25));
  return *Game::create(game.columns(), game.rows(), game.k(), game.gravity(), random.chance(50));
}

Position after(Position position, std::span<const Move> line) {
  for (const Move move : line) {
    EXPECT_TRUE(position.is_legal(move)) << described(position) << " " << to_string(move);
    if (position.is_legal(move)) position = position.play(move);
  }
  return position;
}

bool can_win_at_once(const Position& position) {
  return std::ranges::any_of(position.moves(),
                             [&](Move move) { return position.play(move).winner().has_value(); });
}

// By the rules alone: whether some move leaves the opponent no win, and no reply that stops ours.
bool can_fork(const Position& position) {
  return std::ranges::any_of(position.moves(), [&](Move move) {
    const Position next = position.play(move);
    return std::ranges::all_of(next.moves(),
                               [&](Move reply) { return can_win_at_once(next.play(reply)); });
  });
}

TEST(Heuristic, WinsAndBlocksWithNoBudgetAtAll) {
  EXPECT_EQ(to_string(guess(position_of("gomoku", "a1 h8 a2 h9 a3 h10 a4 h11"), 0)), "a5");
  EXPECT_EQ(to_string(guess(position_of("gomoku", "a1 h8 a2 h9 a3 h10 a4"), 0)), "a5");
  EXPECT_EQ(to_string(guess(position_of("connect4", "12121"), 0)), "a4");
}

TEST(Heuristic, BlocksAnOpenThree) {
  const std::string move = to_string(guess(position_of("gomoku", "h8 a1 h9 o1 h10"), 5000));
  EXPECT_TRUE(move == "h7" || move == "h11") << move;
}

TEST(Heuristic, PlaysOutGeneratedForcedWins) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  Random random(3);
  for (int plies = 3; plies <= 11; plies += 2) {
    Position position = forced_win(random, plies);
    const Side attacker = position.turn();
    for (int ply = 0; ply < plies && !position.is_over(); ++ply) {
      const Choice choice = *solver.choose(position, {.nodes = 30'000});
      EXPECT_TRUE(choice.proved || position.turn() != attacker) << described(position);
      position = position.play(choice.move);
    }
    EXPECT_EQ(position.winner(), attacker) << plies << " " << to_string(position);
  }
}

TEST(Heuristic, KnowsTheWinningCellsOfAnyGameThroughPlayAndUndo) {
  Random random(5);
  int wins = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Game small = any_game(random, 100);
    const Game game = *Game::create(small.columns(), small.rows(), 1 + random.below(7),
                                    small.gravity(), random.chance(50));
    const Position position = random_position(random, game, game.cells() / 3 + 1);
    tactics::Board board(position);
    for (const Move move : position.moves()) {
      const bool is_five =
          (board.threats_at(game.index(move), board.turn()) & tactics::threat::five) != 0;
      ASSERT_EQ(is_five, position.play(move).winner().has_value()) << described(position);
      wins += int{is_five};
      board.play(game.index(move));
      board.undo();
    }
  }
  EXPECT_GT(wins, 100);
}

TEST(Heuristic, EveryThreatSequenceThatItFindsReallyWinsAsSoon) {
  Random random(4);
  const Limits none;
  search::Budget budget(none);
  int long_lines = 0;
  int losses = 0;
  for (int trial = 0; trial < 900; ++trial) {
    const Game game = trial % 3 == 0
                          ? any_game(random, 24)
                          : *Game::create(5 + random.below(3), 5, 4, false, random.chance(60));
    const Position position = random_position(random, game, 10);
    if (position.empty_cells() > 10) continue;
    const tactics::Board board(position);
    if (trial % 3 != 0 && (board.threats(board.turn()) & tactics::threat::five) != 0) continue;
    for (const int sign : {1, -1}) {
      const auto line = (sign > 0 ? tactics::forced_win : tactics::forced_loss)(
          position, budget, heuristic::best_evaluator);
      if (line.empty()) continue;
      long_lines += int{line.size() > 3};
      losses += int{sign < 0};
      EXPECT_EQ(after(position, line).winner(),
                sign > 0 ? position.turn() : opponent(position.turn()));
      EXPECT_GE(sign * Reference().score(position),
                search::win_score(position.empty_cells(), static_cast<int>(line.size())))
          << described(position);
    }
  }
  EXPECT_GT(long_lines, 10);
  EXPECT_GT(losses, 10);
}

TEST(Heuristic, LeavesOutOnlyDefencesThatLose) {
  Random random(6);
  int left_out = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Game game = *Game::create(8, 7, 4 + random.below(3), false, random.chance(50));
    const Position position = random_position(random, game, 25 + random.below(20));
    const tactics::Board board(position);
    const auto mine = board.threats(board.turn());
    const auto theirs = board.threats(opponent(board.turn()));
    if (((mine | theirs) & tactics::threat::five) != 0) continue;
    if ((theirs & tactics::threat::fork) == 0) continue;
    const tactics::Cells defences = board.fork_defences();
    for (const Move move : position.moves()) {
      if (std::ranges::count(defences, game.index(move)) > 0 || !random.chance(4)) continue;
      ++left_out;
      ASSERT_TRUE(can_fork(position.play(move))) << described(position.play(move));
    }
  }
  EXPECT_GT(left_out, 40);
}

TEST(Estimates, AreGivenForTheFirstFiveMovesOfAnUnprovedAnalysis) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  for (const char* game : {"gomoku", "20,20,5,exact", "15,15,6", "12,9,5,gravity"}) {
    const Position position = position_of(game, has(game, "gravity") ? "f1 g1" : "h8 i10 k7");
    const Analysis analysis = solver.analyze(position, {.nodes = 20'000});
    const std::vector<Estimate>& estimates = analysis.estimates;
    ASSERT_EQ(estimates.size(), 5) << game;
    EXPECT_TRUE(std::ranges::is_sorted(estimates, std::greater{}, &Estimate::score));
    for (std::size_t rank = 0; rank < estimates.size(); ++rank) {
      const auto& [move, score, line] = estimates[rank];
      EXPECT_EQ(analysis.moves[rank], (MoveEvaluation{move, {}}));
      EXPECT_TRUE(score > 0 && score < 1 && line[0] == move);
      after(position, line);
    }
  }
  EXPECT_TRUE(solver.analyze(Position()).estimates.empty());
}

TEST(Estimates, GiveWayToAProvedSequence) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  for (const char* game : {"gomoku", "15,15,5,exact"}) {
    // X's h8 makes two open threes.
    const Position position = position_of(game, "f8 a1 g8 o1 h9 a15 h10 o15");
    const Analysis analysis = solver.analyze(position, {.nodes = 20'000});
    EXPECT_EQ(analysis.evaluation.value, Value::win);
    EXPECT_EQ(analysis.moves[0].move, analysis.line[0]);
    EXPECT_EQ(after(position, analysis.line).winner(), Side::x);
    EXPECT_TRUE(analysis.estimates.empty());
    EXPECT_EQ(solver.solve(position.play(analysis.line[0]), {.nodes = 20'000}).value, Value::loss);
  }
}

TEST(Analysis, RanksAQuickWinByThreatsAboveSlowerExactOnes) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  const Position position = position_of("7,7,5,exact", "b3 a1 c3 a7 d4 g1 d5 g7");
  const Analysis analysis = solver.analyze(position, {.nodes = 1'500'000});
  EXPECT_TRUE(std::ranges::any_of(
      analysis.moves, [](const MoveEvaluation& move) { return move.evaluation.plies == 7; }));
  EXPECT_EQ(to_string(analysis.moves[0].move), "d3");
  EXPECT_EQ(analysis.line.size(), 5);
}

TEST(Estimates, ComeFromSeveralThreads) {
  const Limits limits{.nodes = 5000};
  search::Budget budget(limits);
  const auto best =
      heuristic::Engine(1 << 16, 2).search(position_of("gomoku", "h8 a1 h9 o1 h10 a15"), budget);
  EXPECT_GT(best[0].score, 0.99);
}

TEST(Estimates, OfAnEmptyRackFavourTheCentreAndHoldSteady) {
  for (const char* game : {"7,7,4,gravity", "8,8,4,gravity", "10,7,4,gravity"}) {
    const Position empty = position_of(game);
    std::vector<double> best;
    for (std::uint64_t nodes = 1000; nodes < 200'000; nodes = nodes * 3 / 2) {
      const auto estimates = heuristic::estimate(empty, nodes, {.count = 10});
      const int from_centre = std::abs(2 * estimates[0].move.column + 1 - empty.game().columns());
      EXPECT_LE(from_centre, 3) << game << " " << nodes;
      best.push_back(estimates[0].score);
    }
    EXPECT_LT(std::ranges::max(best) - std::ranges::min(best), 0.08) << game;
  }
}

TEST(Heuristic, OpensSevenBySevenInTheCentre) {
  for (const std::uint64_t nodes : {30, 3000, 100'000}) {
    const heuristic::Request request{.only_move = true};
    const auto best = heuristic::estimate(position_of("7,7,4,gravity"), nodes, request);
    ASSERT_EQ(best.size(), 1);
    EXPECT_EQ(to_string(best[0].move), "d1") << nodes;
  }
}

TEST(Heuristic, KeepsTheValueOfNineConnectFourOpeningsInTen) {
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  Random random(8);
  int kept = 0;
  for (int asked = 0; asked < 150;) {
    Position position = position_of("connect4");
    for (int discs = 2 + random.below(5); discs > 0; --discs) {
      position = position.play(random.pick(position.moves()));
    }
    const auto moves = solver.analyze(position, {}, Precision::value).moves;
    if (moves.front().evaluation == moves.back().evaluation) continue;
    const auto chosen = std::ranges::find(moves, guess(position, 1000), &MoveEvaluation::move);
    kept += int{chosen->evaluation == moves.front().evaluation};
    ++asked;
  }
  EXPECT_GE(kept, 135);
}

TEST(Estimates, AreOnlyOfMovesThatAnswerAThreat) {
  for (const char* game : {"gomoku", "15,15,5,exact", "9,9,5"}) {
    Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
    const Position position = position_of(game, "d5 a1 e5 a2 f5");
    std::vector<std::string> open;
    const Analysis analysis = solver.analyze(position, {.nodes = 100});
    for (const auto& [move, evaluation] : analysis.moves) {
      if (evaluation != Evaluation{Value::loss, 4}) open.push_back(to_string(move));
    }
    std::ranges::sort(open);
    EXPECT_EQ(open, (std::vector<std::string>{"c5", "g5"})) << game;
    EXPECT_EQ(analysis.estimates.size(), 2);
  }
}

TEST(Threats, RuleOutOnlyMovesThatLoseByTheReference) {
  Random random(5);
  int ruled_out = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Game game = *parse_game(std::array{"5,5,4", "6,4,4,exact", "5,4,3,exact"}[trial % 3]);
    const Position position = random_position(random, game, 8);
    const Limits none;
    search::Budget budget(none);
    Reference reference;
    for (const auto& [move, plies] :
         tactics::losing_moves(position, budget, heuristic::best_evaluator)) {
      const int score = search::win_score(position.empty_cells(), plies);
      EXPECT_GE(reference.score(position.play(move)), score) << described(position);
      EXPECT_TRUE(plies > 4 || reference.score(position.play(move)) == score);
      ++ruled_out;
    }
  }
  EXPECT_GT(ruled_out, 100);
}

}  // namespace
}  // namespace oxo::testing
