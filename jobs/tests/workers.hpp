#pragma once

#include "jobs/round.hpp"
#include "jobs/worker.hpp"

namespace oxo::jobs {

inline search::Searcher small_solver() {
  return search::Searcher::create({.memory_bytes = 4 << 20, .use_book = false}).value();
}

/// The result of a job, both having been through their lines.
inline std::string result_line(search::Searcher& solver, const Job& job,
                               const Limits& limits = {}) {
  return to_line(work_on(solver, parse_job(to_line(job)).value(), limits));
}

/// Works through a plan's rounds. In the first `hurried` ones, workers give up at once.
inline Round conclude(const Plan& plan, Results& results, int hurried = 0) {
  search::Searcher solver = small_solver();
  while (true) {
    Round round = next_round(plan, results).value();
    if (round.jobs.empty()) return round;
    const Limits limits = hurried-- > 0 ? Limits{.nodes = 0} : Limits{};
    for (const Job& job : round.jobs) results.read(result_line(solver, job, limits), "here");
  }
}

}  // namespace oxo::jobs
