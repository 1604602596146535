#pragma once

// How a worker answers each kind of job.

#include <oxo/internal/searcher.hpp>

#include "jobs/job.hpp"
#include "jobs/proof_lines.hpp"

namespace oxo::jobs {

JobResult work_on(search::Searcher& solver, const Job& job, const Limits& limits);

/// For a job whose proof is sent. Its lines go to `sink`.
Result<JobResult> work_on(ProofSearch& prover, const Job& job, const Limits& limits,
                          const LineSink& sink);

/// Where a proof is kept while it is checked.
struct CheckerScratch {
  Scratch& proof;
  Scratch& claims;
};

/// For a job whose proof is checked. It goes to `copy` too, and it is an error if the checker
/// refuses it. The fingerprint repeats if `prover` is new, and has one thread and `memory_mib`.
Result<JobResult> prove_and_check(ProofSearch& prover, std::uint64_t memory_mib, const Job& job,
                                  const Limits& limits, CheckerScratch scratch,
                                  const ByteSink& copy);

}  // namespace oxo::jobs
