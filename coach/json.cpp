#include "coach/json.hpp"

#include <cmath>
#include <oxo/notation.hpp>

#include "coach/words.hpp"

namespace oxo::coach {
namespace {

// The convention of the public Connect Four test sets.
Json gravity_score(const Position& position, Evaluation evaluation) {
  if (evaluation.value == Value::draw) return 0;
  if (!evaluation.plies) return nullptr;
  const int size = (position.empty_cells() + 2 - *evaluation.plies) / 2;
  return evaluation.value == Value::win ? size : -size;
}

void add_evaluation(Json& json, const Position& position, Evaluation evaluation) {
  json["value"] = to_string(evaluation.value);
  json["plies"] = evaluation.plies ? Json(*evaluation.plies) : Json();
  if (position.game().gravity()) json["score"] = gravity_score(position, evaluation);
}

}  // namespace

Json position_json(const Position& position) {
  Json result;
  if (position.is_over()) result = position.winner() ? to_string(*position.winner()) : "draw";
  return {{"game", to_string(position.game())},
          {"position", to_string(position)},
          {"turn", to_string(position.turn())},
          {"result", result}};
}

Json move_json(const Position& position, const MoveEvaluation& move) {
  Json json{{"move", to_string(move.move)}};
  add_evaluation(json, position, move.evaluation);
  if (const auto points = rating(position.game(), move.evaluation)) json["rating"] = *points;
  return json;
}

void add_estimates(Json& moves, std::span<const Estimate> estimates) {
  for (const Estimate& estimate : estimates) {
    const Json name = to_string(estimate.move);
    for (Json& move : moves) {
      if (move["move"] != name || move["value"] != to_string(Value::unknown)) continue;
      move["estimate"] = estimate.score;
      move["line"] = line_json(estimate.line);
    }
  }
}

Json line_json(std::span<const Move> line) {
  Json names = Json::array();
  for (const Move move : line) names.push_back(to_string(move));
  return names;
}

Json solution_json(const Position& position, Evaluation evaluation, Effort effort) {
  Json json = position_json(position);
  add_evaluation(json, position, evaluation);
  json["nodes"] = effort.nodes;
  json["seconds"] = std::round(effort.seconds * 1e9) / 1e9;
  return json;
}

Json analysis_json(const Position& position, const Analysis& analysis,
                   std::span<const Estimate> estimates, Effort effort) {
  Json json = solution_json(position, analysis.evaluation, effort);
  json["moves"] = Json::array();
  for (const auto& move : analysis.moves) json["moves"].push_back(move_json(position, move));
  add_estimates(json["moves"], estimates);
  json["line"] = line_json(analysis.line);
  return json;
}

Json choice_json(const Choice& choice) {
  return {{"move", to_string(choice.move)}, {"proved", choice.proved}};
}

std::string to_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace oxo::coach
