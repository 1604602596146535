#include "service/solve.hpp"

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/long_jobs/checked_job.hpp"
#include "cli/long_jobs/disk_prover.hpp"
#include "cli/options/query.hpp"
#include "coach/words.hpp"
#include "jobs/worker.hpp"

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

struct SolveQuery : OperationQuery<service::Solve> {
  std::optional<std::string> proof;
  std::optional<DiskProver> job_prover;

  // A proof gives the value, and only a distance needs another search.
  std::string answer(const service::Context& context) const {
    const Position& position = context.position();
    Evaluation evaluation;
    if (proof) evaluation.value = write_proof(position, query.search, context.budget, *proof);
    const bool has_distance = evaluation.value == Value::win || evaluation.value == Value::loss;
    if (!proof || (has_distance && (!request.weak || position.is_over()))) {
      const Evaluation found = *request.run(context);
      if (found.value != Value::unknown) evaluation = found;
    }
    return query.json ? service::to_line(service::Solve::json(evaluation, context))
                      : coach::summary(position, evaluation);
  }

  jobs::JobResult prove_job(const jobs::Job& job) {
    if (job.proof == jobs::ProofUse::checked) return prove_and_check(job, query.search);
    const Game& game = job.position.game();
    if (query.fresh || !job_prover || job_prover->game() != game) {
      job_prover.emplace(game, query.search);
    }
    return job_prover->use([&](ProofSearch& prover) {
      return jobs::work_on(prover, job, query.search.limits(), print_line);
    });
  }

  Result<std::string> answer_job(search::Searcher& searcher, const BatchLine& line) {
    return jobs::parse_job(line.text).map([&](const jobs::Job& job) {
      const bool has_proof = job.proof != jobs::ProofUse::none;
      if (has_proof) line.wait_for_earlier_lines();  // It has all the memory, and may print.
      const jobs::JobResult result =
          has_proof ? prove_job(job) : jobs::work_on(searcher, job, query.search.limits());
      stop_if_interrupted();  // Or `merge` would take the job for too hard, and split it.
      return to_line(result);
    });
  }

  Status run() {
    if (proof && query.batch) {
      throw Failure{Status::bad_input, "a proof is of one position; give --proof without --batch"};
    }
    query.shows_board = true;
    const auto answer_position = [&](search::Searcher& searcher, const coach::Match& match) {
      return service::with_context<service::Solve>(searcher, match, query.search.limits(),
                                                   std::bind_front(&SolveQuery::answer, this));
    };
    return query.run(answer_position, std::bind_front(&SolveQuery::answer_job, this));
  }
};

}  // namespace

Command solve_command() {
  const auto asked = std::make_shared<SolveQuery>();
  Command command{
      "solve",
      "Find who wins a position with perfect play, and how soon",
      {"oxo solve --json ox./o.x/x.o", "oxo solve --game 5,5,4 --weak --proof 554.proof",
       "echo 4453 | oxo solve --game connect4 --batch"},
      asked->options(),
      [asked] { return asked->run(); }};
  command.add({text("--proof", "FILE", "Write a proof of the value for `oxo verify`; no gravity",
                    asked->proof)});
  return command;
}

}  // namespace oxo::cli
