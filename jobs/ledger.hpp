#pragma once

// What is kept of a proof that is too large to keep. docs/formats.md describes the text.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jobs/job.hpp"

namespace oxo::jobs {

struct Ledger {
  static constexpr std::size_t max_mib = 256;

  struct Work {
    std::uint64_t nodes = 0;
    double seconds = 0;
    std::optional<Fingerprint> fingerprint;  ///< None if the worker gave up.
  };

  /// A claim about whether the side to move reaches a `score`: 1 for a win, 0 for at least a draw.
  struct Line {
    Position position;  ///< With X to move.
    int score = 0;
    std::optional<bool> is_reached;  ///< None if the worker gave up.
    std::optional<Work> work;        ///< None for a claim that follows from earlier ones.
    std::int64_t number = 0;         ///< In the text that it was read from.

    /// For a line that has an answer.
    ValueRange range() const { return ProofPart{score, *is_reached}.range(); }
  };

  Position root;
  std::vector<Line> lines;
};

Ledger::Line line_of(const JobResult& result);

std::string to_line(const Ledger::Line& line);
std::string to_text(const Ledger& ledger);

/// An error names the line.
Result<Ledger> parse_ledger(std::string_view text);

}  // namespace oxo::jobs
