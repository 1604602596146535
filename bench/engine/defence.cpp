// The points that perfect and testing play take as the second player, against levels 6 to 8.
// Usage: engine_defence GAME GAMES [LEVEL...]

#include <oxo/solver.hpp>
#include <string>
#include <vector>

#include "bench/engine/series.hpp"

int main(int argc, char** argv) {
  using namespace oxo;
  const Position start = testing::position_of(argc > 1 ? argv[1] : "connect4");
  const int games = argc > 2 ? std::stoi(argv[2]) : 400;
  std::vector<std::string> levels(argv + std::min(argc, 3), argv + argc);
  if (levels.empty()) levels = {"8", "7", "6"};
  for (const std::string& level : levels) {
    for (const Level defence : {Level::testing, Level::perfect}) {
      bench::play_series(start, {defence, *parse_level(level)}, games, true);
    }
  }
}
