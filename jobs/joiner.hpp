#pragma once

#include <atomic>
#include <functional>
#include <oxo/internal/streams.hpp>

#include "jobs/round.hpp"

namespace oxo::jobs {

/// Returns the lines of the results from a bookmark on, one at each call, and then empty ones.
using LinesFrom = std::function<std::function<std::string()>(Bookmark)>;

/// Writes the proof of a concluded plan: the workers' parts, and steps that lead from the root to
/// them. It checks each part on the way. After an error, which names the result, `sink` has had
/// bytes that are no proof.
Result<void> join_proofs(const Plan& plan, const Results& results, const Round& round,
                         const LinesFrom& lines_from, Scratch& scratch, const ByteSink& sink,
                         const std::atomic<bool>* cancel = nullptr);

}  // namespace oxo::jobs
