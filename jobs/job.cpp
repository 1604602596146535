#include "jobs/job.hpp"

#include <fmt/core.h>

#include <charconv>
#include <climits>
#include <oxo/internal/requirements.hpp>

#include "jobs/fields.hpp"
#include "service/json.hpp"

namespace oxo::jobs {
namespace {

Result<Job> job_in(const Fields& fields) {
  return fields.position().and_then([&](const Position& position) -> Result<Job> {
    const auto window = fields.range("window");
    if (fields.text("id").empty() || !window || window->first == window->second) {
      return fail("the job lacks its id or its window; use the lines that `oxo split` wrote");
    }
    Job job{fields.text("id"), position, {window->first, window->second}};
    if (fields.flag("proof")) job.proof = ProofUse::sent;
    if (fields.text("proof") == "checked") job.proof = ProofUse::checked;
    if (job.proof == ProofUse::none) return job;
    if (position.is_over() ||
        (job.window != search::at_least(0) && job.window != search::at_least(1))) {
      return fail("no proof answers this job; use the lines that `oxo split` wrote");
    }
    return require_proofs(position.game()).map([&] { return job; });
  });
}

bool is_consistent(const Fields& fields, search::Bounds bounds, const Position& position) {
  if ((bounds & search::bounds_by_rules(position)) != bounds) return false;
  if (search::tightened(bounds, position) != bounds) return false;
  const Evaluation evaluation = search::evaluation_of(bounds, position);
  return fields.text("value") == to_string(evaluation.value) &&
         fields.number("plies") == evaluation.plies;
}

JobResult with_part(JobResult result, const Fields& fields) {
  const auto steps = fields.number("steps").value_or(0);
  const auto symmetry = fields.number("symmetry").value_or(-1);
  const auto pieces = fields.number("pieces").value_or(0);
  if (steps < 1 || symmetry < 0 || symmetry > 7 || pieces < 1 || pieces > INT_MAX) return result;
  const int score = result.job.window.beta;
  result.part = {score, result.bounds.lower >= score, static_cast<std::uint64_t>(steps),
                 static_cast<int>(symmetry)};
  result.pieces = static_cast<int>(pieces);
  return result;
}

std::optional<Fingerprint> fingerprint_in(const Fields& fields) {
  const auto memory = fields.number("memory").value_or(0);
  const auto bytes = fields.number("bytes").value_or(0);
  const auto hash = parse_hash(fields.text("hash"));
  if (memory < 1 || bytes < 1 || !hash) return {};
  return Fingerprint{static_cast<std::uint64_t>(memory), static_cast<std::uint64_t>(bytes), *hash};
}

void add_proof_use(service::Json& json, ProofUse use) {
  if (use == ProofUse::sent) json["proof"] = true;
  if (use == ProofUse::checked) json["proof"] = "checked";
}

}  // namespace

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::optional<std::uint64_t> parse_hash(std::string_view text) {
  std::uint64_t hash = 0;
  std::from_chars(text.data(), text.data() + text.size(), hash, 16);
  return hash_text(hash) == text ? std::optional(hash) : std::nullopt;
}

std::string to_line(const Job& job) {
  service::Json json{{"oxo_job", format_version(job.proof == ProofUse::checked)}, {"id", job.id}};
  json.update(service::board_json(job.position));
  json["window"] = {job.window.alpha, job.window.beta};
  add_proof_use(json, job.proof);
  return service::to_line(json);
}

std::string to_line(const JobResult& result) {
  const auto& [id, position, window, proof] = result.job;
  service::Json json{{"oxo_result", format_version(proof != ProofUse::none)}, {"id", id}};
  json.update(service::solution_json(position, search::evaluation_of(result.bounds, position),
                                     {result.nodes, result.seconds}));
  json["window"] = {window.alpha, window.beta};
  json["bounds"] = {result.bounds.lower, result.bounds.upper};
  add_proof_use(json, proof);
  if (const auto& print = result.fingerprint) {
    json.update(
        {{"memory", print->memory_mib}, {"bytes", print->bytes}, {"hash", hash_text(print->hash)}});
  }
  if (result.part) {
    json.update({{"steps", result.part->steps},
                 {"symmetry", result.part->symmetry},
                 {"pieces", result.pieces}});
  }
  return service::to_line(json);
}

Result<Job> parse_job(std::string_view line) { return Fields::parse(line, "job").and_then(job_in); }

Result<JobResult> parse_result(std::string_view line) {
  return Fields::parse(line, "result").and_then([](const Fields& fields) {
    return job_in(fields).and_then([&](const Job& job) -> Result<JobResult> {
      const auto range = fields.range("bounds");
      if (!range) return fail("the result lacks its bounds");
      const search::Bounds bounds{range->first, range->second};
      const auto nodes = fields.amount("nodes", max_nodes);
      const auto seconds = fields.amount("seconds", max_seconds);
      if (!nodes || !seconds) return fail("no search takes the result's nodes or seconds");
      return with_part({.job = job,
                        .bounds = bounds,
                        .nodes = static_cast<std::uint64_t>(*nodes),
                        .seconds = *seconds,
                        .is_consistent = is_consistent(fields, bounds, job.position),
                        .fingerprint = fingerprint_in(fields)},
                       fields);
    });
  });
}

}  // namespace oxo::jobs
