#include "engine/placement/placement.hpp"

#include "engine/placement/distance.hpp"

namespace oxo::placement {
namespace {

using search::Bounds;
using search::Window;

/// The next score to test: the value first, then the quickest win that is still possible.
int next_score(Bounds bounds, Window window) {
  const int low = std::max(bounds.lower, window.alpha) + 1;
  const int high = std::min(bounds.upper, window.beta);
  if (low > 0) return high;
  if (high < 1) return low;
  return 1;
}

template <class W>
class DistanceMethod final : public search::Method {
 public:
  DistanceMethod(Game game, std::span<std::byte> memory) : board_(game), search_(board_, memory) {}

  Bounds solve(const Position& position, Bounds known, Window window,
               search::Budget& budget) override {
    const State<W> state(board_, position);
    known = search::tightened(known & search::bounds_by_rules(position), position);
    while (!window.is_answered_by(known) && !budget.is_spent()) {
      const int score = next_score(known, window);
      const std::optional<bool> reached = search_.reaches(state, score, budget);
      if (!reached) break;
      known = search::tightened(known.given(score, *reached), position);
    }
    return known;
  }

  void clear() override { search_.clear(); }

 private:
  Board<W> board_;
  DistanceSearch<W> search_;
};

}  // namespace

std::unique_ptr<search::Method> make_distance_method(Game game, search::Resources resources) {
  return with_width(game, [&]<class W>(W) -> std::unique_ptr<search::Method> {
    return std::make_unique<DistanceMethod<W>>(game, resources.memory);
  });
}

}  // namespace oxo::placement
