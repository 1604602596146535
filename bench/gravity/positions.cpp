// Prints random positions for `compare`, as lines of columns.

#include <fmt/core.h>

#include <oxo/notation.hpp>
#include <string>

#include "bench/gravity/openings.hpp"

int main(int argc, char** argv) {
  using namespace oxo;
  const auto game = parse_game(argc == 6 ? argv[1] : "");
  const auto number = [&](int index) { return std::stoi(argv[index]); };
  if (!game || !game->gravity() || game->columns() > 9 || number(3) < 1 || number(3) > number(4)) {
    fmt::print(stderr,
               "Usage: gravity_positions RACK COUNT FEWEST_DISCS MOST_DISCS SEED, on up to nine "
               "columns\n");
    return 2;
  }
  Random random(number(5));
  for (int count = 0; count < number(2); ++count) {
    const int discs = number(3) + random.below(number(4) - number(3) + 1);
    for (const Move move : gravity::random_moves(random, *game, discs)) {
      fmt::print("{}", move.column + 1);
    }
    fmt::print("\n");
  }
}
