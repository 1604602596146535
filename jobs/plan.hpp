#pragma once

#include <cstdint>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <string>
#include <string_view>

#include "jobs/job.hpp"

namespace oxo::jobs {

enum class Goal : std::uint8_t { value, distance, book, proof, ledger };

/// What a long computation is for. With the results so far, it decides the remaining jobs.
struct Plan {
  static constexpr int max_plies = 20;
  static constexpr int max_jobs = 1'500'000;

  Position root;
  Goal goal = Goal::distance;

  /// How far below the root the jobs' positions lie.
  int plies = 4;

  /// For a book: where a job took this many nodes, the positions that follow it are added too.
  std::int64_t slow_nodes = 20'000'000;

  int jobs_per_file = 16;

  /// Whether only proofs count, and not what a worker says beside them.
  bool needs_proofs() const { return goal == Goal::proof || goal == Goal::ledger; }

  /// A job of this plan. Its id is a digest of the root and the question, so that a result can be
  /// recognised without a list of the jobs that were ever written.
  Job job(const Position& position, search::Window window) const;
  bool has(const Job& given) const { return given.id == job(given.position, given.window).id; }
};

std::string to_line(const Plan& plan);
Result<Plan> parse_plan(std::string_view line);

}  // namespace oxo::jobs
