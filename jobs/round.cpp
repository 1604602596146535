#include "jobs/round.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/rules/geometry.hpp"
#include "engine/search/heuristic/line_board.hpp"
#include "engine/search/placement/placement.hpp"
#include "jobs/trees.hpp"

namespace oxo::jobs {
namespace {

std::vector<Move> ranked_moves(const Position& position) {
  const Game& game = position.game();
  if (!game.gravity()) return placement::ranked_moves(position);
  const heuristic::LineBoard board(position);
  std::vector<Move> moves;
  for (const int cell : board.most_promising(board.playable_cells(), game.columns())) {
    moves.push_back(game.cell(cell));
  }
  return moves;
}

}  // namespace

std::vector<Position> successors(const Position& position) {
  std::vector<Position> distinct;
  for (const Move move : ranked_moves(position)) {
    const Position next = canonical(position.play(move));
    if (std::ranges::find(distinct, next) == distinct.end()) distinct.push_back(next);
  }
  return distinct;
}

Result<void> check_growth(std::size_t jobs, search::Budget& budget) {
  if (!budget.spend(1)) return fail("the round was stopped before it was worked out");
  if (jobs <= Plan::max_jobs) return {};
  return fail(fmt::format("that takes more than {} jobs at once; split with fewer --plies",
                          Plan::max_jobs));
}

Result<Round> next_round(const Plan& plan, const Ledger& ledger, const Limits& limits) {
  search::Budget budget(limits);
  return plan.goal == Goal::book ? book_round(plan, ledger, budget)
                                 : proof_round(plan, ledger, budget);
}

}  // namespace oxo::jobs
