#include "coach/coach_json.hpp"

#include <array>
#include <oxo/notation.hpp>

namespace oxo::coach {

Json reason_json(const Reason& reason) {
  constexpr std::array kinds{"none",           "wins",          "blocks",     "unblocked",
                             "opens_win",      "fork",          "threats",    "zugzwang",
                             "waiting_threat", "wastes_threat", "opens_cell", "key_cell"};
  Json rows = Json::array();
  for (const auto& row : reason.rows) rows.push_back(line_json(row));
  return {{"reason", reason.text},
          {"kind", kinds[static_cast<int>(reason.kind)]},
          {"line", line_json(reason.line)},
          {"shown", reason.shown},
          {"cells", line_json(reason.cells)},
          {"rows", rows}};
}

Json mistake_json(const Match& match, const Mistake& mistake) {
  Json json{{"ply", mistake.ply + 1},
            {"side", to_string(match.position_at(mistake.ply).turn())},
            {"move", to_string(match.moves()[mistake.ply])},
            {"from", to_string(mistake.from)},
            {"to", to_string(mistake.to)},
            {"better", Json::array()}};
  for (const MoveEvaluation& better : mistake.better) {
    json["better"].push_back(to_string(better.move));
  }
  if (mistake.chances) json["estimates"] = {mistake.chances->before, mistake.chances->after};
  json.update(reason_json(mistake.reason));
  return json;
}

Json explanation_json(const Position& position, const Explanation& explanation) {
  Json json = move_json(position, explanation.move);
  json.update(reason_json(explanation.reason));
  return json;
}

Json review_json(const Match& match, const Review& review) {
  Json json = position_json(match.position());
  for (const auto& [name, list] : {std::pair{"mistakes", &review.mistakes},
                                   {"oversights", &review.oversights},
                                   {"likely_mistakes", &review.likely}}) {
    json[name] = Json::array();
    for (const Mistake& mistake : *list) json[name].push_back(mistake_json(match, mistake));
  }
  json["unproved"] = Json::array();
  for (const int ply : review.unproved) json["unproved"].push_back(ply + 1);
  return json;
}

Json puzzle_json(const Puzzle& puzzle) {
  Json json = position_json(puzzle.position);
  json.erase("result");
  json["solution"] = to_string(puzzle.solution);
  json["plies"] = 2 * puzzle.moves - 1;
  json["seed"] = puzzle.seed;
  json.update(reason_json(puzzle.reason));
  return json;
}

}  // namespace oxo::coach
