#include "service/review.hpp"

#include <oxo/notation.hpp>

#include "coach/review_text.hpp"

namespace oxo::service {

namespace {

Json mistake_json(const coach::Mistake& mistake, const Context& context) {
  const Position& position = context.match.position_at(mistake.ply);
  Json json{{"ply", mistake.ply + 1},
            {"side", to_string(position.turn())},
            {"move", to_string(context.match.moves()[mistake.ply])},
            {"from", to_string(mistake.from)},
            {"to", to_string(mistake.to)},
            {"better", Json::array()}};
  for (const MoveEvaluation& better : mistake.better)
    json["better"].push_back(to_string(better.move));
  if (mistake.chances) json["estimates"] = {mistake.chances->before, mistake.chances->after};
  json.update(reason_json(mistake.reason));
  if (context.wording == Wording::none) return json;
  json["text"] = coach::mistake_text(context.match, mistake);
  json["advice"] = coach::advice_text(mistake);
  json["marks"] = moves_json(position, mistake.better, {}, context.wording);
  return json;
}

}  // namespace

Result<coach::Review> Review::run(const Context& context) {
  return coach::review(context.searcher, context.match, context.budget);
}

Json Review::json(const coach::Review& review, const Context& context) {
  Json json = position_json(context.position());
  for (const auto& [name, mistakes] : {std::pair{"mistakes", &review.mistakes},
                                       {"oversights", &review.oversights},
                                       {"quick_losses", &review.quick_losses},
                                       {"likely_mistakes", &review.likely}}) {
    Json& list = json[name] = Json::array();
    for (const coach::Mistake& mistake : *mistakes) list.push_back(mistake_json(mistake, context));
  }
  json["unproved"] = Json::array();
  for (const int ply : review.unproved) json["unproved"].push_back(ply + 1);
  json["lessons"] = Json::array();
  for (const int ply : review.lessons) json["lessons"].push_back(ply + 1);
  for (const Side side : {Side::x, Side::o}) {
    const std::optional<double> share = review.accuracy[static_cast<int>(side)];
    json["accuracy"][to_string(side)] = share ? Json(*share) : Json();
  }
  if (context.wording == Wording::none) return json;

  json["summary"] = coach::review_summary(context.match, review);
  for (int ply = 0; const Position& position : context.match.positions()) {
    json["positions"].push_back(
        solution_json(position, review.evaluations[ply++], {}, context.wording));
  }
  return json;
}

}  // namespace oxo::service
