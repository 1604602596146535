#include <memory>
#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/display/coaching.hpp"
#include "cli/options/query.hpp"
#include "coach/coach_json.hpp"

namespace oxo::cli {
namespace {

struct ExplainRequest {
  Query query{.search = {.seconds = default_seconds}};
  std::optional<std::string> move;

  Result<std::string> operator()(Solver& solver, const Position& position) const {
    return coach::explain_named(solver, position, move, query.search.limits())
        .map([&](const coach::Explanation& found) {
          if (query.json) return coach::to_line(coach::explanation_json(position, found));
          if (query.batch) return found.reason.text;
          return std::string(trimmed(reason_report(position, found.reason), "\n"));
        });
  }
};

}  // namespace

Command explain_command() {
  const auto request = std::make_shared<ExplainRequest>();
  Command command{"explain",
                  "Say why a move wins or loses, and draw it",
                  {"oxo explain ox./o.x/x.o", "oxo explain --game connect4 --move 1 445"},
                  request->query.options(),
                  [request] { return request->query.run(std::cref(*request)); }};
  command.add({text("--move", "MOVE", "The move to explain (default a best one)", request->move)});
  return command;
}

}  // namespace oxo::cli
