// A program that uses all of the released headers. It must go on compiling and passing: adapt it
// only by an upgrade step that CHANGELOG.md gives.

#include <array>
#include <atomic>
#include <iostream>
#include <oxo/evaluation.hpp>
#include <oxo/game.hpp>
#include <oxo/limits.hpp>
#include <oxo/minimax.hpp>
#include <oxo/notation.hpp>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <oxo/solver.hpp>

using namespace oxo;

namespace {

int failures = 0;

void check(bool holds, int line = __builtin_LINE()) {
  if (holds) return;
  std::cerr << "The check on line " << line << " failed\n";
  ++failures;
}

void use_the_rules() {
  const Game game = Game::create(7, 6, 4, true).value();
  check(game == parse_game("connect4") && to_string(game) == "7,6,4,gravity");
  check(game.columns() * game.rows() == game.cells() && game.k() == 4 && game.gravity());
  check(game.cell(game.index({3, 1})) == Cell{3, 1} && !game.contains({7, 0}));
  check(Game::max_side * Game::max_side == Game::max_cells && !Game::create(0, 3, 3));

  const Position position = parse_position(Game{}, "a1 b1 a2 b2", Side::o).value();
  const Move move = parse_move(position, "a3").value();
  check(position.is_legal(move) && position.moves().size() == 5 && to_string(move) == "a3");
  const Position won = position.play(move);
  check(won.is_over() && won.winner() == Side::o && won.turn() == opponent(Side::o));
  check(won.winning_cells().size() == 3 && won.at({1, 0}) == Side::x && won.game() == Game{});
  check(won.stones() == 5 && won.empty_cells() == 4 && to_string(won) == "o../ox./ox.");
  check(to_string(Side::x) == "x" && to_string(Value::unknown) == "unknown");
  const std::array<std::optional<Side>, 9> board{};
  check(Position::from_board(Game{}, board, Side::o) == Position(Game{}, Side::o));

  const Result<int> refused = fail("mine");
  check(refused.error().message == Error{"mine"}.message);
}

void use_the_solver() {
  Solver solver =
      Solver::create({.memory_bytes = 1 << 20, .threads = 2, .use_book = false}).value();
  const Position position = parse_position(Game{}, "ox./o.x/x.o").value();
  const std::atomic<bool> cancel = false;
  const Limits limits{60.0, 1'000'000, &cancel, [](const Progress& progress) {
                        const auto& [nodes, seconds, moves, estimates] = progress;
                        check(nodes > 0 || seconds > 0 || moves.empty());
                      }};
  check(solver.solve(position) == Evaluation{Value::win, 3});
  check(solver.solve(position, limits, Precision::value) == Evaluation{Value::win, {}});
  const auto [evaluation, moves, line, estimates] = solver.analyze(position, {});
  check(evaluation.plies == 3 && line.size() == 3 && estimates.empty() &&
        moves[0] == MoveEvaluation{{1, 1}, evaluation});
  const auto [move, proved] = solver.choose(position, {}, 7).value();
  check(move == Cell{1, 1} && proved && solver.choose(position, {}) && solver.choose(position));
  solver.clear();
  check(solver.solve(Position()).value == Value::draw && solver.nodes() > 0);
  check(!solver.load_book({}) && !Solver::create({.threads = SolverOptions::max_threads + 1}));
}

// Take one or two; whoever takes the last wins. A state is the count left, negated on MIN's turn.
struct Countdown {
  using State = int;
  using Move = int;
  static bool is_max_turn(int state) { return state > 0; }
  static std::vector<int> moves(int state) {
    return state * state > 1 ? std::vector{1, 2} : std::vector{1};
  }
  static int play(int state, int move) { return state > 0 ? move - state : -move - state; }
  static bool is_over(int state) { return state == 0; }
  static int score(int /*state*/, int depth) { return depth % 2 == 1 ? 1 : -1; }
};

void use_minimax() {
  static_assert(TwoPlayerGame<Countdown>);
  using Search = Minimax<Countdown>;
  int cuts = 0;
  const Search search{{},
                      true,
                      20,
                      [](int) { return 0; },
                      [&](const Search::Step& step) {
                        const auto& [event, state, depth, value, window] = step;
                        cuts += event == MinimaxEvent::cut && window.alpha >= window.beta;
                      }};
  const Search::Best best =
      search.search(8, 0, Search::Window{-Search::infinity, Search::infinity});
  check(best.value == 1 && best.move == 2 && cuts > 0);
}

}  // namespace

int main() {
  use_the_rules();
  use_the_solver();
  use_minimax();
  return failures;
}
