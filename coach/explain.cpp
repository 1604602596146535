#include "coach/explain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/heuristic.hpp>
#include <oxo/internal/probe.hpp>
#include <oxo/internal/requirements.hpp>
#include <oxo/internal/threats.hpp>
#include <oxo/notation.hpp>

namespace oxo::coach {
namespace {

using search::Bounds;
using search::Budget;

// The value first, so that it is there if the distance is out of reach.
Bounds bounds_of(Solver& solver, const Position& position, Budget& budget) {
  Budget part(budget, 0.8);
  const Bounds value =
      search::probe(solver, position, search::value_window, part, search::any_score);
  Budget for_distance(part, 1, position.empty_cells() > 60 ? 5000 : UINT64_MAX);
  return search::probe(solver, position, search::full_window, for_distance, value);
}

// Best play or, where the distance is out of reach, a proved sequence of threats.
std::vector<Move> line_from(Solver& solver, const Position& position, Bounds bounds,
                            Budget& budget) {
  if (bounds.is_exact()) return search::best_line(solver, position, bounds.lower, budget);
  if (position.game().gravity()) return {};
  if (bounds.lower > 0) return heuristic::forced_win(position, budget);
  return bounds.upper < 0 ? heuristic::forced_loss(position, budget) : std::vector<Move>();
}

Explanation explain_move(Solver& solver, const Position& position, Move move, Budget& budget) {
  const Position next = position.play(move);
  const Bounds bounds = bounds_of(solver, next, budget);
  std::vector<Move> line = line_from(solver, next, bounds, budget);
  line.insert(line.begin(), move);
  const Evaluation evaluation = search::evaluation_of(-bounds, position);
  return {{move, evaluation}, reason_for(position, line, evaluation)};
}

// The reason for the quickest win, or where that is out of reach for a `known` one.
Reason missed_win(Solver& solver, const Position& position, Move known, Budget& budget) {
  const Bounds bounds = bounds_of(solver, position, budget);
  std::vector<Move> line = line_from(solver, position, bounds, budget);
  const auto plies = line.empty() ? std::nullopt : evaluation_of(bounds, position).plies;
  if (line.empty()) line = {known};
  Reason reason = reason_for(position, line, {Value::win, plies});
  if (reason.is_short()) reason.text = fmt::format("Instead, {}", reason.text);
  return reason;
}

// The one or two moves that are proved better than all the others, or else none.
std::vector<Move> outstanding_moves(Solver& solver, const Position& position, Budget& budget) {
  if (position.is_over()) return {};
  const Bounds bounds = bounds_of(solver, position, budget);
  if (!bounds.is_exact()) return {};
  const search::Window escapes = search::at_least(1 - bounds.lower);
  std::vector<Move> best;
  for (const Move move : most_natural_first(position)) {
    const Bounds next =
        search::probe(solver, position.play(move), escapes, budget, search::any_score);
    if (next.upper <= escapes.alpha) best.push_back(move);
    if (!escapes.is_answered_by(next) || best.size() > 2) return {};
  }
  return best.size() < position.moves().size() ? best : std::vector<Move>();
}

}  // namespace

std::vector<MoveEvaluation> moves_worth(Solver& solver, const Position& position, Value value,
                                        Budget& budget) {
  const auto all = solver.analyze(position, budget.rest(), Precision::value).moves;
  budget.spend(solver.nodes());
  std::vector<MoveEvaluation> found;
  for (const Move move : most_natural_first(position)) {
    const MoveEvaluation& known = *std::ranges::find(all, move, &MoveEvaluation::move);
    if (known.evaluation.value == value) found.push_back(known);
  }
  return found;
}

Result<Explanation> explain(Solver& solver, const Position& position, std::optional<Move> move,
                            const Limits& limits) {
  return require_unfinished(position).map([&] {
    Budget budget(limits);
    if (!move) {
      Budget part(budget, 0.7);
      move = solver.choose(position, part.rest())->move;
      part.spend(solver.nodes());
    }
    return explain_move(solver, position, *move, budget);
  });
}

Result<Explanation> explain_named(Solver& solver, const Position& position,
                                  const std::optional<std::string>& move, const Limits& limits) {
  if (!move) return explain(solver, position, std::nullopt, limits);
  return parse_move(position, *move).and_then([&](Move legal) {
    return explain(solver, position, legal, limits);
  });
}

Reason explain_likely_mistake(Solver& solver, const Position& position, Value from, Value to,
                              const std::vector<Move>& expected, Move better, Budget& budget) {
  Reason reason;
  if (to == Value::loss) reason = explain_move(solver, position, expected[0], budget).reason;
  if (from == Value::win) reason = missed_win(solver, position, better, budget);
  return reason.is_short() && reason.kind != ReasonKind::blocks ? reason : expected_play(expected);
}

Reason explain_mistake(Solver& solver, const Position& position, Move move, Value from, Value to,
                       std::span<const MoveEvaluation> better, Budget& budget) {
  const bool missed = from == Value::win && !better.empty();
  Budget first(budget, missed ? 0.4 : 0.7);
  std::vector<Reason> reasons;
  if (to == Value::loss || !missed) {
    reasons.push_back(explain_move(solver, position, move, first).reason);
  }
  Budget second(budget, 0.6);
  if (missed) reasons.push_back(missed_win(solver, position, better[0].move, second));

  const auto length = [](const Reason& reason) {
    return reason.is_short() ? reason.line.size() : SIZE_MAX;
  };
  const Reason& shortest = *std::ranges::min_element(reasons, {}, length);
  if (shortest.is_short()) return shortest;

  const std::vector<Move> replies = outstanding_moves(solver, position.play(move), budget);
  return reason_from_replies(position, move, replies, better).value_or(reasons[0]);
}

}  // namespace oxo::coach
