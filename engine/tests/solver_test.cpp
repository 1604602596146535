#include <gtest/gtest.h>

#include <oxo/internal/score.hpp>
#include <oxo/internal/textbook.hpp>
#include <oxo/solver.hpp>
#include <set>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

Solver solver_with(std::size_t bytes = 16 << 20) {
  return Solver::create({.memory_bytes = bytes, .use_book = false}).value();
}

Evaluation from_score(int score, const Position& position) {
  if (score == 0) return {Value::draw, {}};
  return {score > 0 ? Value::win : Value::loss, position.empty_cells() + 1 - std::abs(score)};
}

void collect_positions(const Position& position, std::set<std::string>& seen,
                       std::vector<Position>& positions) {
  if (!seen.insert(to_string(position) + to_string(position.turn())).second) return;
  positions.push_back(position);
  for (const Move move : position.moves()) collect_positions(position.play(move), seen, positions);
}

// Whether analysis, line and choice all agree with `score_of`.
template <class ScoreOf>
bool answers_match(Solver& solver, const Position& position, ScoreOf score_of, int seed) {
  const int score = score_of(position);
  const Analysis analysis = solver.analyze(position);
  bool right = solver.solve(position) == from_score(score, position) &&
               analysis.evaluation == from_score(score, position) &&
               analysis.moves.size() == position.moves().size();
  int previous = score;
  for (const auto& [move, evaluation] : analysis.moves) {
    const int move_score = -score_of(position.play(move));
    right = right && evaluation == from_score(move_score, position) && move_score <= previous;
    previous = move_score;
  }
  for (const auto& [move, evaluation] : solver.analyze(position, {}, Precision::value).moves) {
    const Value value = from_score(-score_of(position.play(move)), position).value;
    right = right && evaluation == Evaluation{value, {}};
  }
  Position along = position;
  for (const Move move : analysis.line) {
    right = right && score_of(along) == -score_of(along.play(move));
    along = along.play(move);
  }
  if (position.is_over()) return right && !solver.choose(position);
  const Choice choice = solver.choose(position, {}, seed).value();
  return right && along.is_over() && choice.proved &&
         -score_of(position.play(choice.move)) == score;
}

TEST(Solver, AgreesWithTextbookMinimaxOnAllOfTicTacToe) {
  std::set<std::string> seen;
  std::vector<Position> positions;
  collect_positions(Position({}, Side::x), seen, positions);
  collect_positions(Position({}, Side::o), seen, positions);
  ASSERT_EQ(positions.size(), 2 * 5478);

  const auto textbook = [](const Position& position) {
    const search::KInARow game{.max_side = position.turn(), .win = position.empty_cells()};
    return Minimax<search::KInARow>{game, true}.search(position).value;
  };
  Solver solver = solver_with();
  for (const Position& position : positions) {
    ASSERT_TRUE(answers_match(solver, position, textbook, 1)) << to_string(position);
  }
}

TEST(Solver, AgreesWithTheReferenceOnRandomGames) {
  Solver roomy = solver_with();
  Solver cramped = solver_with(1);
  for (const bool gravity : {false, true}) {
    for (int seed = 0; seed < 100; ++seed) {
      Random random(seed);
      const Game game = random_game(random, 16, gravity);
      const Position position = random_position(random, game, gravity ? 10 : 8);
      SCOPED_TRACE(to_string(game) + " " + to_string(position));
      Reference reference;
      const auto score_of = [&](const Position& any) { return reference.score(any); };
      ASSERT_TRUE(answers_match(roomy, position, score_of, seed));
      ASSERT_TRUE(answers_match(cramped, position, score_of, seed));
    }
  }
}

std::set<std::string> choices_in(std::string_view game, std::string_view text) {
  Solver solver = solver_with();
  std::set<std::string> moves;
  for (int seed = 0; seed < 40; ++seed) {
    moves.insert(to_string(solver.choose(position_of(game, text), {}, seed)->move));
  }
  return moves;
}

TEST(Solver, AvoidsTheMistakesOfOtherEngines) {
  EXPECT_EQ(choices_in("3,3,3", ".x./.o./oxx"), std::set<std::string>{"c3"});
  EXPECT_EQ(choices_in("3,3,3", "ox./.o./..."), std::set<std::string>{"c1"});
  EXPECT_EQ(solver_with().solve(position_of("3,3,3", "xox/oxo/ox.")), (Evaluation{Value::win, 1}));
  EXPECT_EQ(solver_with().solve(position_of("3,1,2,gravity", "xo.")).value, Value::draw);
  EXPECT_EQ(solver_with().solve(position_of("3,1,2,gravity", "ox.")), (Evaluation{Value::win, 1}));
}

