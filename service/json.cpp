#include "service/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <oxo/notation.hpp>

#include "coach/words.hpp"

namespace oxo::service {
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

Json board_json(const Position& position) {
  return {{"game", to_string(position.game())},
          {"position", to_string(position)},
          {"turn", to_string(position.turn())}};
}

Json position_json(const Position& position) {
  Json json = board_json(position);
  Json& result = json["result"];
  if (position.is_over()) result = position.winner() ? to_string(*position.winner()) : "draw";
  return json;
}

Json solution_json(const Position& position, Evaluation evaluation, Effort effort,
                   Wording wording) {
  Json json = position_json(position);
  add_evaluation(json, position, evaluation);
  json["nodes"] = effort.nodes;
  json["seconds"] = std::round(effort.seconds * 1e9) / 1e9;
  if (wording == Wording::sentences) json["words"] = coach::verdict(evaluation, position.turn());
  return json;
}

Json move_json(const Position& position, const MoveEvaluation& move, Wording wording) {
  Json json{{"move", to_string(move.move)}};
  add_evaluation(json, position, move.evaluation);
  if (const auto points = coach::rating(position.game(), move.evaluation)) json["rating"] = *points;
  if (wording == Wording::none) return json;
  json["words"] = coach::short_verdict(move.evaluation);
  if (const auto moves = coach::winners_moves(move.evaluation)) json["in_moves"] = *moves;
  return json;
}

Json moves_json(const Position& position, std::span<const MoveEvaluation> moves,
                std::span<const Estimate> estimates, Wording wording) {
  Json list = Json::array();
  for (const MoveEvaluation& move : moves) {
    Json& json = list.emplace_back(move_json(position, move, wording));
    const auto estimate = std::ranges::find(estimates, move.move, &Estimate::move);
    if (estimate == estimates.end() || move.evaluation.value != Value::unknown) continue;
    json["estimate"] = estimate->score;
    json["line"] = cells_json(estimate->line);
  }
  return list;
}

Json reason_json(const coach::Reason& reason) {
  constexpr std::array kinds{"none",         "wins",      "blocks",          "unblocked",
                             "opens_win",    "fork",      "forbidden_block", "threats",
                             "pairing",      "follow_up", "zugzwang",        "waiting_threat",
                             "wastes_threat"};
  Json json{{"reason", reason.text}};
  json["kind"] = kinds[static_cast<int>(reason.kind)];
  json["line"] = cells_json(reason.line);
  json["shown"] = reason.shown;
  json["cells"] = cells_json(reason.cells);
  Json& rows = json["rows"] = Json::array();
  for (const auto& row : reason.rows) rows.push_back(cells_json(row));
  if (!reason.is_strategy()) return json;
  json["owner"] = to_string(reason.side);
  Json& pairs = json["pairs"] = Json::array();
  for (const coach::Pair& pair : reason.pairs) pairs.push_back(cells_json(pair));
  return json;
}

Json cells_json(std::span<const Cell> cells) {
  Json names = Json::array();
  for (const Cell cell : cells) names.push_back(to_string(cell));
  return names;
}

std::string to_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace oxo::service
