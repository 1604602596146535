#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/display/coaching.hpp"
#include "cli/io/console.hpp"
#include "cli/options/options.hpp"
#include "coach/coach_json.hpp"

namespace oxo::cli {
namespace {

struct ReviewRequest {
  PositionOptions given;
  bool json = false;
  SearchOptions search{.seconds = coach::review_seconds};
};

Status review(const ReviewRequest& request) {
  const coach::Match match(request.given.record());
  Solver solver = request.search.make_solver();
  const coach::Review found = need(coach::review(solver, match, request.search.limits()));
  if (request.json) {
    print_line(coach::to_line(coach::review_json(match, found)));
  } else {
    print(review_report(match, found, match.plies()));
  }
  return Status::done;
}

}  // namespace

Command review_command() {
  const auto request = std::make_shared<ReviewRequest>();
  Command command{"review",
                  "List every move of a game that gave up value, and say why",
                  {"oxo review a1 a2 b2 c3 b1 c1 b3", "oxo review --game connect4 --json 4455667",
                   "oxo review --file game.sgf --time 60"},
                  request->given.options(),
                  [request] { return review(*request); }};
  command.add({json_option(request->json)});
  command.add(request->search.options());
  return command;
}

}  // namespace oxo::cli
