#include "engine/solver/analysis.hpp"

#include <algorithm>
#include <oxo/internal/difficulty.hpp>
#include <ranges>

#include "engine/solver/root_moves.hpp"

namespace oxo::search {
namespace {

// Puts `move` before the others that have the same evaluation.
void promote(std::vector<MoveEvaluation>& moves, Move move) {
  const auto promoted = std::ranges::find(moves, move, &MoveEvaluation::move);
  const auto first = std::ranges::find(moves, promoted->evaluation, &MoveEvaluation::evaluation);
  std::rotate(first, promoted, promoted + 1);
}

// Keeps `estimates`, and the progress reports, up to date while it runs.
void estimate_unproved(heuristic::Engine& engine, const Position& position, const RootMoves& root,
                       Budget& whole, Budget& part, std::vector<Estimate>& estimates) {
  const auto publish = [&](const std::vector<Estimate>& latest) {
    estimates = latest;
    whole.show(root.evaluations(), estimates);
  };
  publish({});
  if (evaluation_of(root.bounds(), position).value != Value::unknown) return;
  engine.search(position, part,
                {.count = Solver::max_estimates, .moves = root.unproved(), .on_round = publish});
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

Analysis analyze(ExactSearch& exact, heuristic::Engine& engine, const Position& position,
                 Budget& budget, Precision precision) {
  if (position.is_over()) return {evaluation_of(bounds_by_rules(position), position)};

  RootMoves root(exact, position);
  std::vector<Estimate> estimates;
  budget.show(root.evaluations(), estimates);
  const Difficulty difficulty = difficulty_of(position);
  if (difficulty >= Difficulty::hard && !position.game().gravity()) {
    Budget for_threats(budget, 0.1, 200'000);
    root.rule_out_ignored_threats(for_threats);
  }
  if (difficulty == Difficulty::unsolvable) {
    Budget first_look(budget, 0.05, 20'000);  // So that there is something to show at once.
    estimate_unproved(engine, position, root, budget, first_look, estimates);
  }
  Budget proving(budget, difficulty == Difficulty::hard ? 0.95 : exact_share(position, budget));
  const std::vector<Move> sequence = root.follow_threats(proving);
  const Bounds value = budget.is_unlimited() ? any_score : value_first(root, proving);
  root.settle(value_window, proving);
  if (precision == Precision::distance) root.settle(full_window, proving);
  estimate_unproved(engine, position, root, budget, budget, estimates);
  Budget nothing(budget, 1, 0);  // The book may know the position, though not all its moves.
  const Bounds bounds = exact.probe(position, full_window, nothing, root.bounds() & value);

  Analysis analysis{evaluation_of(bounds, position), root.best_first(), {}, estimates};
  if (precision == Precision::distance && root.bounds().is_exact()) {
    // The line gets about as many nodes as the moves took. If a book answered those, the line ends
    // soon after the book does.
    constexpr std::uint64_t least_nodes = 300'000;
    Budget rest(budget, 1, least_nodes + 2 * budget.nodes());
    const Move first = root.reaching(bounds.lower)[0];
    analysis.line = best_line(exact, position.play(first), -bounds.lower, rest);
    analysis.line.insert(analysis.line.begin(), first);
  } else {
    for (const auto& best : std::views::reverse(estimates)) promote(analysis.moves, best.move);
    if (!sequence.empty()) promote(analysis.moves, sequence[0]);
    analysis.line = {analysis.moves[0].move};
    if (precision == Precision::distance && !sequence.empty() && sequence[0] == analysis.line[0]) {
      analysis.line = sequence;
    }
  }
  if (precision == Precision::value) {
    analysis.evaluation.plies.reset();
    for (MoveEvaluation& move : analysis.moves) move.evaluation.plies.reset();
  }
  budget.show({}, {});
  return analysis;
}

}  // namespace oxo::search
