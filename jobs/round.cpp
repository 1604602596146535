#include "jobs/round.hpp"

#include <fmt/core.h>

#include <oxo/internal/requirements.hpp>

#include "jobs/trees.hpp"

namespace oxo::jobs {

Result<void> check_growth(std::size_t jobs, search::Budget& budget) {
  if (!budget.spend(1))
    return fail(ErrorCode::cancelled, "the round was stopped before it was worked out");
  if (jobs <= Plan::max_jobs) return {};
  return fail(fmt::format("that takes more than {} jobs at once; split with fewer --plies",
                          Plan::max_jobs));
}

Result<Round> next_round(const Plan& plan, const Results& results, const Limits& limits) {
  const Game& game = plan.root.game();
  const auto sound = plan.needs_proofs() ? require_proofs(game)
                                         : require_harmless_stones(game, "books and long jobs");
  if (!sound) return tl::unexpected(sound.error());
  search::Budget budget(limits);
  return plan.goal == Goal::book ? book_round(plan, results, budget)
                                 : proof_round(plan, results, budget);
}

}  // namespace oxo::jobs