TEST(Solver, RatesEachMoveOfTheTeachingPosition) {
  const std::vector<MoveEvaluation> expected{
      {{1, 1}, {Value::win, 3}}, {{2, 2}, {Value::loss, 2}}, {{1, 0}, {Value::loss, 2}}};
  EXPECT_EQ(solver_with().analyze(position_of("3,3,3", "ox./o.x/x.o")).moves, expected);
}

TEST(Solver, PrefersTheDrawWithTheMostTrapsAndLetsTheSeedBreakTies) {
  // After a corner and the centre every move draws, but they leave different numbers of traps.
  EXPECT_LT(choices_in("3,3,3", "a1 b2").size(), 7);
  EXPECT_EQ(choices_in("3,3,3", "b2"), (std::set<std::string>{"a1", "a3", "c1", "c3"}));
  EXPECT_EQ(choices_in("3,3,3", "start").size(), 9);
}

TEST(Solver, FindsPublishedValues) {
  Solver solver = solver_with();
  EXPECT_EQ(solver.solve(position_of("4,3,3")), (Evaluation{Value::win, 7}));
  EXPECT_EQ(solver.solve(position_of("4,4,3")), (Evaluation{Value::win, 5}));
  EXPECT_EQ(solver.solve(position_of("6,4,4,gravity")), (Evaluation{Value::loss, 24}));
  for (const char* game : {"4,4,4", "5,4,4", "5,5,4", "5,5,5", "4,4,4,gravity", "5,5,4,gravity"}) {
    EXPECT_EQ(solver.solve(position_of(game)).value, Value::draw) << game;
  }
  std::set<std::string> draws;
  for (const auto& [move, evaluation] : solver.analyze(position_of("5,5,4", "c3")).moves) {
    if (evaluation.value == Value::draw) draws.insert(to_string(move));
  }
  EXPECT_EQ(draws, (std::set<std::string>{"b2", "b4", "d2", "d4"}));
}

TEST(Solver, NeverCallsAGuessProved) {
  Solver solver = solver_with();
  const Limits limits{.nodes = 2000};
  for (const char* game : {"gomoku", "connect4", "20,20,6,gravity"}) {
    const Position position = position_of(game);
    EXPECT_EQ(solver.solve(position, limits), Evaluation{});
    EXPECT_EQ(solver.analyze(position, limits).evaluation, Evaluation{});
    const Choice choice = solver.choose(position, limits).value();
    EXPECT_TRUE(position.is_legal(choice.move));
    EXPECT_FALSE(choice.proved);
  }
}

TEST(Solver, AnalyzesAndChoosesWithAllThatItSolvesInLittleMore) {
  for (const Position& position :
       {position_of("20,20,10"), position_of("8,7,5"), position_of("8,7,5", "d4")}) {
    Solver solver = solver_with();
    const Value value = solver.solve(position, {}, Precision::value).value;
    const Limits limits{.nodes = solver.nodes() * 3 / 2 + 500};
    EXPECT_EQ(solver_with().analyze(position, limits).evaluation.value, value)
        << described(position);
    EXPECT_TRUE(solver_with().choose(position, limits)->proved) << described(position);
  }
}

TEST(Solver, StopsWhenCancelledFromItsProgressReport) {
  std::atomic<bool> cancel = false;
  std::size_t moves_shown = 0;
  const Limits limits{.cancel = &cancel, .on_progress = [&](const Progress& progress) {
                        moves_shown = progress.moves.size();
                        cancel = true;
                      }};
  EXPECT_EQ(solver_with().analyze(position_of("gomoku"), limits).evaluation.value, Value::unknown);
  EXPECT_EQ(moves_shown, 225);
}

TEST(Solver, RepeatsItsNodeCountAfterClearing) {
  for (const Position& position : {position_of("5,4,4,gravity"), position_of("5,5,4", "c3 c4")}) {
    Solver solver = solver_with();
    solver.solve(position);
    const auto first = solver.nodes();
    solver.clear();
    solver.solve(position);
    EXPECT_GT(first, 0);
    EXPECT_EQ(solver.nodes(), first);
  }
}

}  // namespace
}  // namespace oxo::testing
