#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/heuristic/train/self_play.hpp"

namespace oxo::heuristic {

/// A sample as the network sees it.
struct Example {
  explicit Example(const Sample& sample);

  /// For each cell that sees a stone, its patterns' rows. The moves worth a search come first.
  std::vector<std::array<std::uint16_t, 8>> cells;
  int moves = 0;
  int best = -1;  ///< Among `cells`, if there is a best move.
  float score;
  bool is_exact;
  bool is_quiet;  ///< The search needs no value where a run of fours wins.
};

/// Mean cross-entropies.
struct Loss {
  double value = 0;
  double policy = 0;
};

void randomize(Weights& weights, Random& random);

Loss loss_of(const Weights& weights, std::span<const Example> examples);

/// Adam on `count` random examples, at a learning rate that falls from `rate` to nothing.
Loss learn(Weights& weights, std::span<const Example> examples, int count, float rate,
           Random& random);

}  // namespace oxo::heuristic
