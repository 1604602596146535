#include "engine/solver/choice.hpp"

#include <algorithm>
#include <oxo/internal/difficulty.hpp>
#include <oxo/internal/threats.hpp>

#include "base/random.hpp"
#include "engine/solver/root_moves.hpp"

namespace oxo::search {
namespace {

// How many of the replies to `move` are proved to lose.
int traps_after(ExactSearch& exact, const Position& position, Move move, Budget& budget) {
  const Position next = position.play(move);
  if (next.is_over()) return 0;
  RootMoves replies(exact, next);
  replies.settle(at_least(0), budget);
  return static_cast<int>(std::ranges::count(replies.evaluations(), Value::loss,
                                             [](const auto& m) { return m.evaluation.value; }));
}

Move trickiest_draw(ExactSearch& exact, const Position& position, RootMoves& root, Budget& budget) {
  {
    Budget part(budget, 0.5);
    root.settle(at_least(0), part);
  }
  const std::vector<Move> draws = root.reaching(0);
  if (draws.size() == 1) return draws[0];

  Move best = draws[0];
  int most_traps = 0;
  for (const Move move : draws) {
    if (budget.is_spent()) break;
    const int traps = traps_after(exact, position, move, budget);
    if (traps > most_traps) {
      best = move;
      most_traps = traps;
    }
  }
  return best;
}

// The fastest win or the slowest loss, if the distance can be established.
std::optional<Move> best_by_distance(ExactSearch& exact, const Position& position, Bounds bounds,
                                     RootMoves& root, Budget& budget) {
  Budget part(budget, 0.7);
  bounds = exact.probe(position, full_window, part, bounds);
  return bounds.is_exact() ? root.find(bounds.lower, budget) : std::nullopt;
}

// Where the distance is out of reach, a sequence of threats is the quickest way that can be seen.
Move quickest_win(ExactSearch& exact, const Position& position, Bounds bounds, Move winning,
                  RootMoves& root, Budget& budget) {
  Budget part(budget, 0.6, 200'000);
  if (const auto line = tactics::forced_win(position, part, exact.guide()); !line.empty())
    winning = line[0];
  return best_by_distance(exact, position, bounds, root, budget).value_or(winning);
}

}  // namespace

Choice choose(ExactSearch& exact, heuristic::Engine& engine, const Position& position,
              Budget& budget, std::uint64_t seed) {
  Random random(seed);
  std::vector<Move> moves = position.moves();
  random.shuffle(moves);
  RootMoves root(exact, position, blocks_first(position, moves));
  if (const auto wins = root.reaching(1); !wins.empty()) return {wins[0], true};

  // Always choosing the opening with the most traps would make every game of tic-tac-toe alike.
  if (position == Position(Game{}, position.turn())) {
    const Move opening = position.moves()[seed % moves.size()];
    return {opening, exact.probe(position.play(opening), at_least(1), budget).upper <= 0};
  }

  // First a move that keeps the value, and only then the best of those.
  Budget proving(budget, exact_share(position));
  root.follow_threats(proving);
  const Bounds bounds = root.solve_position(proving);
  const Value value = evaluation_of(bounds, position).value;
  if (value == Value::loss) {
    if (const auto move = best_by_distance(exact, position, bounds, root, proving)) {
      return {*move, true};
    }
  } else if (value != Value::unknown) {
    Budget proof(budget, 0.9);
    const int score = value == Value::win ? 1 : 0;
    const std::vector<Move> known = root.reaching(score);
    if (const auto move = known.empty() ? root.find(score, proof) : known[0]) {
      if (value == Value::draw) return {trickiest_draw(exact, position, root, budget), true};
      return {quickest_win(exact, position, bounds, *move, root, budget), true};
    }
  }
  const heuristic::Request request{.seed = random.next(), .only_move = true};
  return {engine.search(position, budget, request)[0].move, value == Value::loss};
}

}  // namespace oxo::search
