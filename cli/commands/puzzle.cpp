#include <memory>
#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/display/coaching.hpp"
#include "cli/display/drawing.hpp"
#include "cli/display/trainer.hpp"
#include "cli/io/console.hpp"
#include "cli/options/options.hpp"
#include "service/puzzle.hpp"

namespace oxo::cli {
namespace {

struct PuzzleRequest {
  std::optional<Game> game;
  service::FindPuzzle find;
  bool play = false;
  bool solution = false;
  bool json = false;
  double seconds = service::FindPuzzle::usual_seconds;
};

Status puzzle(const PuzzleRequest& request) {
  if (request.play && (request.json || request.solution)) {
    throw Failure{Status::bad_input, "--play hides the solution; leave out --json and --solution"};
  }
  const service::FindPuzzle find{request.find.moves, seed_or_random(request.find.seed)};
  const Limits limits{.seconds = request.seconds, .cancel = &interrupted()};
  search::Searcher searcher = need(search::Searcher::create());
  const coach::Match start({Position(request.game.value_or(Game{}))});
  search::Budget budget(limits);
  const service::Context context{searcher, start, budget};
  const auto found = find.run(context);
  stop_if_interrupted();
  const bool ran_out = !found && found.error().code == ErrorCode::cancelled;
  const coach::Puzzle puzzle = need(found, ran_out ? Status::failed : Status::bad_input);
  if (request.json) {
    print_line(service::to_line(service::FindPuzzle::json(puzzle, context)));
    return Status::done;
  }
  print_line(fmt::format("{}\n{}.", draw_board(puzzle.position),
                         coach::task_text(puzzle.position, puzzle.moves)));
  if (request.play) {
    train(searcher, puzzle.position, {puzzle.moves}, limits);
  } else if (request.solution) {
    print(fmt::format("\n{}", reason_report(puzzle.position, puzzle.reason)));
  } else {
    print_line(fmt::format("To try it: oxo puzzle --game {} --moves {} --seed {} --play",
                           to_string(puzzle.position.game()), puzzle.moves, puzzle.seed));
  }
  return Status::done;
}

}  // namespace

Command puzzle_command() {
  const auto request = std::make_shared<PuzzleRequest>();
  Command command{"puzzle",
                  "Set a puzzle with one solution: win in so many moves",
                  {"oxo puzzle --game connect4 --moves 3 --play", "oxo puzzle --seed 7 --solution",
                   "oxo puzzle --game connect4 --moves 5 --seed 7 --json"},
                  {game_option(request->game),
                   flag("--play", "Solve it here, while the engine defends", request->play),
                   flag("--solution", "Show the solution, and why it wins", request->solution),
                   json_option(request->json),
                   number("--time", "SECONDS", "Give up after this long (default 60)",
                          request->seconds, 0.0, 1e9)},
                  [request] { return puzzle(*request); }};
  command.add(request->find.options());
  return command;
}

}  // namespace oxo::cli
