#include "coach/likely_mistakes.hpp"

#include <algorithm>

namespace oxo::coach {
namespace {

// It compares odds, so that a side that is behind can err too. A smaller fall is within the noise.
bool is_real_fall(Chances chances, Value to) {
  const auto [before, after] = chances;
  const double least = to == Value::loss ? 0.02 : 0.1;
  return before - after >= least && before * (1 - after) >= 3 * after * (1 - before);
}

Value reversed(Value value) {
  if (value == Value::win) return Value::loss;
  return value == Value::loss ? Value::win : value;
}

}  // namespace

std::vector<Mistake> likely_mistakes(Searcher& searcher, const Match& match, const Review& review,
                                     search::Budget& budget) {
  std::vector<Mistake> found;
  // From the end, so that what the game went on to show is in the table.
  for (auto left = std::ssize(review.unproved); left > 0 && !budget.is_spent(); --left) {
    const int ply = review.unproved[left - 1];
    if (std::ranges::count(review.oversights, ply, &Mistake::ply) > 0) continue;
    const Position& position = match.position_at(ply);
    const Move played = match.moves()[ply];
    search::Budget part(budget, 1.0 / static_cast<double>(left), 200'000);
    search::Budget half(part, 0.5);
    const Move best = searcher.estimate(position, half, {.only_move = true})[0].move;
    if (best == played) continue;

    // Side by side, so that both are seen to the same depth.
    const auto both = searcher.estimate(position, part, {.count = 2, .moves = {best, played}});
    if (both[0].move == played) continue;
    const Chances chances{both[0].score, both[1].score};
    const Value to = reversed(review.evaluations[ply + 1].value);
    if (!is_real_fall(chances, to)) continue;
    found.push_back(
        {ply, review.evaluations[ply].value, to, {{best, {}}}, {.line = both[1].line}, chances});
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace oxo::coach
