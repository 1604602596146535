#include "coach/puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/internal/probe.hpp>
#include <oxo/internal/threats.hpp>
#include <oxo/notation.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "coach/explain.hpp"

namespace oxo::coach {
namespace {

using search::any_score;
using search::Bounds;
using search::Budget;

int score_of_win(const Position& position, int moves) {
  return std::max(search::win_score(position.empty_cells(), 2 * moves - 1), 1);
}

// Whether the position's score is at least `score`, if that is proved either way.
std::optional<bool> reaches(Solver& solver, const Position& position, int score, Budget& budget) {
  const Bounds bounds = search::probe(solver, position, search::at_least(score), budget, any_score);
  if (!search::at_least(score).is_answered_by(bounds)) return std::nullopt;
  return bounds.lower >= score;
}

// The same for a move, and the side that plays it.
std::optional<bool> reaches(Solver& solver, const Position& position, Move move, int score,
                            Budget& budget) {
  const auto escapes = reaches(solver, position.play(move), 1 - score, budget);
  return escapes ? std::optional(!*escapes) : std::nullopt;
}

// Best play to the end, or no moves if the budget ends first.
std::vector<Move> line_within(Solver& solver, const Position& position, Bounds known,
                              Budget& budget) {
  const Bounds bounds = search::probe(solver, position, search::full_window, budget, known);
  if (!bounds.is_exact()) return {};
  std::vector<Move> line = search::best_line(solver, position, bounds.lower, budget);
  return budget.is_spent() ? std::vector<Move>() : line;
}

bool is_solvable(const Game& game) { return game.cells() <= (game.gravity() ? 42 : 25); }

// Where the game can be solved, no other move may win at all. Elsewhere none may win as soon.
std::optional<Move> only_solution(Solver& solver, const Position& position, int moves,
                                  Budget& budget) {
  const int score = score_of_win(position, moves);
  if (2 * moves - 1 > position.empty_cells() ||
      reaches(solver, position, score + 1, budget) != false ||
      reaches(solver, position, score, budget) != true) {
    return std::nullopt;
  }
  std::optional<Move> solution;
  for (const Move move : most_natural_first(position)) {
    const auto solves = reaches(solver, position, move, score, budget);
    if (!solves || (*solves && solution)) return std::nullopt;
    if (*solves) solution = move;
  }
  const auto cannot_win = [&](Move move) {
    return move == solution || reaches(solver, position, move, 1, budget) == false;
  };
  const bool is_unique =
      !is_solvable(position.game()) || std::ranges::all_of(position.moves(), cannot_win);
  return is_unique ? solution : std::nullopt;
}

// Level 2 leaves wins in one, and level 5 lasts into an endgame.
Level some_level(const Game& game, Random& random) {
  return *parse_level(std::to_string(2 + random.below(is_solvable(game) ? 4 : 3)));
}

std::optional<Move> refutation(Solver& solver, const Position& position, int score,
                               Budget& budget) {
  for (const Move reply : blocks_first(position, most_natural_first(position))) {
    if (reaches(solver, position, reply, score, budget) == true) return reply;
  }
  return std::nullopt;
}

Attempt refuted(Solver& solver, const Position& position, int moves, Move move, Budget& budget) {
  const Position next = position.play(move);
  const std::string failure = fmt::format("{} does not win in {}", to_string(move), moves);
  if (next.is_over()) return {false, {}, failure + ": it is a draw.", {.line = {move}, .shown = 1}};

  Budget part(budget, 0.3, is_solvable(position.game()) ? UINT64_MAX : 20'000);
  auto [evaluation, reason] = *explain(solver, position, move, part.rest());
  const Value value = evaluation.evaluation.value;
  const bool is_best_play = value != Value::win || evaluation.evaluation.plies;
  const auto reply = reason.line.size() > 1 && is_best_play
                         ? reason.line[1]
                         : refutation(solver, next, 1 - score_of_win(position, moves), budget);
  if (!reply) return {false, {}, failure + ".", {.line = {move}, .shown = 1}};
  if (value == Value::loss && reason.is_short()) return {false, reply, reason.text, reason};

  std::string outcome = "wins";
  if (value == Value::draw) outcome = "it is a draw";
  if (value == Value::unknown) outcome = "holds out longer";
  if (value == Value::win) outcome = "the win takes longer";
  return {false,
          reply,
          fmt::format("{}: {} answers {}, and {}.", failure, name_of(next.turn()),
                      to_string(*reply), outcome),
          {.line = {move, *reply}, .shown = 2}};
}

}  // namespace

Result<Puzzle> find_puzzle(Game game, int moves, std::uint64_t seed, const Limits& limits) {
  if (moves < 1 || moves > max_puzzle_moves) {
    return fail(ErrorCode::invalid_argument,
                fmt::format("a puzzle takes from 1 to {} moves", max_puzzle_moves));
  }
  // A solver of its own, since what a limited search proves depends on what it was asked before.
  auto solver = Solver::create({.memory_bytes = std::size_t{16} << 20, .use_book = false});
  if (!solver) return tl::unexpected(solver.error());
  const bool can_be_won =
      game.k() <= std::max(game.columns(), game.rows()) && 2 * moves - 1 <= game.cells();
  const int games = can_be_won ? 100'000 / std::max(game.cells(), 25) : 0;
  const std::uint64_t allowance = game.gravity() ? 300'000 : 30'000;

  Budget budget(limits);
  Random random(seed);
  for (int played = 0; played < games; ++played) {
    const std::array levels{some_level(game, random), some_level(game, random)};
    for (Position position(game); !position.is_over();) {
      // A block that happens to win is found without thought, so it is a last resort.
      const bool is_dull = moves > 1 && 2 * played < games &&
                           !ThreatBoard(position).threats(opponent(position.turn())).empty();
      Budget look(budget, 1, allowance);
      const auto solution = is_dull ? std::nullopt : only_solution(*solver, position, moves, look);
      const int score = score_of_win(position, moves);
      const auto line =
          solution ? search::best_line(*solver, position, score, budget) : std::vector<Move>();
      if (budget.is_spent()) {
        return fail(ErrorCode::cancelled,
                    "the time ended before a puzzle was found; allow more, or ask for fewer moves");
      }
      if (solution) {
        return Puzzle{position, moves, seed, *solution,
                      reason_for(position, line, {Value::win, 2 * moves - 1})};
      }
      const Level level = levels[static_cast<int>(position.turn())];
      position = position.play(solver->move(position, level, {}, random.next())->move);
    }
  }
  return fail(ErrorCode::unsupported_game,
              fmt::format("no win in {} with a single solution turns up in the game {}; try "
                          "another number of moves, or another game",
                          moves, to_string(game)));
}

std::string task_text(const Position& position, int moves) {
  return fmt::format("{} to move and win in {}", name_of(position.turn()), moves);
}

Result<Reason> solution_of(Solver& solver, const Position& position, int moves,
                           const Limits& limits) {
  Budget budget(limits);
  const int score = score_of_win(position, moves);
  const auto wins = position.is_over() ? false : reaches(solver, position, score, budget);
  if (wins == false) {
    return fail(ErrorCode::invalid_argument,
                fmt::format("{} has no win in {} here", name_of(position.turn()), moves));
  }
  const auto line =
      wins ? line_within(solver, position, {score, any_score.upper}, budget) : std::vector<Move>();
  if (line.empty()) return fail(ErrorCode::cancelled, "the time ended before a win was found");
  return reason_for(position, line, {Value::win, static_cast<int>(line.size())});
}

Result<Attempt> attempt(Solver& solver, const Position& position, int moves, Move move,
                        const Limits& limits) {
  const Position next = position.play(move);
  if (next.winner()) return Attempt{true, {}, fmt::format("{} wins. Solved!", to_string(move))};

  Budget budget(limits);
  const int score = score_of_win(position, moves);
  const auto solves = reaches(solver, position, move, score, budget);
  if (solves == false) return refuted(solver, position, moves, move, budget);

  const auto line =
      solves ? line_within(solver, next, {any_score.lower, -score}, budget) : std::vector<Move>();
  if (line.empty()) {
    return fail(ErrorCode::cancelled, "the time ended before that move was judged");
  }
  return Attempt{true, line[0],
                 fmt::format("Yes, {}. {} answers {}.", to_string(move), name_of(next.turn()),
                             to_string(line[0]))};
}

}  // namespace oxo::coach
