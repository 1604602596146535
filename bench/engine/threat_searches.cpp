// Why there are two threat searches: what each costs and finds along the same random games of
// 8,8,5. The time includes making the moves, since each needs a board of its own.

#include <fmt/core.h>

#include <vector>

#include "bench/cpu_time.hpp"
#include "engine/heuristic/threat_search.hpp"
#include "engine/prover/threat_sequence.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo {
namespace {

using Cells = std::vector<int>;

// Up to 24 moves, none of which leaves a win at once.
Cells quiet_game(const Position& start, Random& random) {
  heuristic::Board board(start);
  Cells cells;
  while (cells.size() < 24) {
    const int cell = random.below(start.game().cells());
    if (!board.is_playable(cell)) continue;
    board.play(cell);
    if ((board.threats(board.turn()) & heuristic::threat::five) != 0) break;
    cells.push_back(cell);
  }
  return cells;
}

void compare() {
  using placement::Narrow;
  const Position start = testing::position_of("8,8,5");
  Random random(1);
  std::vector<Cells> games(5000);
  for (Cells& game : games) game = quiet_game(start, random);
  const auto report = [&](const char* name, const auto& wins_along) {
    int wins = 0;
    const double seconds = cpu_seconds([&] {
      for (const Cells& game : games) wins += wins_along(game);
    });
    fmt::print("{}: {} wins in {:.3f} s\n", name, wins, seconds);
  };

  const placement::Board<Narrow> sets(start.game());
  const placement::State<Narrow> empty(sets, start);
  placement::Path<Narrow> path(sets);
  prover::ProofWriter writer(start.game(), 0);
  prover::ThreatSequence<Narrow> sequence(sets, path, writer);
  report("The prover's", [&](const Cells& game) {
    int wins = 0;
    for (placement::State<Narrow> state = empty; const int cell : game) {
      state = {sets, state, cell};
      wins += int{sequence.find(state, 50).has_value()};
    }
    return wins;
  });

  heuristic::Board board(start);
  const auto counter = heuristic::make_row_counter(board);
  const Limits limits{.nodes = 200};
  report("The heuristic's", [&](const Cells& game) {
    int wins = 0;
    for (const int cell : game) {
      board.play(cell);
      search::Budget budget(limits);
      wins += int{!win_by_threats(board, board.turn(), *counter, budget).empty()};
    }
    for (std::size_t left = game.size(); left > 0; --left) board.undo();
    return wins;
  });
}

}  // namespace
}  // namespace oxo

int main() { oxo::compare(); }
