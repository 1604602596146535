#include "match/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/internal/probe.hpp>
#include <oxo/notation.hpp>

namespace oxo::match {
namespace {

// The loser's earliest ply from which it is proved to be lost at each of its turns.
int lost_since(const std::vector<Evaluation>& evaluations) {
  int ply = static_cast<int>(evaluations.size()) - 1;
  while (ply >= 2 && evaluations[ply - 2].value == Value::loss) ply -= 2;
  return ply;
}

std::optional<LosingMove> find_losing_move(Solver& solver, const Match& match, int ply,
                                           search::Budget& budget) {
  auto holding = solver.analyze(match.position_at(ply), budget.rest(), Precision::value).moves;
  budget.spend(solver.nodes());
  std::erase_if(holding, [](const MoveEvaluation& move) {
    return move.evaluation.value == Value::loss || move.evaluation.value == Value::unknown;
  });
  if (holding.empty()) return std::nullopt;
  return LosingMove{ply, holding};
}

// "a1, b2 or c3"; a long list is cut short.
std::string alternatives(const std::vector<MoveEvaluation>& moves, Value value) {
  constexpr int longest = 6;
  const auto count = std::min<std::ptrdiff_t>(
      longest,
      std::ranges::count(moves, value, [](const auto& move) { return move.evaluation.value; }));
  std::string text = to_string(moves[0].move);
  for (int i = 1; i < count; ++i) {
    text += (i + 1 < count ? ", " : " or ") + to_string(moves[i].move);
  }
  return text;
}

}  // namespace

Review review(Solver& solver, const Match& match, const Limits& limits) {
  search::Budget budget(limits);
  std::vector<search::Bounds> bounds(match.plies() + 1, search::any_score);
  Review result{std::vector<Evaluation>(bounds.size()), {}};

  // From the end, where positions are easy and their work helps with the earlier ones.
  const auto settle_all = [&](search::Window window, double share) {
    search::Budget part(budget, share);
    for (int ply = match.plies(); ply >= 0; --ply) {
      const Position& position = match.position_at(ply);
      if (ply < match.plies()) {
        bounds[ply].lower = std::max(bounds[ply].lower, -bounds[ply + 1].upper);
      }
      bounds[ply] = search::probe(solver, position, window, part, bounds[ply]);
      result.evaluations[ply] = search::evaluation_of(bounds[ply], position);
    }
  };
  settle_all(search::value_window, 0.6);
  if (const int ply = lost_since(result.evaluations) - 2; match.position().winner() && ply >= 0) {
    result.losing_move = find_losing_move(solver, match, ply, budget);
  }
  settle_all(search::full_window, 0.5);
  return result;
}

std::string review_text(const Match& match, const Review& review) {
  const std::string_view loser = name_of(match.position().turn());
  const auto move_number = [&](int ply) { return match.position_at(ply).stones() / 2 + 1; };
  if (review.losing_move) {
    const auto& [ply, holding] = *review.losing_move;
    const Value best = holding[0].evaluation.value;
    return fmt::format("{} lost the game with {}, on move {}. Playing {} would have {}.", loser,
                       to_string(match.moves()[ply]), move_number(ply), alternatives(holding, best),
                       best == Value::win ? "won" : "held the draw");
  }
  const int since = lost_since(review.evaluations);
  if (since < 2) return fmt::format("{} was lost from the start: no move would have held.", loser);
  return fmt::format("{} was lost by move {}. Where it went wrong before that is not proved.",
                     loser, move_number(since));
}

}  // namespace oxo::match
