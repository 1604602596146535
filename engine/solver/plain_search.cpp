#include "engine/solver/plain_search.hpp"

#include <algorithm>

namespace oxo::search {
namespace {

// Whether the score is at least `score`. The answer means nothing once the meter has stopped.
bool reaches(const Position& position, int score, Meter& meter) {
  const Bounds bounds = bounds_by_rules(position);
  if (at_least(score).is_answered_by(bounds) || !meter.tick()) return bounds.lower >= score;
  return std::ranges::any_of(
      position.moves(), [&](Move move) { return !reaches(position.play(move), 1 - score, meter); });
}

class PlainMethod final : public Method {
 public:
  // Asks in turn for the quickest win and the quickest loss still possible: iterative deepening.
  Bounds solve(const Position& position, Bounds known, Window window, Budget& budget) override {
    Meter meter(budget, 0, 16);
    for (bool for_win = true; !window.is_answered_by(known); for_win = !for_win) {
      const int score = for_win ? known.upper : known.lower + 1;
      const bool reached = reaches(position, score, meter);
      if (meter.is_stopped()) break;
      known = tightened(known.given(score, reached), position);
    }
    return known;
  }

  void clear() override {}
};

}  // namespace

std::unique_ptr<Method> make_plain_method() { return std::make_unique<PlainMethod>(); }

}  // namespace oxo::search
