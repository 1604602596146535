#include "service/puzzle.hpp"

#include <oxo/notation.hpp>

#include "service/move.hpp"

namespace oxo::service {

namespace {

Option moves_option(int& moves) {
  return number("--moves", "N", "The winner's moves, with the last (default 2)", moves, 1,
                coach::max_puzzle_moves);
}

}  // namespace

Options FindPuzzle::options() { return {moves_option(moves), seed_option(seed)}; }

Result<coach::Puzzle> FindPuzzle::run(const Context& context) const {
  return coach::find_puzzle(context.position().game(), moves, seed.value_or(0), context.budget);
}

Json FindPuzzle::json(const coach::Puzzle& puzzle, const Context& /*context*/) {
  Json json = position_json(puzzle.position);
  json.erase("result");
  json["solution"] = to_string(puzzle.solution);
  json["plies"] = 2 * puzzle.moves - 1;
  json["seed"] = puzzle.seed;
  json.update(reason_json(puzzle.reason));
  return json;
}

Options TryPuzzle::options() {
  return {moves_option(moves), text("--move", "MOVE", "The move to try", move)};
}

Result<coach::Attempt> TryPuzzle::run(const Context& context) const {
  const Position& position = context.position();
  if (move) {
    return parse_move(position, *move).and_then([&](Move legal) {
      return coach::attempt(context.searcher, position, moves, legal, context.budget);
    });
  }
  return coach::solution_of(context.searcher, position, moves, context.budget)
      .map([](const coach::Reason& reason) {
        return coach::Attempt{true, {}, reason.text, reason};
      });
}

Json TryPuzzle::json(const coach::Attempt& attempt, const Context& /*context*/) {
  Json json = reason_json(attempt.reason);
  json["reason"] = attempt.text;
  json["is_right"] = attempt.is_right;
  if (attempt.reply) json["reply"] = to_string(*attempt.reply);
  return json;
}

}  // namespace oxo::service
