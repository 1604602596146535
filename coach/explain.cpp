#include "coach/explain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/requirements.hpp>

namespace oxo::coach {
namespace {

using search::Bounds;

Explanation explain_move(Searcher& searcher, const Position& position, Move move, Budget& budget) {
  const Position next = position.play(move);
  const Bounds bounds = searcher.score(next, budget);
  std::vector<Move> line = searcher.line(next, bounds, budget);
  line.insert(line.begin(), move);
  const Evaluation evaluation = search::evaluation_of(-bounds, position);
  return {{move, evaluation}, reason_for(position, line, evaluation)};
}

// The reason for the quickest win, or where that is out of reach for a `known` one.
Reason missed_win(Searcher& searcher, const Position& position, Move known, Budget& budget) {
  const Bounds bounds = searcher.score(position, budget);
  std::vector<Move> line = searcher.line(position, bounds, budget);
  const auto plies = line.empty() ? std::nullopt : evaluation_of(bounds, position).plies;
  if (line.empty()) line = {known};
  Reason reason = reason_for(position, line, {Value::win, plies});
  if (reason.is_short()) reason.text = fmt::format("Instead, {}", reason.text);
  return reason;
}

// The one or two moves that are proved better than all the others, or else none.
std::vector<Move> outstanding_moves(Searcher& searcher, const Position& position, Budget& budget) {
  if (position.is_over()) return {};
  const Bounds bounds = searcher.score(position, budget);
  if (!bounds.is_exact()) return {};
  const auto [best, are_all] = searcher.moves_reaching(position, bounds.lower, budget, 3);
  const bool stand_out = are_all && best.size() <= 2 && best.size() < position.moves().size();
  return stand_out ? best : std::vector<Move>();
}

}  // namespace

Result<Explanation> explain(Searcher& searcher, const Position& position, std::optional<Move> move,
                            Budget& budget) {
  return require_unfinished(position).map([&] {
    Budget part(budget, 0.7);
    if (!move) move = searcher.move(position, Level::perfect, part, 0)->move;
    return explain_move(searcher, position, *move, budget);
  });
}

Reason explain_likely_mistake(Searcher& searcher, const Position& position, Value from, Value to,
                              const std::vector<Move>& expected, Move better, Budget& budget) {
  Reason reason;
  if (to == Value::loss) reason = explain_move(searcher, position, expected[0], budget).reason;
  if (from == Value::win) reason = missed_win(searcher, position, better, budget);
  return reason.is_short() && reason.kind != ReasonKind::blocks ? reason : expected_play(expected);
}

Reason explain_mistake(Searcher& searcher, const Position& position, Move move, Value from,
                       Value to, std::span<const MoveEvaluation> better, Budget& budget) {
  const bool missed = from == Value::win && !better.empty();
  Budget first(budget, missed ? 0.4 : 0.7);
  std::vector<Reason> reasons;
  if (to == Value::loss || !missed) {
    reasons.push_back(explain_move(searcher, position, move, first).reason);
  }
  Budget second(budget, 0.6);
  if (missed) reasons.push_back(missed_win(searcher, position, better[0].move, second));

  const auto length = [](const Reason& reason) {
    return reason.is_short() ? reason.line.size() : SIZE_MAX;
  };
  const Reason& shortest = *std::ranges::min_element(reasons, {}, length);
  if (shortest.is_short()) return shortest;

  const std::vector<Move> replies = outstanding_moves(searcher, position.play(move), budget);
  return reason_from_replies(position, move, replies, better).value_or(reasons[0]);
}

}  // namespace oxo::coach
