#include "engine/solver/unsolved.hpp"

#include <algorithm>
#include <oxo/internal/heuristic.hpp>

namespace oxo::search {

bool is_beyond_solving(const Position& position) {
  const Game& game = position.game();
  if (game.exact()) return position.empty_cells() > 30;  // It has only the line search.
  // A smaller k is soon won, and a larger k or a narrower board is drawn by pairing the cells.
  return !game.gravity() && game.k() >= 5 && game.k() <= 8 &&
         std::min(game.columns(), game.rows()) > 2 * game.k() && position.empty_cells() > 60;
}

// Wherever there is hope it is most of the budget, so that a move is proved if a solve would be. A
// large rack has none but a quick win.
double exact_share(const Position& position) {
  if (is_beyond_solving(position)) return 0.2;
  if (position.game().gravity()) return position.empty_cells() > 56 ? 0.25 : 0.95;
  return position.empty_cells() > 49 ? 0.8 : 0.95;
}

ThreatSequence find_threat_sequence(const Position& position, Budget& budget) {
  if (!is_beyond_solving(position)) return {};
  constexpr std::uint64_t most_nodes = 2'000'000;
  Budget both(budget, 0.5, most_nodes);
  const auto score = [&](const std::vector<Move>& line) {
    return win_score(position.empty_cells(), static_cast<int>(line.size()));
  };
  Budget half(both, 0.5);
  if (const auto line = heuristic::forced_loss(position, half); !line.empty()) {
    return {line, {any_score.lower, -score(line)}};
  }
  if (const auto line = heuristic::forced_win(position, both); !line.empty()) {
    return {line, {score(line), any_score.upper}};
  }
  return {};
}

}  // namespace oxo::search
