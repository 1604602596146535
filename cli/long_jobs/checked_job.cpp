#include "cli/long_jobs/checked_job.hpp"

#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/long_jobs/disk_prover.hpp"
#include "jobs/worker.hpp"

namespace oxo::cli {

jobs::JobResult prove_and_check(const jobs::Job& job, SearchOptions options, const ByteSink& copy) {
  options.threads = 1;
  return DiskProver(job.position.game(), options).use([&](ProofSearch& prover) {
    ScratchFile proof;
    ScratchFile claims;
    auto result = jobs::prove_and_check(prover, options.memory_mib, job, options.limits(),
                                        {proof, claims}, copy);
    stop_if_interrupted();
    proof.refuse_if_failed();
    claims.refuse_if_failed();
    return result;
  });
}

jobs::Ledger read_ledger(const Path& file) {
  return need(about_file(file, jobs::parse_ledger(read_text(file, jobs::Ledger::max_mib))));
}

}  // namespace oxo::cli
