#include "engine/solver/analysis.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/heuristic/heuristic.hpp"
#include "engine/solver/best_line.hpp"
#include "engine/solver/root_moves.hpp"

namespace oxo::search {
namespace {

// Puts the heuristic search's move before the other unproved ones.
void promote_guess(std::vector<MoveEvaluation>& moves, const Position& position, Budget& budget) {
  Random random(0);
  const Move guess = heuristic::best_move(position, random, budget);
  const auto first = std::ranges::find(moves, Value::unknown,
                                       [](const auto& move) { return move.evaluation.value; });
  const auto guessed = std::ranges::find(first, moves.end(), guess, &MoveEvaluation::move);
  if (guessed != moves.end() && guessed->evaluation.value == Value::unknown) {
    std::rotate(first, guessed, guessed + 1);
  }
}

// Under a limit the position's value comes before its moves', so that an analysis knows what a
// solve would. Only a quick look at the moves comes sooner, since the value may be out of reach.
Bounds value_first(RootMoves& root, Budget& budget) {
  Budget quick(budget, 0.08, 20'000);
  root.settle(value_window, quick);
  const Bounds value = root.solve_position(budget);
  if (value.lower >= 0) root.find(std::min(value.lower, 1), budget);
  return value;
}

}  // namespace

Analysis analyze(ExactSearch& exact, const Position& position, Budget& budget,
                 Precision precision) {
  if (position.is_over()) return {evaluation_of(bounds_by_rules(position), position), {}, {}};

  RootMoves root(exact, position);
  budget.show(root.evaluations());
  Budget proving(budget, 0.95);
  const Bounds value = budget.is_unlimited() ? any_score : value_first(root, proving);
  root.settle(value_window, proving);
  if (precision == Precision::distance) root.settle(full_window, proving);
  Budget nothing(budget, 1, 0);  // The book may know the position, though not all its moves.
  const Bounds bounds = exact.probe(position, full_window, nothing, root.bounds() & value);

  Analysis analysis{evaluation_of(bounds, position), root.best_first(), {}};
  if (precision == Precision::distance && root.bounds().is_exact()) {
    // The line may cost about as much as the verdicts did: where a book gave those at once, it
    // ends soon after the book does.
    constexpr std::uint64_t least_nodes = 300'000;
    Budget rest(budget, 1, least_nodes + 2 * budget.nodes());
    const Move first = root.reaching(bounds.lower)[0];
    analysis.line = best_line(exact, position.play(first), -bounds.lower, rest);
    analysis.line.insert(analysis.line.begin(), first);
  } else {
    if (evaluation_of(root.bounds(), position).value == Value::unknown) {
      promote_guess(analysis.moves, position, budget);
    }
    analysis.line = {analysis.moves[0].move};
  }
  if (precision == Precision::value) {
    analysis.evaluation.plies.reset();
    for (MoveEvaluation& move : analysis.moves) move.evaluation.plies.reset();
  }
  budget.show({});
  return analysis;
}

}  // namespace oxo::search
