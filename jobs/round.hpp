#pragma once

#include <array>
#include <cstddef>
#include <oxo/evaluation.hpp>
#include <oxo/limits.hpp>
#include <vector>

#include "jobs/results.hpp"

namespace oxo::jobs {

/// Where a plan stands. With no jobs left, it is concluded.
struct Round {
  std::vector<Job> jobs;
  Evaluation evaluation;        ///< Of the root, as far as it is proved.
  std::vector<std::byte> book;  ///< Once a book is concluded.

  /// For a proof: in the positions above the jobs, a move that reaches a score of 0, or of 1.
  std::array<std::unordered_map<Position, Move, PositionHash>, 2> good_moves;
};

/// The round that follows from the results so far, which alone carry a computation's state.
/// Refuses a plan that needs more than Plan::max_jobs at once, and results that cannot all be true.
/// Refuses a game in which a stone may harm its owner. Reaching the `limits` is an error too.
Result<Round> next_round(const Plan& plan, const Results& results, const Limits& limits = {});

}  // namespace oxo::jobs
