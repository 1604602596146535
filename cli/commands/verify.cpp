#include <memory>
#include <oxo/internal/proof_search.hpp>
#include <oxo/internal/proof_walk.hpp>
#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/display/proof_report.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/scratch_file.hpp"
#include "cli/options/options.hpp"
#include "service/json.hpp"

namespace oxo::cli {
namespace {

struct VerifyRequest {
  std::string file;
  std::optional<std::string> walk;
  bool json = false;
};

void print_theorem(const Theorem& theorem, bool json) {
  const Position& position = theorem.position;
  if (json) {
    service::Json answer{{"valid", true}};
    answer.update(range_json(position, theorem.range));
    answer["steps"] = theorem.steps;
    print_line(service::to_line(answer));
  } else {
    print_line(fmt::format("The proof is valid, for {}", range_report(position, theorem.range)));
  }
}

[[noreturn]] void reject(const VerifyRequest& request, const Error& error) {
  stop_if_interrupted();
  const bool is_false = error.code == ErrorCode::false_proof;
  if (request.json) print_line(service::to_line({{"valid", false}, {"error", error.message}}));
  throw Failure{is_false ? Status::failed : Status::bad_input,
                fmt::format("{} is {}: {}", request.file,
                            is_false ? "a false proof" : "not a whole proof", error.message)};
}

Status walk(const VerifyRequest& request) {
  const Result<Position> subject = subject_of_proof(stream_file(request.file));
  if (!subject) reject(request, subject.error());
  const Position position = need(parse_position(subject->game(), *request.walk));
  ScratchFile scratch;
  const auto found = walk_proof(stream_file(request.file), position, scratch, &interrupted());
  scratch.refuse_if_failed();
  const bool is_outside =
      !found && (position.is_over() || found.error().code == ErrorCode::invalid_argument);
  if (!found && !is_outside) reject(request, found.error());
  print(request.json ? service::to_line(walk_json(position, need(found))) + "\n"
                     : walk_report(position, need(found)));
  return Status::done;
}

Status check_proof(const VerifyRequest& request) {
  if (request.walk) return walk(request);
  ScratchFile scratch;
  const auto theorem = verify_proof(stream_file(request.file), scratch, &interrupted());
  scratch.refuse_if_failed();
  if (!theorem) reject(request, theorem.error());
  print_theorem(*theorem, request.json);
  return Status::done;
}

}  // namespace

Command verify_command() {
  const auto request = std::make_shared<VerifyRequest>();
  return {"verify",
          "Check a proof, without trusting the solver",
          {"oxo solve --game 7,7,5 --weak --proof 775.proof", "oxo verify 775.proof",
           "oxo verify 775.proof --walk d4"},
          {argument("FILE", "A proof from `oxo solve --proof` or `oxo merge`", request->file),
           text("--walk", "POSITION", "Show the proof's answer to each move in this position",
                request->walk),
           json_option(request->json)},
          [request] { return check_proof(*request); }};
}

}  // namespace oxo::cli
