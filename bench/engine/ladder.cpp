// Each level against the one below, in games with alternating colours.
// Usage: engine_ladder GAME GAMES [LOWEST HIGHEST], where 0 plays at random and 9 is perfect.

#include <fmt/core.h>

#include <cmath>
#include <ctime>
#include <oxo/solver.hpp>
#include <string>

#include "coach/tally.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

constexpr int perfect_number = 9;

Move move_at(int number, Solver& solver, const Position& position, Random& random) {
  if (number == 0) return random.pick(position.moves());
  const Level level = static_cast<Level>(number);
  return solver.move(position, level, {}, random.next())->move;
}

void play_series(const Position& start, int number, int games) {
  Solver solver = Solver::create().value();
  const std::clock_t began = std::clock();
  Tally tally;
  for (int game = 0; game < games; ++game) {
    Random random(1000 * number + game);
    const Side ours = game % 2 == 0 ? Side::x : Side::o;
    Position position = start;
    while (!position.is_over()) {
      const int mover = position.turn() == ours ? number : number - 1;
      position = position.play(move_at(mover, solver, position, random));
    }
    tally.add(outcome_for(ours, position));
  }
  const double score = (tally.wins + tally.draws / 2.0) / games;
  const double variance = (tally.wins + tally.draws / 4.0) / games - score * score;
  fmt::print("{} against {}: {:.1f}% ± {:.1f} (+{} ={} -{}), {:.1f} CPU s\n", number, number - 1,
             100 * score, 100 * std::sqrt(variance / games), tally.wins, tally.draws, tally.losses,
             static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  std::fflush(stdout);
}

}  // namespace
}  // namespace oxo::coach

int main(int argc, char** argv) {
  const oxo::Position start = oxo::testing::position_of(argc > 1 ? argv[1] : "connect4");
  const int games = argc > 2 ? std::stoi(argv[2]) : 400;
  const int lowest = argc > 3 ? std::stoi(argv[3]) : 0;
  const int highest = argc > 4 ? std::stoi(argv[4]) : oxo::coach::perfect_number;
  for (int number = lowest + 1; number <= highest; ++number)
    oxo::coach::play_series(start, number, games);
}
