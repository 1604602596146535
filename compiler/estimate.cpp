#include "compiler/estimate.hpp"

#include <Oxo/players/Policy.h>

#include <cstdint>
#include <numeric>
#include <span>
#include <unordered_set>
#include <vector>

#include "base/random.hpp"
#include "compiler/chip_board.hpp"

namespace oxo::compiler {
namespace {

constexpr int samples = 32;

/// The walk against an opponent who plays only on a random subset of the cells. A position occurs
/// only if all the opponent's stones are in the subset, so it is weighted by the inverse of that
/// probability.
class SampledWalk {
 public:
  SampledWalk(const Oxo::Strategy& strategy, std::span<const int> allowed)
      : strategy_(strategy), allowed_(allowed), cells_(strategy.columns * strategy.rows) {}

  double positions() {
    opponent_moves({0, 0}, 1);
    for (int cell = 0; cell < cells_; ++cell) {
      if ((strategy_.openings & Oxo::onlyCell(cell)) != 0)
        opponent_moves({0, Oxo::onlyCell(cell)}, 1);
    }
    return total_ / Oxo::symmetryCount(strategy_);
  }

 private:
  void opponent_moves(Oxo::Stones stones, double weight) {
    const int played = Oxo::countOf(stones.mine);
    if (played == std::ssize(allowed_)) return;
    weight *= static_cast<double>(cells_ - played) / (std::ssize(allowed_) - played);
    for (const int cell : allowed_) {
      const Oxo::Stones next = after(stones, cell);
      if (!is_empty(stones, cell) || is_over(strategy_, next)) continue;
      if (!seen_.insert(std::uint64_t{next.mine} << 32 | next.theirs).second) continue;
      total_ += weight;
      const Oxo::Stones answered =
          after(next, Oxo::Policy(strategy_).choose(next, Oxo::Level::Perfect, 0));
      if (!is_over(strategy_, answered)) opponent_moves(answered, weight);
    }
  }

  const Oxo::Strategy& strategy_;
  std::span<const int> allowed_;
  int cells_;
  std::unordered_set<std::uint64_t> seen_;
  double total_ = 0;
};

}  // namespace

double estimate_positions(const Oxo::Strategy& strategy, double enough) {
  std::vector<int> cells(strategy.columns * strategy.rows);
  std::iota(cells.begin(), cells.end(), 0);
  Random random(1);
  double mean = 0;
  for (int sample = 0; sample < samples && mean < enough; ++sample) {
    random.shuffle(cells);
    mean += SampledWalk(strategy, std::span(cells).first(cells.size() / 2)).positions() / samples;
  }
  return mean;
}

}  // namespace oxo::compiler
