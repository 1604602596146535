#pragma once

// The lines that go to workers and come back. docs/formats.md describes them.

#include <cstdint>
#include <oxo/internal/score.hpp>
#include <oxo/solver.hpp>
#include <string>
#include <string_view>

namespace oxo::jobs {

/// One question about one position, which needs nothing else to be answered.
struct Job {
  std::string id;
  Position position;
  search::Window window;
};

struct JobResult {
  Job job;
  search::Bounds bounds;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// The line's value and distance, which are there for people, say what its bounds say.
  bool is_consistent = true;
};

std::string to_line(const Job& job);
std::string to_line(const JobResult& result);

Result<Job> parse_job(std::string_view line);
Result<JobResult> parse_result(std::string_view line);

/// How every line of a result begins.
inline constexpr std::string_view result_opening = R"({"oxo_result":)";

JobResult work_on(Solver& solver, const Job& job, const Limits& limits);

}  // namespace oxo::jobs
