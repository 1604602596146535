// Why there are two threat searches: what each costs and finds along the same random games of
// 8,8,5. The time includes making the moves, since each needs a board of its own.

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "bench/cpu_time.hpp"
#include "engine/heuristic/threats.hpp"
#include "engine/prover/threat_sequence.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo {
namespace {

using Cells = std::vector<int>;

// Up to 24 moves, none of which leaves a win at once.
Cells quiet_game(const Position& start, Random& random) {
  heuristic::LineBoard board(start);
  Cells cells;
  while (cells.size() < 24) {
    const int cell = random.pick(board.playable_cells());
    board.play(cell);
    if (!board.winning_cells(board.turn()).empty()) break;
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
  placement::ProofWriter writer(start.game(), 0);
  placement::ThreatSequence<Narrow> sequence(sets, path, writer);
  report("The prover's", [&](const Cells& game) {
    int wins = 0;
    for (placement::State<Narrow> state = empty; const int cell : game) {
      state = {sets, state, cell};
      wins += int{sequence.find(state, 50).has_value()};
    }
    return wins;
  });

  const Limits none;
  search::Budget budget(none);
  search::Meter meter(budget, 0, 1 << 20);
  heuristic::LineBoard board(start);
  heuristic::ThreatSearch search(board);
  for (const int forks : {0, 2}) {
    report(forks == 0 ? "The heuristic's" : "The same with two threes", [&](const Cells& game) {
      int wins = 0;
      for (const int cell : game) {
        board.play(cell);
        wins += int{search.win(8, forks, meter).has_value()};
      }
      std::for_each(game.rbegin(), game.rend(), [&](int cell) { board.undo(cell); });
      return wins;
    });
  }
}

}  // namespace
}  // namespace oxo

int main() { oxo::compare(); }
