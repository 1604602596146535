// Why there are two threat searches: what each costs and finds on the same positions.

#include <fmt/core.h>

#include <array>

#include "bench/cpu_time.hpp"
#include "engine/heuristic/threats.hpp"
#include "engine/prover/threat_sequence.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo {
namespace {

// From 10 to 24 random stones on 8,8,5, and no win at once.
Position crowded_position(Random& random) {
  while (true) {
    const Position position =
        testing::random_position(random, *parse_game("8,8,5"), 64 - 10 - random.below(15));
    if (heuristic::LineBoard(position).winning_cells(position.turn()).empty()) return position;
  }
}

void compare() {
  using placement::Narrow;
  constexpr int positions = 2000;
  const Limits none;
  search::Budget budget(none);
  search::Meter meter(budget, 0, 1 << 20);
  const placement::Board<Narrow> board(*parse_game("8,8,5"));
  placement::Path<Narrow> path(board);
  placement::ProofWriter writer(board.game(), 0);
  placement::ThreatSequence<Narrow> provers(board, path, writer);

  std::array<double, 3> seconds{};
  std::array<int, 3> wins{};
  Random random(1);
  for (int i = 0; i < positions; ++i) {
    const Position position = crowded_position(random);
    const placement::State<Narrow> state(board, position);
    seconds[0] += cpu_seconds([&] { wins[0] += int{provers.find(state, 50).has_value()}; });
    for (const int forks : {0, 1}) {
      heuristic::LineBoard lines(position);
      heuristic::ThreatSearch search(lines);
      seconds[1 + forks] +=
          cpu_seconds([&] { wins[1 + forks] += int{search.win(8, 2 * forks, meter).has_value()}; });
    }
  }
  for (int i = 0;
       const char* name : {"The prover's", "The heuristic's, fours alone", "With two threes"}) {
    fmt::print("{}: {} wins, {:.1f} microseconds each\n", name, wins[i],
               seconds[i] / positions * 1e6);
    ++i;
  }
}

}  // namespace
}  // namespace oxo

int main() { oxo::compare(); }  // NOLINT(bugprone-exception-escape)
