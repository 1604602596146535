// The page's searches, whose answers come with words to show.

#include <oxo/notation.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "match/level.hpp"
#include "match/timeline.hpp"
#include "match/words.hpp"

namespace oxo::js {
namespace {

Json verdict_json(const Position& position, const MoveEvaluation& move) {
  Json json = match::move_json(position, move);
  json["words"] = match::short_verdict(move.evaluation);
  if (const auto moves = match::winners_moves(move.evaluation)) json["in_moves"] = *moves;
  return json;
}

Json timeline_json(const std::vector<match::Moment>& moments) {
  Json list = Json::array();
  for (const match::Moment& moment : moments) {
    const Position& before = moment.before;
    list.push_back({{"side", to_string(before.turn())},
                    {"stones", before.stones() + 1},
                    {"board", board_json(before.play(moment.played.move))},
                    {"played", verdict_json(before, moment.played)},
                    {"choices", verdicts_json(before, moment.choices)},
                    {"outcome", match::verdict({moment.played.evaluation.value}, before.turn())},
                    {"changes_outcome", moment.changes_outcome()}});
  }
  return list;
}

// A wish that is not legal now never will be.
std::vector<std::optional<Move>> read_wishes(const Position& position, const Json& names) {
  std::vector<std::optional<Move>> wishes;
  for (const Json& name : names) {
    const auto move = parse_move(position, name.get<std::string>());
    wishes.push_back(move ? std::optional(*move) : std::nullopt);
  }
  return wishes;
}

}  // namespace

Json evaluation_json(const Position& position, Evaluation evaluation) {
  Json json = match::solution_json(position, evaluation, {});
  json["words"] = match::verdict(evaluation, position.turn());
  return json;
}

Json verdicts_json(const Position& position, std::span<const MoveEvaluation> moves) {
  Json list = Json::array();
  for (const MoveEvaluation& move : moves) list.push_back(verdict_json(position, move));
  return list;
}

Result<Json> search_answer(const match::Match& match, const Json& question, const Limits& limits) {
  const Position& position = match.position();
  Solver& solver = solver_for(position.game());
  const auto ask = question["ask"].get<std::string>();

  if (ask == "timeline") {
    return timeline_json(match::timeline(solver, match, read_wishes(position, question["wishes"])));
  }
  if (ask == "move") {
    return parse_level(question["level"].get<std::string>())
        .and_then([&](Level level) {
          return match::engine_move(solver, position, level, limits, question["seed"]);
        })
        .map(match::choice_json);
  }
  if (ask == "solve") return evaluation_json(position, solver.solve(position, limits));

  const Analysis analysis = solver.analyze(position, limits);
  Json json = evaluation_json(position, analysis.evaluation);
  json["moves"] = verdicts_json(position, analysis.moves);
  match::add_estimates(json["moves"], solver.estimates());
  json["line"] = match::line_json(analysis.line);
  return json;
}

}  // namespace oxo::js
