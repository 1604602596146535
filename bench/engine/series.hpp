#pragma once

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <ctime>
#include <oxo/solver.hpp>

#include "coach/tally.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::bench {

/// Prints the first level's results against the second. Level 0 plays at random. The sides
/// alternate, unless it is `always_second`.
inline void play_series(const Position& start, std::array<Level, 2> levels, int games,
                        bool always_second = false) {
  Solver solver = Solver::create().value();
  const std::clock_t began = std::clock();
  coach::Tally tally;
  for (int game = 0; game < games; ++game) {
    Random random(1000 * (static_cast<int>(levels[1]) + 1) + game);
    const Side ours = game % 2 == 0 && !always_second ? Side::x : Side::o;
    Position position = start;
    while (!position.is_over()) {
      const Level level = levels[position.turn() == ours ? 0 : 1];
      position =
          position.play(level < Level::one ? random.pick(position.moves())
                                           : solver.move(position, level, {}, random.next())->move);
    }
    tally.add(coach::outcome_for(ours, position));
  }
  const double score = (tally.wins + tally.draws / 2.0) / games;
  const double variance = (tally.wins + tally.draws / 4.0) / games - score * score;
  fmt::print("{} against {}: {:.1f}% ± {:.1f} (+{} ={} -{}), {:.1f} CPU s\n", to_string(levels[0]),
             static_cast<int>(levels[1]), 100 * score, 100 * std::sqrt(variance / games),
             tally.wins, tally.draws, tally.losses,
             static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  std::fflush(stdout);
}

}  // namespace oxo::bench
