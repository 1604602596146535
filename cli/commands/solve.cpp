#include <memory>

#include "base/stopwatch.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/long_jobs/disk_prover.hpp"
#include "cli/options/query.hpp"
#include "coach/json.hpp"
#include "coach/words.hpp"
#include "jobs/job.hpp"

namespace oxo::cli {
namespace {

// Writes the proof of a position's value, and returns that value.
Value write_proof(const Position& position, const SearchOptions& options, search::Budget& budget,
                  const std::string& path) {
  OutputFile file(path);
  const Value value = DiskProver(position.game(), options).use([&](ProofSearch& prover) {
    return prover.prove(position, budget, [&](auto bytes) {
      stop_if_interrupted();
      file.append(bytes);
    });
  });
  if (value == Value::unknown) {
    note("The search ended before the proof did, so none was written.");
  } else {
    file.commit();
  }
  return value;
}

struct SolveRequest {
  Query query{.shows_board = true};
  bool weak = false;
  std::optional<std::string> proof;
  std::optional<DiskProver> job_prover;

  std::string answer(Solver& solver, const Position& position) const {
    const Stopwatch stopwatch;
    Limits limits = query.search.limits();
    coach::Effort effort;
    Evaluation evaluation;
    if (proof) {
      search::Budget budget(limits);
      evaluation.value = write_proof(position, query.search, budget, *proof);
      effort.nodes = budget.nodes();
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
    return query.json ? coach::to_line(coach::solution_json(position, evaluation, effort))
                      : coach::summary(position, evaluation);
  }

  jobs::JobResult prove_job(const jobs::Job& job) {
    const Game& game = job.position.game();
    if (query.fresh || !job_prover || job_prover->game() != game) {
      job_prover.emplace(game, query.search);
    }
    return job_prover->use([&](ProofSearch& prover) {
      return jobs::work_on(prover, job, query.search.limits(), print_line);
    });
  }

  Result<std::string> answer_job(Solver& solver, const BatchLine& line) {
    return jobs::parse_job(line.text).map([&](const jobs::Job& job) {
      if (job.wants_proof) line.wait_for_turn();  // It prints its proof, and has every thread.
      const jobs::JobResult result =
          job.wants_proof ? prove_job(job) : jobs::work_on(solver, job, query.search.limits());
      stop_if_interrupted();  // Or `merge` would take the job for too hard, and split it.
      return to_line(result);
    });
  }

  Status run() {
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
