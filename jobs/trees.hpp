#pragma once

// The two ways in which a plan unfolds into jobs.

#include <oxo/internal/budget.hpp>
#include <vector>

#include "jobs/round.hpp"

namespace oxo::jobs {

/// Only the positions that a proof of the root's value needs.
Result<Round> proof_round(const Plan& plan, const Results& results, search::Budget& budget);

/// Every position down to the plan's depth, and those below the slow ones.
Result<Round> book_round(const Plan& plan, const Results& results, search::Budget& budget);

/// Counts a position, and refuses to go on past `budget` or with more than Plan::max_jobs.
Result<void> check_growth(std::size_t jobs, search::Budget& budget);

}  // namespace oxo::jobs
