#pragma once

// The lines that go to workers and come back. docs/formats.md describes them.

#include <cstdint>
#include <optional>
#include <oxo/internal/proof_search.hpp>
#include <oxo/internal/score.hpp>
#include <string>
#include <string_view>

namespace oxo::jobs {

/// What a worker does with a job's proof: it makes none, sends it, or checks and discards it.
enum class ProofUse : std::uint8_t { none, sent, checked };

/// One question about one position, which needs nothing else to be answered.
struct Job {
  std::string id;
  Position position;
  search::Window window;
  ProofUse proof = ProofUse::none;  ///< With one, the window asks for at least 0, or at least 1.
};

/// What is kept of a proof that the checker accepted.
struct Fingerprint {
  std::uint64_t memory_mib = 0;  ///< With a table of this size the search gives it again.
  std::uint64_t bytes = 0;
  std::uint64_t hash = 0;

  bool operator==(const Fingerprint&) const = default;
};

/// Each is more than decades of work could reach.
inline constexpr double max_nodes = 1e16;
inline constexpr double max_seconds = 1e9;

struct JobResult {
  Job job;
  search::Bounds bounds;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// The line's value and distance, which are there for people, say what its bounds say.
  bool is_consistent = true;

  std::optional<ProofPart> part;
  int pieces = 0;  ///< The lines before this one that hold the part's steps.
  std::optional<Fingerprint> fingerprint;  ///< In place of both, where the worker checked them.
};

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);
std::optional<std::uint64_t> parse_hash(std::string_view text);

std::string to_line(const Job& job);
std::string to_line(const JobResult& result);

Result<Job> parse_job(std::string_view line);
Result<JobResult> parse_result(std::string_view line);

}  // namespace oxo::jobs
