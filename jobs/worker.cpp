#include "jobs/worker.hpp"

#include <algorithm>
#include <vector>

#include "base/checksum.hpp"

namespace oxo::jobs {
namespace {

JobResult result_of(const Job& job, const std::optional<ProofPart>& part, search::Budget& budget) {
  search::Bounds bounds = search::bounds_by_rules(job.position);
  if (part) bounds = bounds.given(part->score, part->is_reached);
  return {job, search::tightened(bounds, job.position), budget.nodes(), budget.seconds()};
}

/// The first `size` bytes of `scratch`, or fewer if it fails.
ByteSource source_of(Scratch& scratch, std::uint64_t size) {
  return [&scratch, size, offset = std::uint64_t{0}, bytes = std::vector<std::byte>()]() mutable {
    bytes.resize(std::min<std::uint64_t>(size - offset, 1 << 16));
    if (!scratch.read(offset, bytes)) bytes.clear();
    offset += bytes.size();
    return std::span<const std::byte>(bytes);
  };
}

}  // namespace

JobResult work_on(search::Searcher& solver, const Job& job, const Limits& limits) {
  search::Budget budget(limits);
  const search::Bounds bounds = solver.probe(job.position, job.window, budget);
  return {job, bounds, budget.nodes(), budget.seconds()};
}

Result<JobResult> work_on(ProofSearch& prover, const Job& job, const Limits& limits,
                          const LineSink& sink) {
  search::Budget budget(limits);
  int pieces = 0;
  const auto send = [&](auto bytes) { write_pieces(bytes, pieces, sink); };
  return prover.prove_part(job.position, job.window.beta, PartForm::steps, budget, send)
      .map([&](const auto& part) {
        JobResult result = result_of(job, part, budget);
        result.part = part;
        result.pieces = pieces;
        return result;
      });
}

Result<JobResult> prove_and_check(ProofSearch& prover, std::uint64_t memory_mib, const Job& job,
                                  const Limits& limits, CheckerScratch scratch,
                                  const ByteSink& copy) {
  search::Budget budget(limits);
  Fingerprint fingerprint{memory_mib, 0, checksum("")};
  bool is_kept = true;
  const auto keep = [&](std::span<const std::byte> bytes) {
    is_kept = is_kept && scratch.proof.write(fingerprint.bytes, bytes);
    fingerprint.bytes += bytes.size();
    fingerprint.hash = checksum(bytes, fingerprint.hash);
    copy(bytes);
  };
  const auto part = prover.prove_part(job.position, job.window.beta, PartForm::proof, budget, keep);
  if (!part) return tl::unexpected(part.error());
  if (!*part) return result_of(job, {}, budget);
  if (!is_kept) return fail(ErrorCode::memory_limit, "the proof outgrew its room");

  const Result<Theorem> theorem =
      verify_proof(source_of(scratch.proof, fingerprint.bytes), scratch.claims, limits.cancel);
  if (!theorem) {
    return fail(theorem.error().code, "the checker refuses a proof in " + theorem.error().message);
  }
  if (theorem->position != job.position || theorem->range != (*part)->range()) {
    return fail(ErrorCode::false_proof, "a proof shows something else than its job's answer");
  }
  JobResult result = result_of(job, *part, budget);
  result.fingerprint = fingerprint;
  return result;
}

}  // namespace oxo::jobs
