#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/scratch_file.hpp"
#include "cli/long_jobs/job_folder.hpp"
#include "cli/long_jobs/scripts.hpp"
#include "cli/options/options.hpp"
#include "coach/words.hpp"
#include "jobs/ledger_top.hpp"
#include "service/json.hpp"

namespace oxo::cli {
namespace {

struct MergeRequest {
  std::string folder = "oxo-jobs";
  bool status_only = false;
  bool save_only = false;
  bool json = false;
};

void refuse_contradictions(const jobs::Notices& contradictory) {
  if (contradictory.count == 0) return;
  throw Failure{
      Status::failed,
      fmt::format("{}, the first at {}; delete those lines, and their jobs are run again",
                  counted(contradictory.count, "contradictory result"), contradictory.first_place)};
}

void refuse_newer_results(const jobs::Notices& newer) {
  if (newer.count == 0) return;
  throw Failure{Status::bad_input,
                fmt::format("{} in a later version of the format, the first at {}; upgrade oxo",
                            counted(newer.count, "result"), newer.first_place)};
}

// Reports each kind of rejected line, and returns their counts.
service::Json report_notices(const jobs::Results& results, const jobs::Notices& missing) {
  service::Json counts;
  for (const auto& [kind, notices] : {std::pair{"missing", missing},
                                      {"duplicate", results.duplicate},
                                      {"torn", results.torn},
                                      {"foreign", results.foreign},
                                      {"unproved", results.unproved}}) {
    counts[kind] = notices.count;
    if (notices.count == 0) continue;
    note(fmt::format("{}, the first at {}", counted(notices.count, fmt::format("{} result", kind)),
                     notices.first_place));
  }
  return counts;
}

void write_product(const JobFolder& folder, const jobs::Plan& plan, const jobs::Results& results,
                   const jobs::Round& round) {
  OutputFile file(*folder.product(plan));
  if (plan.goal == jobs::Goal::ledger) {
    file.commit(to_text(need(jobs::ledger_of(results, round), Status::failed)));
    return;
  }
  if (plan.goal == jobs::Goal::proof) {
    show_progress("Checking and joining the proofs");
    ScratchFile scratch;
    const auto joined = jobs::join_proofs(
        plan, results, round, std::bind_front(&JobFolder::lines_from, &folder), scratch,
        [&](auto bytes) { file.append(bytes); }, &interrupted());
    stop_if_interrupted();
    scratch.refuse_if_failed();
    need(joined, Status::failed);
  }
  file.commit(round.book);
}

Status merge(const MergeRequest& request) {
  JobFolder folder(request.folder);
  const jobs::Plan plan = folder.read_plan();
  const bool has_ledger = plan.goal == jobs::Goal::ledger;
  if (request.save_only && (request.status_only || !has_ledger)) {
    throw Failure{Status::bad_input, "--save needs a run of `split --ledger`, and no --status"};
  }
  const bool keeps_jobs = request.status_only || request.save_only;
  const FolderLock lock(folder.path(), request.status_only ? Access::read : Access::write);
  const jobs::Results results = folder.read_results(plan);
  refuse_newer_results(results.newer);
  const service::Json notices = report_notices(results, folder.missing(plan, results));
  refuse_contradictions(results.contradictory);
  const jobs::Round round = need(jobs::next_round(plan, results, watched_limits()), Status::failed);

  const std::optional<Path> product =
      round.jobs.empty() || has_ledger ? folder.product(plan) : std::nullopt;
  if (product && !request.status_only) write_product(folder, plan, results, round);
  if (!keeps_jobs) folder.replace_jobs(plan, round.jobs);

  if (request.json) {
    service::Json json =
        service::solution_json(plan.root, round.evaluation, {results.nodes(), results.seconds()});
    json.update(
        {{"done", round.jobs.empty()}, {"answered", results.count()}, {"open", round.jobs.size()}});
    json.update(notices);
    print_line(service::to_line(json));
    return Status::done;
  }
  print_line(fmt::format("{} answered in {:.0f} s of work, {} open.",
                         counted(results.count(), "job"), results.seconds(), round.jobs.size()));
  if (round.jobs.empty() || round.evaluation.value != Value::unknown) {
    print_line(coach::summary(plan.root, round.evaluation));
  }
  if (product && !request.status_only) {
    print_line(fmt::format("Wrote {}.", escaped(product->string())));
  } else if (product && plan.goal == jobs::Goal::proof) {
    print_line("That is the workers' word. Without --status, merge checks their proofs.");
  }
  if (has_ledger && round.jobs.empty()) {
    print_line("That rests on the workers' word that the checker accepted each job's proof.");
  }
  if (!round.jobs.empty() && !keeps_jobs) {
    print_line(run_advice(folder.path()));
  }
  return Status::done;
}

}  // namespace

Command merge_command() {
  const auto request = std::make_shared<MergeRequest>();
  return {"merge",
          "Turn the jobs' results into the answer, or into the next round of jobs",
          {"oxo merge run", "oxo merge run --status --json"},
          {text("DIR", "", "The folder that `oxo split` made (default oxo-jobs)", request->folder),
           flag("--status", "Only show progress, while workers are running", request->status_only),
           flag("--save", "Only write the ledger, while workers are running", request->save_only),
           json_option(request->json)},
          [request] { return merge(*request); }};
}

}  // namespace oxo::cli
