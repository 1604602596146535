#include <memory>
#include <oxo/notation.hpp>
#include <oxo/proof.hpp>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/options/options.hpp"
#include "match/json.hpp"
#include "match/words.hpp"

namespace oxo::cli {
namespace {

struct VerifyRequest {
  std::string file;
  bool json = false;
};

void print_theorem(const Theorem& theorem, bool json) {
  const Position& position = theorem.position;
  if (json) {
    match::Json answer{{"valid", true}};
    answer.update(match::position_json(position));
    answer.update({{"value", to_string(theorem.value)}, {"steps", theorem.steps}});
    print_line(match::to_line(answer));
  } else {
    print_line(fmt::format("The proof is valid, for {} in the game {}.\n{}",
                           position.stones() == 0 ? "the empty board" : to_string(position),
                           to_string(position.game()), match::summary(position, {theorem.value})));
  }
}

Status check_proof(const VerifyRequest& request) {
  constexpr std::size_t max_mib = 4096;
  const auto theorem = verify_proof(read_file(request.file, max_mib), &interrupted());
  stop_if_interrupted();
  if (theorem) {
    print_theorem(*theorem, request.json);
    return Status::done;
  }
  const auto& [message, code] = theorem.error();
  const bool malformed = code != ErrorCode::false_proof;
  if (request.json) print_line(match::to_line({{"valid", false}, {"error", message}}));
  throw Failure{malformed ? Status::bad_input : Status::failed,
                fmt::format("{} is {}: {}", request.file,
                            malformed ? "not a whole proof" : "a false proof", message)};
}

}  // namespace

Command verify_command() {
  const auto request = std::make_shared<VerifyRequest>();
  return {"verify",
          "Check a proof, without trusting the solver",
          {"oxo solve --game 7,7,5 --weak --proof 775.proof", "oxo verify 775.proof"},
          {argument("FILE", "A proof from `oxo solve --proof`", request->file),
           json_option(request->json)},
          [request] { return check_proof(*request); }};
}

}  // namespace oxo::cli
