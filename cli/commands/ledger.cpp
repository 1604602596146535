#include <algorithm>
#include <climits>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/display/proof_report.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/long_jobs/checked_job.hpp"
#include "jobs/ledger_top.hpp"

namespace oxo::cli {
namespace {

struct LedgerRequest {
  std::string file;
  int line = 0;
  std::optional<std::string> proof;
  bool json = false;
};

bool has_proof(const jobs::Ledger::Line& line) { return line.work && line.work->fingerprint; }

Status check(const LedgerRequest& request, const jobs::Ledger& ledger) {
  const ValueRange range = need(about_file(request.file, jobs::check_top(ledger)), Status::failed);
  const bool is_done = range.value() != Value::unknown;
  const auto proofs = std::ranges::count_if(ledger.lines, has_proof);
  double bytes = 0;
  double seconds = 0;
  for (const jobs::Ledger::Line& line : ledger.lines) {
    if (line.work) seconds += line.work->seconds;
    if (has_proof(line)) bytes += static_cast<double>(line.work->fingerprint->bytes);
  }
  if (request.json) {
    service::Json json = range_json(ledger.root, range);
    json.update({{"done", is_done}, {"trusted", proofs}, {"bytes", bytes}, {"seconds", seconds}});
    print_line(service::to_line(json));
    return Status::done;
  }
  print_line(fmt::format("Taken on trust: {}, whose proofs had {:.1f} MB and took {:.0f} s.",
                         counted(proofs, "claim"), bytes / 1e6, seconds));
  print_line(is_done ? "The value follows from them, for " + range_report(ledger.root, range)
                     : "The ledger is not finished: it does not show the value.");
  return Status::done;
}

Status redo(const LedgerRequest& request, const jobs::Ledger& ledger) {
  const auto line = std::ranges::find(ledger.lines, request.line, &jobs::Ledger::Line::number);
  if (line == ledger.lines.end() || !has_proof(*line)) {
    throw Failure{Status::bad_input,
                  fmt::format("line {} of {} is not a job with a proof; those end in a hash",
                              request.line, request.file)};
  }
  std::optional<OutputFile> file;
  if (request.proof) file.emplace(*request.proof);
  const jobs::Fingerprint& listed = *line->work->fingerprint;
  const jobs::Job job{"", line->position, search::at_least(line->score), jobs::ProofUse::checked};
  const jobs::JobResult result =
      prove_and_check(job, {.memory_mib = listed.memory_mib}, [&](auto bytes) {
        stop_if_interrupted();
        if (file) file->append(bytes);
      });
  if (file) file->commit();

  const jobs::Ledger::Line found = jobs::line_of(result);
  if (found.is_reached != line->is_reached) {
    throw Failure{Status::failed, fmt::format("line {} of {} is false: the opposite is proved",
                                              request.line, request.file)};
  }
  const bool is_same = result.fingerprint == listed;
  if (request.json) {
    service::Json json = range_json(job.position, found.range());
    json.update({{"same", is_same},
                 {"bytes", result.fingerprint->bytes},
                 {"hash", jobs::hash_text(result.fingerprint->hash)}});
    print_line(service::to_line(json));
    return Status::done;
  }
  print_line("The proof is valid, for " + range_report(job.position, found.range()));
  print_line(is_same ? "It has the size and the hash that the ledger gives."
                     : "It is not the proof in the ledger, which another oxo may have made.");
  return Status::done;
}

Status run(const LedgerRequest& request) {
  if (request.proof && request.line == 0) {
    throw Failure{Status::bad_input, "--proof is that of one job; give its line with --redo"};
  }
  const jobs::Ledger ledger = read_ledger(request.file);
  return request.line == 0 ? check(request, ledger) : redo(request, ledger);
}

}  // namespace

Command ledger_command() {
  const auto request = std::make_shared<LedgerRequest>();
  return {"ledger",
          "Check that a value follows from a ledger's claims, or prove one of them again",
          {"oxo ledger run/value.ledger", "oxo ledger run/value.ledger --redo 2 --proof job.proof"},
          {argument("FILE", "The ledger of a run of `oxo split --ledger`", request->file),
           number("--redo", "LINE", "Prove and check the claim on this line of the file",
                  request->line, 1, INT_MAX),
           text("--proof", "FILE", "Write that proof too, for `oxo verify`", request->proof),
           json_option(request->json)},
          [request] { return run(*request); }};
}

}  // namespace oxo::cli
