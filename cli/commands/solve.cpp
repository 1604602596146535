#include <memory>

#include "base/stopwatch.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/options/query.hpp"
#include "jobs/job.hpp"
#include "match/json.hpp"
#include "match/words.hpp"

namespace oxo::cli {
namespace {

// Writes the proof of a position's value, and returns that value.
Value write_proof(Solver& solver, const Position& position, const Limits& limits,
                  const std::string& path) {
  OutputFile file(path);
  auto result = solver.prove(position, limits);
  const bool is_refused = !result && result.error().code == ErrorCode::unsupported_game;
  const Proof proof = need(std::move(result), is_refused ? Status::bad_input : Status::failed);
  if (proof.value == Value::unknown) {
    note("The search ended before the proof did, so none was written.");
  } else {
    file.commit(proof.bytes);
  }
  return proof.value;
}

struct SolveRequest {
  Query query{.shows_board = true};
  bool weak = false;
  std::optional<std::string> proof;

  std::string answer(Solver& solver, const Position& position) const {
    const Stopwatch stopwatch;
    Limits limits = query.search.limits();
    match::Effort effort;
    Evaluation evaluation;
    if (proof) {
      evaluation.value = write_proof(solver, position, limits, *proof);
      effort.nodes = solver.nodes();
      if (limits.seconds) *limits.seconds -= stopwatch.seconds();
    }
    const bool has_distance = evaluation.value == Value::win || evaluation.value == Value::loss;
    if (!proof || (has_distance && (!weak || position.is_over()))) {
      const Evaluation found =
          solver.solve(position, limits, weak ? Precision::value : Precision::distance);
      if (found.value != Value::unknown) evaluation = found;
      effort.nodes += solver.nodes();
    }
    effort.seconds = stopwatch.seconds();
    return query.json ? match::to_line(match::solution_json(position, evaluation, effort))
                      : match::summary(position, evaluation);
  }

  Result<std::string> answer_job(Solver& solver, std::string_view line) const {
    return jobs::parse_job(line).map([&](const jobs::Job& job) {
      const jobs::JobResult result = jobs::work_on(solver, job, query.search.limits());
      stop_if_interrupted();  // Or `merge` would take the job for too hard, and split it.
      return to_line(result);
    });
  }

  Status run() const {
    if (proof && query.batch) {
      throw Failure{Status::bad_input, "a proof is of one position; give --proof without --batch"};
    }
    return query.run(std::bind_front(&SolveRequest::answer, this),
                     std::bind_front(&SolveRequest::answer_job, this));
  }
};

}  // namespace

Command solve_command() {
  const auto request = std::make_shared<SolveRequest>();
  Command command{
      "solve",
      "Find who wins a position with perfect play, and how soon",
      {"oxo solve --json ox./o.x/x.o", "oxo solve --game 5,5,4 --weak --proof 554.proof",
       "echo 4453 | oxo solve --game connect4 --batch"},
      request->query.options(),
      [request] { return request->run(); }};
  command.add({flag("--weak", "Find only the value, which is faster", request->weak),
               text("--proof", "FILE", "Write a proof of the value for `oxo verify`; no gravity",
                    request->proof)});
  return command;
}

}  // namespace oxo::cli
