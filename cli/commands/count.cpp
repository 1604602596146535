#include <memory>
#include <numeric>
#include <oxo/count.hpp>
#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/options/options.hpp"
#include "service/json.hpp"

namespace oxo::cli {
namespace {

struct CountRequest {
  std::optional<Game> game;
  int plies = Game::max_cells;
  bool json = false;
  SearchOptions search;
};

std::uint64_t total(const std::vector<std::uint64_t>& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

void print_table(const PositionCounts& counts) {
  const auto row = [](const auto& ply, const auto& positions, const auto& distinct) {
    print_line(fmt::format("{:>5} {:>14} {:>16}", ply, positions, distinct));
  };
  row("ply", "positions", "up to symmetry");
  for (std::size_t ply = 0; ply < counts.positions.size(); ++ply) {
    row(ply, counts.positions[ply], counts.distinct[ply]);
  }
  row("total", total(counts.positions), total(counts.distinct));
  const auto plies = std::ssize(counts.positions) - 1;
  print_line(counts.complete ? fmt::format("\nGames: {}", counts.games)
                             : fmt::format("\nGames that end by ply {}: {}", plies, counts.games));
}

Status count(const CountRequest& request) {
  const Game game = request.game.value_or(Game{});
  const auto result = count_positions(game, request.plies, request.search.memory_mib << 20,
                                      request.search.limits());
  if (!result) throw Failure{Status::bad_input, with_hint(result.error()) + ", or fewer --plies"};
  const PositionCounts& counts = *result;
  if (request.json) {
    print_line(service::to_line({{"game", to_string(game)},
                                 {"positions", total(counts.positions)},
                                 {"distinct", total(counts.distinct)},
                                 {"games", counts.games},
                                 {"by_ply", counts.positions},
                                 {"distinct_by_ply", counts.distinct},
                                 {"complete", counts.complete}}));
  } else {
    print_table(counts);
  }
  return Status::done;
}

}  // namespace

Command count_command() {
  const auto request = std::make_shared<CountRequest>();
  return {"count",
          "Count a game's positions by ply, and its games",
          {"oxo count", "oxo count --game connect4 --plies 8 --json"},
          {game_option(request->game),
           number("--plies", "N", "Stop after this many moves", request->plies, 0, INT32_MAX),
           memory_option(request->search.memory_mib), json_option(request->json)},
          [request] { return count(*request); }};
}

}  // namespace oxo::cli
