#include <memory>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/display/coaching.hpp"
#include "cli/display/drawing.hpp"
#include "cli/io/console.hpp"
#include "cli/io/line_reader.hpp"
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

void show_task(const Position& position, int moves, std::optional<Move> last = {}) {
  print_line(fmt::format("{}\n{}.", draw_board(position, last), coach::task_text(position, moves)));
}

// The engine defends until the user has won, asks for the solution, or leaves.
void play_puzzle(search::Searcher& searcher, Position position, int moves, const Limits& limits) {
  const auto tried = [&](std::optional<std::string> move) {
    return service::run(service::TryPuzzle{moves, std::move(move)}, searcher,
                        coach::Match({position}), limits);
  };
  LineReader input(stdin);
  print_line("Type a move, solution or quit.");
  while (!position.is_over()) {
    print(fmt::format("{}> ", name_of(position.turn())));
    const std::string word = normalized(input.next().value_or("quit"));
    if (!is_terminal(stdin)) print_line(printable(word));  // A terminal would have echoed it.
    if (word == "quit" || word == "exit") return;
    if (word == "solution") return print(reason_report(position, need(tried({})).reason));
    const auto move = parse_move(position, word);
    if (!move) {
      if (!word.empty()) print_line(move.error().message + ".");
      continue;
    }
    const coach::Attempt attempt = need(tried(word));
    if (!attempt.is_right) {
      print_line(fmt::format("{}\n{}Try another.", draw_reason(position, attempt.reason),
                             paragraph(attempt.text)));
      continue;
    }
    position = position.play(*move);
    if (!attempt.reply) print_line(draw_board(position));
    print_line(attempt.text);
    if (attempt.reply) show_task(position = position.play(*attempt.reply), --moves, attempt.reply);
  }
}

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
  show_task(puzzle.position, puzzle.moves);
  if (request.play) {
    play_puzzle(searcher, puzzle.position, puzzle.moves, limits);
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
