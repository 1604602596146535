#include <memory>
#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/query.hpp"
#include "match/json.hpp"

namespace oxo::cli {
namespace {

struct MoveRequest {
  Query query{.search = {.seconds = default_seconds}};
  Level level = Level::perfect;
  std::optional<std::uint64_t> seed;

  Result<std::string> operator()(Solver& solver, const Position& position) const {
    return solver.move(position, level, query.search.limits(), seed.value_or(0))
        .map([&](const Choice& choice) {
          return query.json ? match::to_line(match::choice_json(choice)) : to_string(choice.move);
        });
  }
};

}  // namespace

Command move_command() {
  const auto request = std::make_shared<MoveRequest>();
  Command command{"move",
                  "Print the one move to play",
                  {"oxo move .x./.o./oxx", "oxo move --game connect4 --level hard --seed 7 4453",
                   "oxo move --game gomoku --time 0.2 --json h8 i9"},
                  request->query.options(),
                  [request] { return request->query.run(std::cref(*request)); }};
  command.add({level_option(request->level), seed_option(request->seed)});
  return command;
}

}  // namespace oxo::cli
