#pragma once

// The lines that go to workers and come back. docs/formats.md describes them.

#include <cstdint>
#include <optional>
#include <oxo/internal/proof_search.hpp>
#include <oxo/internal/score.hpp>
#include <oxo/internal/searcher.hpp>
#include <string>
#include <string_view>

#include "jobs/proof_lines.hpp"

namespace oxo::jobs {

/// One question about one position, which needs nothing else to be answered.
struct Job {
  std::string id;
  Position position;
  search::Window window;
  bool wants_proof = false;  ///< Then the window asks for a score of at least 0, or at least 1.
};

struct JobResult {
  Job job;
  search::Bounds bounds;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// The line's value and distance, which are there for people, say what its bounds say.
  bool is_consistent = true;

  std::optional<ProofPart> part;
  int pieces = 0;  ///< The lines before this one that hold the part's steps.
};

std::string to_line(const Job& job);
std::string to_line(const JobResult& result);

Result<Job> parse_job(std::string_view line);
Result<JobResult> parse_result(std::string_view line);

JobResult work_on(search::Searcher& solver, const Job& job, const Limits& limits);

/// For a job that wants a proof, whose lines go to `sink`.
Result<JobResult> work_on(ProofSearch& prover, const Job& job, const Limits& limits,
                          const LineSink& sink);

}  // namespace oxo::jobs
