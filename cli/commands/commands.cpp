#include "cli/commands/commands.hpp"

#include "cli/options/query.hpp"

namespace oxo::cli {
namespace {

[[maybe_unused]] Failure built_without(std::string_view library, std::string_view arguments) {
  return {Status::failed,
          fmt::format("this oxo was built without {}; in its source folder, `scripts/run {} ...` "
                      "installs that and builds again",
                      library, arguments)};
}

// Replaces a command whose library was missing at the build, and says how to get it.
[[maybe_unused]] Command left_out(const std::string& name, const std::string& library) {
  return {.name = name,
          .summary = fmt::format("Not in this build, which lacks {}", library),
          .examples = {"scripts/run " + name + " --help"},
          .run = [=]() -> Status { throw built_without(library, name); },
          .ignores_arguments = true};
}

}  // namespace

#ifndef OXO_WITH_VISION
Result<Position> position_in_image(const Path&, const std::optional<std::string>&,
                                   const ReadOptions&) {
  throw built_without("stb", "solve --image");
}
#endif

std::vector<Command> all_commands() {
  std::vector<Command> commands{
      play_command(),    move_command(),   solve_command(),   analyze_command(),
      explain_command(), review_command(), puzzle_command(),  practice_command(),
      tree_command(),    count_command(),  verify_command(),  split_command(),
      merge_command(),   ledger_command(), compile_command(), brain_command()};
#ifdef OXO_WITH_VISION
  commands.insert(commands.end(), {see_command(), follow_command(), bot_command()});
#else
  commands.insert(commands.end(),
                  {left_out("see", "stb"), left_out("follow", "stb"), left_out("bot", "stb")});
#endif
#ifdef OXO_WITH_SERVER
  commands.push_back(serve_command());
#else
  commands.push_back(left_out("serve", "Asio"));
#endif
  commands.push_back(bench_command());
  return commands;
}

}  // namespace oxo::cli
