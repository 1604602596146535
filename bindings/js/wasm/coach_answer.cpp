// The page's reviews, reasons and puzzles: the command's answers, with words to show.

#include <oxo/notation.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "coach/coach_json.hpp"

namespace oxo::js {
namespace {

Json worded_review(const coach::Match& match, const coach::Review& review) {
  Json json{{"summary", coach::review_summary(match, review)}, {"mistakes", Json::array()}};
  for (int ply = 0; ply <= match.plies(); ++ply) {
    json["positions"].push_back(evaluation_json(match.position_at(ply), review.evaluations[ply]));
  }
  for (const coach::Mistake& mistake : coach::all_mistakes(review)) {
    Json& worded = json["mistakes"].emplace_back(coach::mistake_json(match, mistake));
    worded["text"] = coach::mistake_text(match, mistake);
    worded["advice"] = coach::advice_text(mistake);
    worded["marks"] = verdicts_json(match.position_at(mistake.ply), mistake.better);
  }
  return json;
}

Json attempt_json(const coach::Attempt& attempt) {
  Json json = coach::reason_json(attempt.reason);
  json["reason"] = attempt.text;
  json["is_right"] = attempt.is_right;
  if (attempt.reply) json["reply"] = to_string(*attempt.reply);
  return json;
}

}  // namespace

Result<Json> coach_answer(const coach::Match& match, const Json& question, const Limits& limits) {
  const Position& position = match.position();
  const auto ask = question["ask"].get<std::string>();
  if (ask == "puzzle") {
    return coach::find_puzzle(position.game(), question["moves"], question["seed"], limits)
        .map(coach::puzzle_json);
  }
  Solver& solver = solver_for(position.game());
  if (ask == "review") {
    return coach::review(solver, match, limits).map([&](const coach::Review& review) {
      return worded_review(match, review);
    });
  }
  if (ask == "solution") {
    return coach::solution_of(solver, position, question["moves"], limits).map(coach::reason_json);
  }
  const auto name = optional_field<std::string>(question, "move");
  if (ask == "explain") {
    return coach::explain_named(solver, position, name, limits).map([&](const auto& found) {
      return coach::explanation_json(position, found);
    });
  }
  return parse_move(position, *name)
      .and_then([&](Move move) {
        return coach::attempt(solver, position, question["moves"], move, limits);
      })
      .map(attempt_json);
}

}  // namespace oxo::js
