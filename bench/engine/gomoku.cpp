// The timed search on gomoku at 0.2 s a move: its timekeeping, its forced wins and its strength.

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/textbook.hpp>
#include <oxo/solver.hpp>

#include "base/stopwatch.hpp"
#include "engine/heuristic/line_board.hpp"
#include "testkit/reference/forced_wins.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo {
namespace {

class TimedPlayer {
 public:
  Move choose(const Position& position) {
    const Stopwatch stopwatch;
    const Move move = solver_.choose(position, {.seconds = 0.2})->move;
    slowest_ = std::max(slowest_, stopwatch.seconds());
    return move;
  }

  double slowest() const { return slowest_; }

 private:
  Solver solver_ = Solver::create().value();
  double slowest_ = 0;
};

// The rival: the textbook search, three plies deep, over the cells that touch a stone, with the
// same evaluation as ours. A state is the moves from the root, replayed on one board.
struct NearbyGomoku {
  using State = std::vector<int>;
  using Move = int;

  heuristic::LineBoard* board;
  State* played;
  Position root;

  void go_to(const State& state) const {
    while (played->size() > state.size() ||
           !std::equal(played->begin(), played->end(), state.begin())) {
      board->undo(played->back());
      played->pop_back();
    }
    while (played->size() < state.size()) board->play(played->emplace_back(state[played->size()]));
  }

  static bool is_max_turn(const State& state) { return state.size() % 2 == 0; }

  static State play(State state, int cell) {
    state.push_back(cell);
    return state;
  }

  Position position(const State& state) const {
    Position reached = root;
    for (const int cell : state) reached = reached.play(root.game().cell(cell));
    return reached;
  }

  bool is_over(const State& state) const { return position(state).is_over(); }

  int score(const State& state, int depth) const {
    return search::KInARow{root.turn(), 1'000'000'000}.score(position(state), depth);
  }

  std::vector<int> moves(const State& state) const {
    go_to(state);
    const Position reached = position(state);
    std::vector<int> cells = board->playable_cells();
    std::erase_if(cells, [&](int index) {
      const auto [column, row] = root.game().cell(index);
      for (int near = 0; near < 9; ++near) {
        if (reached.at({column + near % 3 - 1, row + near / 3 - 1})) return false;
      }
      return true;
    });
    return board->most_promising(cells, Game::max_cells);
  }
};

Move depth_three(const Position& position) {
  heuristic::LineBoard board(position);
  NearbyGomoku::State played;
  const NearbyGomoku game{&board, &played, position};
  const Minimax<NearbyGomoku> minimax{game, true, 3, [&](const NearbyGomoku::State& state) {
                                        game.go_to(state);
                                        return -board.evaluation();
                                      }};
  return position.game().cell(*minimax.search({}).move);
}

void forced_wins(TimedPlayer& player) {
  constexpr int puzzles = 5;
  Random random(1);
  for (int plies = 3; plies <= 15; plies += 2) {
    int won = 0;
    for (int puzzle = 0; puzzle < puzzles; ++puzzle) {
      Position position = testing::forced_win(random, plies);
      const Side attacker = position.turn();
      for (int ply = 0; ply < plies && !position.is_over(); ++ply) {
        const bool attacks = position.turn() == attacker;
        position = position.play(attacks ? player.choose(position) : depth_three(position));
      }
      won += position.winner() == attacker ? 1 : 0;
    }
    fmt::print("Forced wins of {:2} plies, won within as many: {} of {}\n", plies, won, puzzles);
  }
}

void games(TimedPlayer& player) {
  constexpr int count = 40;
  double points = 0;
  for (int game = 0; game < count; ++game) {
    Random random(game / 2);  // Each random opening is played from both sides.
    Position position = testing::position_of("gomoku");
    while (position.stones() < 2) {
      const Move move{5 + random.below(5), 5 + random.below(5)};
      if (position.is_legal(move)) position = position.play(move);
    }
    const Side ours = game % 2 == 0 ? Side::x : Side::o;
    while (!position.is_over()) {
      const bool we_move = position.turn() == ours;
      position = position.play(we_move ? player.choose(position) : depth_three(position));
    }
    if (position.winner() != opponent(ours)) points += position.winner() ? 1 : 0.5;
  }
  fmt::print("Against depth-3 alpha-beta: {} points of {}\n", points, count);
}

}  // namespace
}  // namespace oxo

int main() {
  oxo::TimedPlayer player;
  oxo::forced_wins(player);
  oxo::games(player);
  fmt::print("Slowest move: {:.3f} s\n", player.slowest());
}
