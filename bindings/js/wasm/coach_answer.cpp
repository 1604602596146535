// The page's reviews, reasons and puzzles: the command's answers, with words to show.

#include <oxo/notation.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "match/coach_json.hpp"

namespace oxo::js {
namespace {

Json worded_review(const match::Match& match, const match::Review& review) {
  Json json{{"summary", match::review_summary(match, review)}, {"mistakes", Json::array()}};
  for (int ply = 0; ply <= match.plies(); ++ply) {
    json["positions"].push_back(evaluation_json(match.position_at(ply), review.evaluations[ply]));
  }
  for (const match::Mistake& mistake : match::all_mistakes(review)) {
    Json& worded = json["mistakes"].emplace_back(match::mistake_json(match, mistake));
    worded["text"] = match::mistake_text(match, mistake);
    worded["advice"] = match::advice_text(mistake);
    worded["marks"] = verdicts_json(match.position_at(mistake.ply), mistake.better);
  }
  return json;
}

Json attempt_json(const match::Attempt& attempt) {
  Json json = match::reason_json(attempt.reason);
  json["reason"] = attempt.text;
  json["is_right"] = attempt.is_right;
  if (attempt.reply) json["reply"] = to_string(*attempt.reply);
  return json;
}

}  // namespace

Result<Json> coach_answer(const match::Match& match, const Json& question, const Limits& limits) {
  const Position& position = match.position();
  const auto ask = question["ask"].get<std::string>();
  if (ask == "puzzle") {
    return match::find_puzzle(position.game(), question["moves"], question["seed"], limits)
        .map(match::puzzle_json);
  }
  Solver& solver = solver_for(position.game());
  if (ask == "review") {
    return match::review(solver, match, limits).map([&](const match::Review& review) {
      return worded_review(match, review);
    });
  }
  if (ask == "solution") {
    return match::solution_of(solver, position, question["moves"], limits).map(match::reason_json);
  }
  const auto name = optional_field<std::string>(question, "move");
  if (ask == "explain") {
    return match::explain_named(solver, position, name, limits).map([&](const auto& found) {
      return match::explanation_json(position, found);
    });
  }
  return parse_move(position, *name)
      .and_then([&](Move move) {
        return match::attempt(solver, position, question["moves"], move, limits);
      })
      .map(attempt_json);
}

}  // namespace oxo::js
