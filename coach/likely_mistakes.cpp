#include "coach/likely_mistakes.hpp"

#include <algorithm>

namespace oxo::coach {
namespace {

Value reversed(Value value) {
  if (value == Value::win) return Value::loss;
  return value == Value::loss ? Value::win : value;
}

}  // namespace

// It compares odds, so that a side that is behind can err too.
bool is_real_fall(Chances chances, Value to) {
  const auto [before, after] = chances;
  const double least = to == Value::loss ? 0.02 : 0.1;
  return before - after >= least && before * (1 - after) >= 3 * after * (1 - before);
}

Comparison compare_with_best(Searcher& searcher, const Position& position, Move move,
                             Budget& budget) {
  Budget part(budget, 1, 200'000);
  Budget half(part, 0.5);
  const Estimate best = searcher.estimate(position, half, {.only_move = true})[0];
  if (best.move == move) return {move, {best.score, best.score}, best.line};
  const auto both = searcher.estimate(position, part, {.count = 2, .moves = {best.move, move}});
  const Estimate& own = both[both[0].move == move ? 0 : 1];
  return {both[0].move, {both[0].score, own.score}, own.line};
}

std::vector<Mistake> likely_mistakes(Searcher& searcher, const Match& match, const Review& review,
                                     search::Budget& budget) {
  std::vector<Mistake> found;
  // From the end, so that what the game went on to show is in the table.
  for (auto left = std::ssize(review.unproved); left > 0 && !budget.is_spent(); --left) {
    const int ply = review.unproved[left - 1];
    if (std::ranges::count(review.oversights, ply, &Mistake::ply) > 0) continue;
    const Position& position = match.position_at(ply);
    const Move played = match.moves()[ply];
    Budget part(budget, 1.0 / static_cast<double>(left));
    const auto [best, chances, line] = compare_with_best(searcher, position, played, part);
    const Value to = reversed(review.evaluations[ply + 1].value);
    if (!is_real_fall(chances, to)) continue;
    found.push_back(
        {ply, review.evaluations[ply].value, to, {{best, {}}}, {.line = line}, chances});
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace oxo::coach
