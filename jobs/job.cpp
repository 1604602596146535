#include "jobs/job.hpp"

#include <climits>
#include <oxo/internal/requirements.hpp>
#include <oxo/internal/searcher.hpp>

#include "jobs/fields.hpp"
#include "service/json.hpp"

namespace oxo::jobs {
namespace {

// Each bound is more than decades of work could reach.
constexpr double max_nodes = 1e16;
constexpr double max_seconds = 1e9;

Result<Job> job_in(const Fields& fields) {
  return fields.position().and_then([&](const Position& position) -> Result<Job> {
    const auto window = fields.range("window");
    if (fields.text("id").empty() || !window || window->first == window->second) {
      return fail("the job lacks its id or its window; use the lines that `oxo split` wrote");
    }
    Job job{fields.text("id"), position, {window->first, window->second}, fields.flag("proof")};
    if (!job.wants_proof) return job;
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

}  // namespace

std::string to_line(const Job& job) {
  service::Json json{{"oxo_job", format_version}, {"id", job.id}};
  json.update(service::position_json(job.position));
  json.erase("result");
  json["window"] = {job.window.alpha, job.window.beta};
  if (job.wants_proof) json["proof"] = true;
  return service::to_line(json);
}

std::string to_line(const JobResult& result) {
  const auto& [id, position, window, wants_proof] = result.job;
  service::Json json{{"oxo_result", format_version}, {"id", id}};
  json.update(service::solution_json(position, search::evaluation_of(result.bounds, position),
                                     {result.nodes, result.seconds}));
  json["window"] = {window.alpha, window.beta};
  json["bounds"] = {result.bounds.lower, result.bounds.upper};
  if (wants_proof) json["proof"] = true;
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
                        .is_consistent = is_consistent(fields, bounds, job.position)},
                       fields);
    });
  });
}

JobResult work_on(search::Searcher& solver, const Job& job, const Limits& limits) {
  search::Budget budget(limits);
  const search::Bounds bounds = solver.probe(job.position, job.window, budget);
  return {job, bounds, budget.nodes(), budget.seconds()};
}

Result<JobResult> work_on(ProofSearch& prover, const Job& job, const Limits& limits,
                          const LineSink& sink) {
  search::Budget budget(limits);
  JobResult result{job, search::bounds_by_rules(job.position)};
  const auto send = [&](auto bytes) { write_pieces(bytes, result.pieces, sink); };
  return prover.prove_part(job.position, job.window.beta, budget, send).map([&](const auto& part) {
    if (part) result.bounds = result.bounds.given(part->score, part->is_reached);
    result.bounds = search::tightened(result.bounds, job.position);
    result.part = part;
    result.nodes = budget.nodes();
    result.seconds = budget.seconds();
    return result;
  });
}

}  // namespace oxo::jobs
