// The page's searches, whose answers come with words to show.

#include <oxo/notation.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "coach/level.hpp"
#include "coach/timeline.hpp"
#include "coach/words.hpp"

namespace oxo::js {
namespace {

Json verdict_json(const Position& position, const MoveEvaluation& move) {
  Json json = coach::move_json(position, move);
  json["words"] = coach::short_verdict(move.evaluation);
  if (const auto moves = coach::winners_moves(move.evaluation)) json["in_moves"] = *moves;
  return json;
}

Json timeline_json(const std::vector<coach::Moment>& moments) {
  Json list = Json::array();
  for (const coach::Moment& moment : moments) {
    const Position& before = moment.before;
    list.push_back({{"side", to_string(before.turn())},
                    {"stones", before.stones() + 1},
                    {"board", board_json(before.play(moment.played.move))},
                    {"played", verdict_json(before, moment.played)},
                    {"choices", verdicts_json(before, moment.choices)},
                    {"outcome", coach::verdict({moment.played.evaluation.value}, before.turn())},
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
  Json json = coach::solution_json(position, evaluation, {});
  json["words"] = coach::verdict(evaluation, position.turn());
  return json;
}

Json verdicts_json(const Position& position, std::span<const MoveEvaluation> moves) {
  Json list = Json::array();
  for (const MoveEvaluation& move : moves) list.push_back(verdict_json(position, move));
  return list;
}

Result<Json> search_answer(const coach::Match& match, const Json& question, const Limits& limits) {
  const Position& position = match.position();
  Solver& solver = solver_for(position.game());
  const auto ask = question["ask"].get<std::string>();

  if (ask == "timeline") {
    return timeline_json(coach::timeline(solver, match, read_wishes(position, question["wishes"])));
  }
  if (ask == "move") {
    return parse_level(question["level"].get<std::string>())
        .and_then([&](Level level) {
          return coach::engine_move(solver, position, level, limits, question["seed"]);
        })
        .map(coach::choice_json);
  }
  if (ask == "solve") return evaluation_json(position, solver.solve(position, limits));

  const Analysis analysis = solver.analyze(position, limits);
  Json json = evaluation_json(position, analysis.evaluation);
  json["moves"] = verdicts_json(position, analysis.moves);
  coach::add_estimates(json["moves"], solver.estimates());
  json["line"] = coach::line_json(analysis.line);
  return json;
}

}  // namespace oxo::js
