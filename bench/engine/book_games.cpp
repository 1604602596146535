// The perfect level at Connect Four, with the book and the command's usual time: how many of its
// moves are proved, how long they take, and how the games end. Usage: engine_book_games [GAMES]

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/stopwatch.hpp"
#include "coach/tally.hpp"
#include "service/operation.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

struct Totals {
  std::array<Tally, 2> tallies;  // As first and as second player.
  int moves = 0;
  int unproved = 0;
  double slowest = 0;
};

// Games take turns between the sides, and between five rivals: random moves, then each level.
void play_game(int number, Totals& totals) {
  const Limits limits{.seconds = service::default_seconds};
  const Side ours = number % 2 == 0 ? Side::x : Side::o;
  const int rival = number / 2 % 5;
  Solver our_solver = Solver::create().value();
  Solver rival_solver = Solver::create().value();
  Random random(number);

  Position position = testing::position_of("connect4");
  while (!position.is_over()) {
    Move move = random.pick(position.moves());
    if (position.turn() == ours) {
      const Stopwatch stopwatch;
      const Choice choice = our_solver.choose(position, limits, random.next()).value();
      totals.slowest = std::max(totals.slowest, stopwatch.seconds());
      ++totals.moves;
      totals.unproved += choice.proved ? 0 : 1;
      if (!choice.proved) fmt::print("Unproved in {}\n", to_string(position));
      move = choice.move;
    } else if (rival > 0) {
      const auto level =
          std::array{Level::easy, Level::medium, Level::hard, Level::perfect}[rival - 1];
      move = rival_solver.move(position, level, limits, random.next())->move;
    }
    position = position.play(move);
  }
  totals.tallies[number % 2].add(outcome_for(ours, position));
}

}  // namespace
}  // namespace oxo::coach

int main(int argc, char** argv) {
  oxo::coach::Totals totals;
  const int games = argc > 1 ? std::stoi(argv[1]) : 200;
  for (int game = 0; game < games; ++game) oxo::coach::play_game(game, totals);

  for (const int side : {0, 1}) {
    const auto [wins, draws, losses] = totals.tallies[side];
    fmt::print("As {} player: {} won, {} drawn, {} lost\n", side == 0 ? "first" : "second", wins,
               draws, losses);
  }
  fmt::print("{} moves, {} unproved, the slowest {:.2f} s\n", totals.moves, totals.unproved,
             totals.slowest);
}
