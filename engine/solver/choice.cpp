#include "engine/solver/choice.hpp"

#include <algorithm>
#include <oxo/internal/difficulty.hpp>
#include <oxo/internal/threats.hpp>

#include "base/random.hpp"
#include "engine/solver/root_moves.hpp"
#include "engine/solver/traps.hpp"

namespace oxo::search {
namespace {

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

Choice choose(ExactSearch& exact, heuristic::Engine& engine, const Position& position, Level level,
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
  Budget proving(budget, exact_share(position, budget));
  root.follow_threats(proving);
  const Bounds bounds = root.solve_position(proving);
  const Value value = evaluation_of(bounds, position).value;
  const auto hardest_reaching = [&](int score) {
    Budget part(budget, 0.5);
    root.settle(at_least(score), part);
    Random* noise = level == Level::testing ? &random : nullptr;
    return hardest_to_answer(exact, position, root.reaching(score), budget, noise);
  };
  if (value == Value::loss) {
    if (best_by_distance(exact, position, bounds, root, proving)) {
      // Testing gives up the length of the game for a trap, while the end is far away.
      constexpr int plies_given_up = 12;
      const int score = root.bounds().lower;
      const bool may_shorten = level == Level::testing && position.empty_cells() + score > 20;
      return {hardest_reaching(may_shorten ? score - plies_given_up : score), true};
    }
  } else if (value != Value::unknown) {
    Budget proof(budget, 0.9);
    const int score = value == Value::win ? 1 : 0;
    const std::vector<Move> known = root.reaching(score);
    if (const auto move = known.empty() ? root.find(score, proof) : known[0]) {
      if (value == Value::draw) return {hardest_reaching(0), true};
      return {quickest_win(exact, position, bounds, *move, root, budget), true};
    }
  }
  const heuristic::Request request{.seed = random.next(), .only_move = true};
  return {engine.search(position, budget, request)[0].move, value == Value::loss};
}

}  // namespace oxo::search
