#include "service/puzzle.hpp"

#include <oxo/notation.hpp>

#include "coach/practice.hpp"
#include "service/move.hpp"

namespace oxo::service {

namespace {

Option moves_option(auto& moves) {
  return number("--moves", "N", "The winner's moves, with the last (default 2)", moves, 1,
                coach::max_puzzle_moves);
}

}  // namespace

Options FindPuzzle::options() { return {moves_option(moves), seed_option(seed)}; }

Result<coach::Puzzle> FindPuzzle::run(const Context& context) const {
  return coach::find_puzzle(context.position().game(), moves, seed.value_or(0), context.budget);
}

Json FindPuzzle::json(const coach::Puzzle& puzzle, const Context& /*context*/) {
  Json json = board_json(puzzle.position);
  json["solution"] = to_string(puzzle.solution);
  json["plies"] = 2 * puzzle.moves - 1;
  json["seed"] = puzzle.seed;
  json.update(reason_json(puzzle.reason));
  return json;
}

Options TryMove::options() {
  return {moves_option(moves), text("--move", "MOVE", "The move to try", move), seed_option(seed)};
}

Result<coach::Attempt> TryMove::run(const Context& context) const {
  const Position& position = context.position();
  const auto& [searcher, match, budget, wording] = context;
  const auto shown = [](const coach::Reason& reason) {
    return coach::Attempt{true, {}, reason.text, reason};
  };
  if (!move && moves) return coach::solution_of(searcher, position, *moves, budget).map(shown);
  if (!move) {
    return coach::explain(searcher, position, {}, budget).map([&](const coach::Explanation& found) {
      return shown(found.reason);
    });
  }
  const Result<Move> legal = parse_move(position, *move);
  if (!legal) return tl::unexpected(legal.error());
  if (moves) return coach::attempt(searcher, position, *moves, *legal, budget);
  return coach::attempt_to_keep(searcher, position, *legal, seed, budget);
}

Json TryMove::json(const coach::Attempt& attempt, const Context& /*context*/) {
  Json json = reason_json(attempt.reason);
  json["reason"] = attempt.text;
  json["is_right"] = attempt.is_right;
  if (attempt.reply) json["reply"] = to_string(*attempt.reply);
  return json;
}

}  // namespace oxo::service
