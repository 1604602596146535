#include "coach/puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/difficulty.hpp>
#include <oxo/internal/names.hpp>
#include <oxo/internal/threats.hpp>
#include <oxo/notation.hpp>

#include "base/random.hpp"

namespace oxo::coach {
namespace {

using search::any_score;
using search::Bounds;

int score_of_win(const Position& position, int moves) {
  return std::max(search::win_score(position.empty_cells(), 2 * moves - 1), 1);
}

// Whether the position's score is at least `score`, if that is proved either way.
std::optional<bool> reaches(Searcher& searcher, const Position& position, int score,
                            Budget& budget) {
  const Bounds bounds = searcher.probe(position, search::at_least(score), budget);
  if (!search::at_least(score).is_answered_by(bounds)) return std::nullopt;
  return bounds.lower >= score;
}

// Best play to the end, or no moves if the budget ends first.
std::vector<Move> line_within(Searcher& searcher, const Position& position, Bounds known,
                              Budget& budget) {
  const Bounds bounds = searcher.probe(position, search::full_window, budget, known);
  if (!bounds.is_exact()) return {};
  std::vector<Move> line = searcher.line(position, bounds, budget);
  return budget.is_spent() ? std::vector<Move>() : line;
}

bool is_solvable(const Game& game) {
  return search::difficulty_of(Position(game)) == search::Difficulty::easy;
}

// Where the game can be solved, no other move may win at all. Elsewhere none may win as soon.
std::optional<Move> only_solution(Searcher& searcher, const Position& position, int moves,
                                  Budget& budget) {
  const int score = score_of_win(position, moves);
  if (2 * moves - 1 > position.empty_cells() ||
      reaches(searcher, position, score + 1, budget) != false ||
      reaches(searcher, position, score, budget) != true) {
    return std::nullopt;
  }
  const auto [solutions, are_all] =
      searcher.moves_reaching(position, is_solvable(position.game()) ? 1 : score, budget, 2);
  return are_all && solutions.size() == 1 ? std::optional(solutions[0]) : std::nullopt;
}

// Level 2 leaves wins in one, and level 5 lasts into an endgame.
Level some_level(const Game& game, Random& random) {
  return static_cast<Level>(2 + random.below(is_solvable(game) ? 4 : 3));
}

std::optional<Move> refutation(Searcher& searcher, const Position& position, int score,
                               Budget& budget) {
  const std::vector<Move> replies = searcher.moves_reaching(position, score, budget, 1).moves;
  return replies.empty() ? std::nullopt : std::optional(replies[0]);
}

Attempt refuted(Searcher& searcher, const Position& position, int moves, Move move,
                Budget& budget) {
  const Position next = position.play(move);
  const std::string failure = fmt::format("{} does not win in {}", to_string(move), moves);
  if (next.is_over()) return {false, {}, failure + ": it is a draw.", {.line = {move}, .shown = 1}};

  Budget part(budget, 0.3, is_solvable(position.game()) ? UINT64_MAX : 20'000);
  auto [evaluation, reason] = *explain(searcher, position, move, part);
  const Value value = evaluation.evaluation.value;
  const bool is_best_play = value != Value::win || evaluation.evaluation.plies;
  const auto reply = reason.line.size() > 1 && is_best_play
                         ? reason.line[1]
                         : refutation(searcher, next, 1 - score_of_win(position, moves), budget);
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

Result<Puzzle> find_puzzle(Game game, int moves, std::uint64_t seed, Budget& budget) {
  if (moves < 1 || moves > max_puzzle_moves) {
    return fail(ErrorCode::invalid_argument,
                fmt::format("a puzzle takes from 1 to {} moves", max_puzzle_moves));
  }
  // A solver of its own, since what a limited search proves depends on what it was asked before.
  auto searcher = Searcher::create({.memory_bytes = std::size_t{16} << 20, .use_book = false});
  if (!searcher) return tl::unexpected(searcher.error());
  const bool can_be_won =
      game.k() <= std::max(game.columns(), game.rows()) && 2 * moves - 1 <= game.cells();
  const int games = can_be_won ? 100'000 / std::max(game.cells(), 25) : 0;
  const std::uint64_t node_cap = game.gravity() ? 300'000 : 30'000;

  Random random(seed);
  for (int played = 0; played < games; ++played) {
    const std::array levels{some_level(game, random), some_level(game, random)};
    for (Position position(game); !position.is_over();) {
      // A solution that is also a forced block is too easy, so such a puzzle is a last resort.
      const bool is_dull = moves > 1 && 2 * played < games &&
                           !ThreatBoard(position).threats(opponent(position.turn())).empty();
      Budget look(budget, 1, node_cap);
      const auto solution =
          is_dull ? std::nullopt : only_solution(*searcher, position, moves, look);
      const int score = score_of_win(position, moves);
      const auto line =
          solution ? searcher->line(position, {score, score}, budget) : std::vector<Move>();
      if (budget.is_spent()) {
        return fail(ErrorCode::cancelled,
                    "the time ended before a puzzle was found; allow more, or ask for fewer moves");
      }
      if (solution) {
        return Puzzle{position, moves, seed, *solution,
                      reason_for(position, line, {Value::win, 2 * moves - 1})};
      }
      const Level level = levels[static_cast<int>(position.turn())];
      position = position.play(searcher->move(position, level, budget, random.next())->move);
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

Result<Reason> solution_of(Searcher& searcher, const Position& position, int moves,
                           Budget& budget) {
  const int score = score_of_win(position, moves);
  const auto wins = position.is_over() ? false : reaches(searcher, position, score, budget);
  if (wins == false) {
    return fail(ErrorCode::invalid_argument,
                fmt::format("{} has no win in {} here", name_of(position.turn()), moves));
  }
  const auto line = wins ? line_within(searcher, position, {score, any_score.upper}, budget)
                         : std::vector<Move>();
  if (line.empty()) return fail(ErrorCode::cancelled, "the time ended before a win was found");
  return reason_for(position, line, {Value::win, static_cast<int>(line.size())});
}

Result<Attempt> attempt(Searcher& searcher, const Position& position, int moves, Move move,
                        Budget& budget) {
  const Position next = position.play(move);
  if (next.winner()) return Attempt{true, {}, fmt::format("{} wins. Solved!", to_string(move))};

  const int score = score_of_win(position, moves);
  const auto escapes = reaches(searcher, next, 1 - score, budget);
  if (escapes == true) return refuted(searcher, position, moves, move, budget);

  const auto line = escapes ? line_within(searcher, next, {any_score.lower, -score}, budget)
                            : std::vector<Move>();
  if (line.empty()) {
    return fail(ErrorCode::cancelled, "the time ended before that move was judged");
  }
  return Attempt{true, line[0],
                 fmt::format("Yes, {}. {} answers {}.", to_string(move), name_of(next.turn()),
                             to_string(line[0]))};
}

}  // namespace oxo::coach
