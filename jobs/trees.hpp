#pragma once

// The two ways in which a plan unfolds into jobs.

#include <vector>

#include "jobs/round.hpp"

namespace oxo::jobs {

/// When a tree must stop growing.
struct Growth {
  const std::atomic<bool>* cancel;

  /// Refuses to go on after a cancel, or with more than Plan::max_jobs.
  Result<void> allows(std::size_t jobs) const;
};

/// Only the positions that a proof of the root's value needs.
Result<Round> proof_round(const Plan& plan, const Ledger& ledger, Growth growth);

/// Every position down to the plan's depth, and those below the slow ones.
Result<Round> book_round(const Plan& plan, const Ledger& ledger, Growth growth);

/// The distinct positions one move on, in canonical form, the most promising move's first.
std::vector<Position> successors(const Position& position);

}  // namespace oxo::jobs
