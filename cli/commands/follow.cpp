#include "service/follow.hpp"

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/screenshot.hpp"
#include "cli/options/options.hpp"
#include "service/position.hpp"

namespace oxo::cli {
namespace {

struct FollowRequest {
  std::vector<std::string> frames;
  service::See place;
  ReadOptions reading;
  bool json = false;
};

Status follow(const FollowRequest& request) {
  service::Follow game(request.place, request.reading);
  bool was_found = false;
  for (const std::string& frame : request.frames) {
    const service::Json seen = need(about_file(frame, game.see(read_image(frame))));
    stop_if_interrupted();
    was_found = was_found || seen["found"].get<bool>();
    print_line(service::to_line(seen));
  }
  return was_found ? Status::done : Status::failed;
}

}  // namespace

Command follow_command() {
  const auto request = std::make_shared<FollowRequest>();
  Option frames{"FRAME", "", "The pictures, in the order in which they were taken",
                [&frames = request->frames](std::string_view name) -> Result<void> {
                  frames.emplace_back(name);
                  return {};
                }};
  frames.required = frames.repeats = true;
  Command command{"follow",
                  "Follow a game through a series of pictures",
                  {"oxo follow frames/*.jpg", "oxo follow --game connect4 --began red 1.png 2.png"},
                  {frames, flag("--json", "Print JSON, as it does anyway", request->json)},
                  [request] { return follow(*request); }};
  command.add(service::turn_options(request->reading));
  command.add(request->place.options());
  return command;
}

}  // namespace oxo::cli
