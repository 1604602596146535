#include <array>
#include <memory>
#include <oxo/notation.hpp>

#include "base/stopwatch.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/options/options.hpp"
#include "service/json.hpp"

namespace oxo::cli {
namespace {

struct Task {
  std::string_view game;
  std::string_view position;
  Precision precision;
};

// Something for each exact method. A change to any search shows in the total of nodes.
constexpr std::array<Task, 8> workload{{
    {"4,4,3", "start", Precision::distance},
    {"5,5,4", "c3 c4", Precision::distance},
    {"6,6,4", "start", Precision::value},
    {"7,7,5", "start", Precision::value},
    {"6,5,4,gravity", "start", Precision::distance},
    {"connect4", "44444233", Precision::distance},
    {"connect4", "4444435", Precision::distance},
    {"9,7,3,gravity", "start", Precision::distance},
}};

Status bench(bool json) {
  const SearchOptions search{.memory_mib = 64, .no_book = true};
  Solver solver = search.make_solver();
  service::Effort effort;
  for (const Task& task : workload) {
    const Position position = need(parse_position(need(parse_game(task.game)), task.position));
    const Stopwatch stopwatch;
    solver.solve(position, search.limits(), task.precision);
    stop_if_interrupted();
    effort.seconds += stopwatch.seconds();
    effort.nodes += solver.nodes();
  }
  const auto speed = static_cast<std::uint64_t>(static_cast<double>(effort.nodes) / effort.seconds);
  print_line(json ? service::to_line({{"nodes", effort.nodes},
                                      {"seconds", effort.seconds},
                                      {"nodes_per_second", speed}})
                  : fmt::format("{} nodes in {:.3f} s: {} nodes a second", effort.nodes,
                                effort.seconds, speed));
  return Status::done;
}

}  // namespace

Command bench_command() {
  const auto json = std::make_shared<bool>(false);
  return {"bench",
          "Solve a fixed workload, and print its node count and speed",
          {"oxo bench", "oxo bench --json"},
          {json_option(*json)},
          [json] { return bench(*json); }};
}

}  // namespace oxo::cli
