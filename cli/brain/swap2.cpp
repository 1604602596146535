#include "cli/brain/swap2.hpp"

#include <algorithm>
#include <cmath>

namespace oxo::cli {
namespace {

using heuristic::Setup;

struct Opening {
  std::vector<Move> stones;
  Setup setup;
  double imbalance = 1;
};

// Near one place, which may be anywhere: in the middle few openings are fair.
Opening random_opening(const Setup& start, int stones, Random& random) {
  const Game& game = start.game;
  Opening opening{{}, start};
  const Cell centre = game.cell(random.below(game.cells()));
  const int reach = 2 + random.below(3);
  while (std::ssize(opening.stones) < stones) {
    const Cell cell{centre.column - reach + random.below(2 * reach + 1),
                    centre.row - reach + random.below(2 * reach + 1)};
    if (!game.contains(cell) || opening.setup.stones[game.index(cell)]) continue;
    opening.stones.push_back(cell);
    opening.setup.stones[game.index(cell)] =
        std::exchange(opening.setup.turn, opponent(opening.setup.turn));
  }
  return opening;
}

// Successive halving: each round has an equal share of the budget, and keeps the fairest third.
std::vector<Move> balanced_stones(heuristic::Engine& engine, const Setup& start, int stones,
                                  search::Budget& budget, Random& random) {
  std::vector<Opening> openings(81);
  for (Opening& opening : openings) opening = random_opening(start, stones, random);
  for (int rounds = 4; rounds > 0 && !budget.is_spent(); --rounds) {
    search::Budget round(budget, 1.0 / rounds);
    for (auto left = std::ssize(openings); left > 0 && !budget.is_spent(); --left) {
      search::Budget part(round, 1.0 / static_cast<double>(left));
      Opening& opening = openings[openings.size() - left];
      opening.imbalance = std::abs(engine.search(opening.setup, part)[0].score - 0.5);
    }
    std::ranges::stable_sort(openings, {}, &Opening::imbalance);
    openings.resize(openings.size() / 3);
  }
  return openings.front().stones;
}

}  // namespace

std::vector<Move> swap2_stones(heuristic::Engine& engine, const Setup& setup,
                               search::Budget& budget, Random& random) {
  const auto stones = setup.game.cells() - std::ranges::count(setup.stones, std::optional<Side>());
  if (stones == 0) return balanced_stones(engine, setup, 3, budget, random);
  search::Budget part(budget, stones == 3 ? 0.6 : 1);
  const Estimate as_white = engine.search(setup, part)[0];
  // With nothing to choose between the colours, the opponent may as well be the one to err.
  constexpr double too_close = 0.01;
  if (stones == 3 && std::abs(as_white.score - 0.5) < too_close && !budget.is_spent())
    return balanced_stones(engine, setup, 2, budget, random);
  return as_white.score >= 0.5 ? std::vector{as_white.move} : std::vector<Move>();
}

}  // namespace oxo::cli
