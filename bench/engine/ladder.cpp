// Each level against the one below, in games with alternating colours.
// Usage: engine_ladder GAME GAMES [LOWEST HIGHEST], where 0 plays at random and 9 is perfect.

#include <string>

#include "bench/engine/series.hpp"

int main(int argc, char** argv) {
  const oxo::Position start = oxo::testing::position_of(argc > 1 ? argv[1] : "connect4");
  const int games = argc > 2 ? std::stoi(argv[2]) : 400;
  const int lowest = argc > 3 ? std::stoi(argv[3]) : 0;
  const int highest = argc > 4 ? std::stoi(argv[4]) : static_cast<int>(oxo::Level::perfect);
  for (int number = lowest + 1; number <= highest; ++number) {
    oxo::bench::play_series(
        start, {static_cast<oxo::Level>(number), static_cast<oxo::Level>(number - 1)}, games);
  }
}
