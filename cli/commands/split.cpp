#include <memory>
#include <oxo/internal/requirements.hpp>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/long_jobs/job_folder.hpp"
#include "cli/long_jobs/scripts.hpp"
#include "cli/options/options.hpp"
#include "service/json.hpp"

namespace oxo::cli {
namespace {

struct SplitRequest {
  PositionOptions root;
  std::string folder = "oxo-jobs";
  bool weak = false;
  bool book = false;
  bool proof = false;
  bool ledger = false;
  bool json = false;
  jobs::Plan plan;
};

Status split_into_jobs(const SplitRequest& request) {
  if (request.weak && request.book) {
    throw Failure{Status::bad_input, "a book holds distances; give only one of --weak and --book"};
  }
  if (request.proof && request.book) {
    throw Failure{Status::bad_input,
                  "a proof is of one value; give only one of --proof and --book"};
  }
  if (request.ledger && (request.proof || request.book)) {
    throw Failure{Status::bad_input, "give only one of --ledger, --proof and --book"};
  }
  jobs::Plan plan = request.plan;
  plan.root = request.root.record().position();
  need(require_unfinished(plan.root));
  if (request.weak) plan.goal = jobs::Goal::value;
  if (request.book) plan.goal = jobs::Goal::book;
  if (request.proof) plan.goal = jobs::Goal::proof;
  if (request.ledger) plan.goal = jobs::Goal::ledger;
  const JobFolder folder(request.folder);
  folder.refuse_if_taken(plan);
  const jobs::Round round = need(jobs::next_round(plan, jobs::Results(plan), watched_limits()));

  const FolderLock lock = folder.create(plan);
  const int files = folder.replace_jobs(plan, round.jobs);
  if (request.json) {
    print_line(service::to_line({{"jobs", round.jobs.size()}, {"files", files}}));
  } else if (files == 0) {
    print_line(
        fmt::format("No job is needed. For the answer, run:\n  {}", run_command(folder.path())));
  } else {
    print_line(fmt::format("Wrote {} in {}. {}", counted(std::ssize(round.jobs), "job"),
                           counted(files, "file"), run_advice(folder.path())));
  }
  return Status::done;
}

}  // namespace

Command split_command() {
  const auto request = std::make_shared<SplitRequest>();
  jobs::Plan& plan = request->plan;
  Command command{
      "split",
      "Turn a long solve, or an opening book, into files of independent jobs",
      {"oxo split --game 8,8,5 --weak --out run", "oxo split --game connect4 --book --plies 6"},
      request->root.options(),
      [request] { return split_into_jobs(*request); }};
  command.add(
      {text("--out", "DIR", "The folder for jobs and results (default oxo-jobs)", request->folder),
       flag("--weak", "Find only the value", request->weak),
       flag("--proof", "Find the value with a proof, and trust no worker; no gravity",
            request->proof),
       flag("--ledger", "The same, but workers check the proofs and keep only their hashes",
            request->ledger),
       flag("--book", "Make an opening book", request->book),
       number("--plies", "N", fmt::format("How deep the jobs lie (default {})", plan.plies),
              plan.plies, 0, jobs::Plan::max_plies),
       number("--slow", "NODES",
              fmt::format("A book goes deeper after a job this slow (default {})", plan.slow_nodes),
              plan.slow_nodes, std::int64_t{1}, std::int64_t{INT64_MAX}),
       number("--per-file", "N", fmt::format("Jobs in a file (default {})", plan.jobs_per_file),
              plan.jobs_per_file, 1, jobs::Plan::max_jobs),
       json_option(request->json)});
  return command;
}

}  // namespace oxo::cli
