#include "cli/display/proof_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "cli/display/coaching.hpp"
#include "cli/display/drawing.hpp"
#include "coach/strategy_reason.hpp"
#include "coach/words.hpp"

namespace oxo::cli {
namespace {

std::string answer_text(const ProofAnswer& answer) {
  std::string reply = answer.reply ? to_string(*answer.reply) : "any move";
  if (!answer.pairs) return reply;
  if (answer.pairs->empty() && answer.rings.empty()) return reply + ", and no line is left";
  if (!answer.pairs->empty()) reply += ", and then the pairs " + coach::pairs_text(*answer.pairs);
  for (const std::vector<Cell>& ring : answer.rings) {
    reply += ", and the ring ";
    for (const Cell& cell : ring) reply += (&cell == ring.data() ? "" : "-") + to_string(cell);
  }
  return reply;
}

}  // namespace

std::string range_report(const Position& position, ValueRange range) {
  const std::string bound = fmt::format("{0} to move: {0} cannot {1}", name_of(position.turn()),
                                        range.most == Value::draw ? "win" : "lose");
  return fmt::format(
      "{} in the game {}.\n{}", position.stones() == 0 ? "the empty board" : to_string(position),
      to_string(position.game()),
      range.value() == Value::unknown ? bound : coach::summary(position, {range.value()}));
}

service::Json range_json(const Position& position, ValueRange range) {
  service::Json json = service::position_json(position);
  json.update({{"value", to_string(range.value())},
               {"least", to_string(range.least)},
               {"most", to_string(range.most)}});
  return json;
}

std::string walk_report(const Position& position, const ProofWalk& walk) {
  const std::string claim = fmt::format("{}\n{} {}", draw_board(position), name_of(walk.owner),
                                        walk.wins ? "wins" : "holds at least a draw");
  if (walk.owner == position.turn()) {
    return fmt::format("{} with {}.\n", claim, answer_text(walk.answers[0]));
  }
  std::vector<std::pair<std::string, std::string>> moves_by_answer;
  for (const ProofAnswer& answer : walk.answers) {
    const std::string text = answer_text(answer);
    auto same = std::ranges::find(moves_by_answer, text, [](const auto& row) { return row.first; });
    if (same == moves_by_answer.end()) same = moves_by_answer.insert(same, {text, ""});
    same->second += " " + to_string(*answer.move);
  }
  std::string report = fmt::format("{}. It answers {}'s moves:\n", claim, name_of(position.turn()));
  for (const auto& [text, moves] : moves_by_answer) {
    report += paragraph(fmt::format("{}: {}", moves.substr(1), text));
  }
  return report;
}

service::Json walk_json(const Position& position, const ProofWalk& walk) {
  using service::Json;
  Json json = service::position_json(position);
  json["owner"] = to_string(walk.owner);
  json["goal"] = walk.wins ? "win" : "draw";
  for (const ProofAnswer& answer : walk.answers) {
    Json& entry = json["answers"].emplace_back();
    entry["move"] = answer.move ? Json(to_string(*answer.move)) : Json();
    entry["reply"] = answer.reply ? Json(to_string(*answer.reply)) : Json();
    if (!answer.pairs) continue;
    entry["pairs"] = Json::array();
    for (const auto& pair : *answer.pairs) entry["pairs"].push_back(service::cells_json(pair));
    entry["rings"] = Json::array();
    for (const auto& ring : answer.rings) entry["rings"].push_back(service::cells_json(ring));
  }
  return json;
}

}  // namespace oxo::cli
