#include <memory>
#include <oxo/internal/requirements.hpp>

#include "cli/commands/commands.hpp"
#include "cli/display/terminal_game.hpp"

namespace oxo::cli {
namespace {

struct PlayRequest {
  PositionOptions start;
  PlaySettings settings;
};

Status play(const PlayRequest& request) {
  if (request.settings.demo && request.settings.two_players) {
    throw Failure{Status::bad_input, "--demo has no players and --two-players has two; give one"};
  }
  const Record opening = request.start.record();
  need(require_unfinished(opening.position()));
  TerminalGame(request.settings, opening).run();
  return Status::done;
}

}  // namespace

Command play_command() {
  const auto request = std::make_shared<PlayRequest>();
  PlaySettings& settings = request->settings;
  Command command{"play",
                  "Play a game in the terminal",
                  {"oxo play", "oxo play --level medium --first engine --think",
                   "oxo play --game connect4", "oxo play --demo --game 4,4,3"},
                  request->start.options(),
                  [request] { return play(*request); }};
  command.add(service::level_options(settings.level));
  command.add(
      {choice("--first", "human|engine|random", "Who moves first (default human)", settings.first),
       flag("--demo", "The engine plays itself", settings.demo),
       flag("--two-players", "Two people play each other", settings.two_players),
       flag("--think", "Show every move's rating before the engine plays", settings.think),
       seed_option(settings.seed)});
  command.add(settings.search.options());
  return command;
}

}  // namespace oxo::cli
