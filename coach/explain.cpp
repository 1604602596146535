#include "coach/explain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/requirements.hpp>

#include "coach/strategy_reason.hpp"

namespace oxo::coach {
namespace {

using search::Bounds;

Value value_of(Searcher& searcher, const Position& position, Budget& budget) {
  return evaluation_of(searcher.probe(position, search::value_window, budget), position).value;
}

// A tactic if there is one, and otherwise a strategy of the side that the value favours.
Reason best_reason(const Position& position, const std::vector<Move>& line, Evaluation evaluation,
                   Value before, Budget& budget) {
  Reason reason = reason_for(position, line, evaluation);
  const Value value = evaluation.value;
  const bool is_mistake = before != Value::unknown && value < before;
  const bool is_beside_the_point = reason.kind == ReasonKind::blocks && is_mistake;
  if (is_beside_the_point) reason = plain_reason(position, line, evaluation);
  if (reason.is_tactic() || value == Value::unknown) return reason;
  const bool is_movers = value != Value::loss && !is_mistake;
  const Side owner = is_movers ? position.turn() : opponent(position.turn());
  return strategy_reason(position, line, owner, value != Value::draw, budget).value_or(reason);
}

// Why `move` has its value, where the position had the value `before`.
Explanation explain_move(Searcher& searcher, const Position& position, Move move, Value before,
                         Budget& budget) {
  const Position next = position.play(move);
  const Bounds bounds = searcher.score(next, budget);
  Budget for_line(budget, 0.9);
  std::vector<Move> line = searcher.line(next, bounds, for_line);
  line.insert(line.begin(), move);
  const Evaluation evaluation = search::evaluation_of(-bounds, position);
  return {{move, evaluation}, best_reason(position, line, evaluation, before, budget)};
}

// The reason for the quickest win, or where that is out of reach for a `known` one.
Reason missed_win(Searcher& searcher, const Position& position, Move known, Budget& budget) {
  const Bounds bounds = searcher.score(position, budget);
  std::vector<Move> line = searcher.line(position, bounds, budget);
  const auto plies = line.empty() ? std::nullopt : evaluation_of(bounds, position).plies;
  if (line.empty()) line = {known};
  Reason reason = best_reason(position, line, {Value::win, plies}, Value::win, budget);
  if (!reason.is_short() || reason.kind == ReasonKind::blocks) return {};
  reason.text.insert(0, "Instead, ");
  return reason;
}

// "2 of the 7 moves keep the win, and level 5 is the lowest that finds one. " It names none of
// them, so that the player can still look for one.
std::string facts_of(Searcher& searcher, const Position& position, Value value, Budget& budget) {
  if (value != Value::win && value != Value::draw) return "";
  Budget for_moves(budget, 0.7);
  const auto [keeping, are_all] =
      searcher.moves_reaching(position, value == Value::win ? 1 : 0, for_moves);
  if (!are_all) return "";
  const std::size_t all = position.moves().size();
  if (keeping.size() == all) return fmt::format(" Every move keeps the {}.", to_string(value));
  const std::string text = fmt::format(" {} of the {} moves {} the {}", keeping.size(), all,
                                       keeping.size() == 1 ? "keeps" : "keep", to_string(value));
  for (std::uint8_t level = 1; Level{level} < Level::perfect; ++level) {
    const Move move = searcher.move(position, Level{level}, budget, 0)->move;
    if (budget.is_spent()) return text + ".";
    if (std::ranges::count(keeping, move) == 0) continue;
    return fmt::format("{}, and level {} is the lowest that finds one.", text, level);
  }
  return text + ", and no level below perfect finds one.";
}

Reason with_facts(Searcher& searcher, const Position& position, const Explanation& found,
                  Value value, Budget& budget) {
  if (found.reason.is_short()) return found.reason;
  return plain_reason(position, found.reason.line, found.move.evaluation,
                      facts_of(searcher, position, value, budget));
}

}  // namespace

Result<Explanation> explain(Searcher& searcher, const Position& position, std::optional<Move> move,
                            Budget& budget) {
  return require_unfinished(position).map([&] {
    Budget for_position(budget, move ? 0.3 : 0.7);
    if (!move) move = searcher.move(position, Level::perfect, for_position, 0)->move;
    const Value value = value_of(searcher, position, for_position);
    Budget for_move(budget, 0.9);
    Explanation found = explain_move(searcher, position, *move, value, for_move);
    found.reason = with_facts(searcher, position, found, value, budget);
    return found;
  });
}

Reason explain_likely_mistake(Searcher& searcher, const Position& position, Value from, Value to,
                              const std::vector<Move>& expected, Move better, Budget& budget) {
  Reason reason;
  if (to == Value::loss)
    reason = explain_move(searcher, position, expected[0], from, budget).reason;
  if (from == Value::win) reason = missed_win(searcher, position, better, budget);
  return reason.is_short() && reason.kind != ReasonKind::blocks ? reason : expected_play(expected);
}

Reason explain_mistake(Searcher& searcher, const Position& position, Move move, Value from,
                       std::span<const MoveEvaluation> better, Budget& budget) {
  const bool missed = from == Value::win && !better.empty();
  Budget first(budget, missed ? 0.5 : 0.8);
  Explanation allowed = explain_move(searcher, position, move, from, first);
  if (!allowed.reason.is_short()) {
    allowed.reason = wasted_threat(position, allowed.reason.line).value_or(allowed.reason);
  }
  // What the move allows comes first, unless the win that it missed was far easier to see.
  if (missed && !allowed.reason.is_tactic()) {
    Budget second(budget, 0.7);
    Reason instead = missed_win(searcher, position, better[0].move, second);
    instead.text.insert(0, plain_reason(position, {move}, allowed.move.evaluation).text + " ");
    if (allowed.reason.is_short() ? instead.is_tactic() : instead.is_short()) return instead;
  }
  return with_facts(searcher, position, allowed, from, budget);
}

}  // namespace oxo::coach
