#include <atomic>
#include <memory>
#include <oxo/notation.hpp>

#include "base/random.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/query.hpp"
#include "coach/json.hpp"

namespace oxo::cli {
namespace {

struct MoveRequest {
  Query query{.search = {.seconds = default_seconds}};
  Level level = Level::perfect;
  std::optional<std::uint64_t> seed;
  bool vary = false;
  mutable std::uint64_t answered = 0;

  Result<std::string> operator()(Solver& solver, const Position& position) const {
    const std::uint64_t own_seed =
        vary ? Random(seed_or_random(seed)).next() + answered++ : seed.value_or(0);
    return solver.move(position, level, query.search.limits(), own_seed)
        .map([&](const Choice& choice) {
          return query.json ? coach::to_line(coach::choice_json(choice)) : to_string(choice.move);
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
                  [request] {
                    request->query.counts_lines = request->vary;
                    return request->query.run(std::cref(*request));
                  }};
  command.add({level_option(request->level), seed_option(request->seed),
               flag("--vary", "Choose afresh for each line of a batch, and without --seed each run",
                    request->vary)});
  return command;
}

}  // namespace oxo::cli
