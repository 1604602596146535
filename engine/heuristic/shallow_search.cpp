#include "engine/heuristic/shallow_search.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/heuristic/line_board.hpp"

namespace oxo::heuristic {
namespace {

constexpr int cells_noticed = 12;

// For the mover: positive if it sees a win within `plies`, the more the sooner; 0 if it sees no
// end.
int search_for_end(LineBoard& board, int plies, int alpha, int beta, search::Meter& meter) {
  if (plies == 0 || board.is_full()) return 0;
  if (!board.winning_cells(board.turn()).empty()) return plies;
  if (plies == 1 || !meter.tick()) return 0;

  std::vector<int> cells = board.winning_cells(opponent(board.turn()));
  if (cells.empty()) cells = board.most_promising(board.playable_cells(), cells_noticed);
  for (const int cell : cells) {
    board.play(cell);
    alpha = std::max(alpha, -search_for_end(board, plies - 1, -beta, -alpha, meter));
    board.undo(cell);
    if (alpha >= beta) break;
  }
  return alpha;
}

// The cells that catch the eye, in an order that follows their promise only loosely.
std::vector<int> noticed_cells(const LineBoard& board, Random& random) {
  std::vector<std::pair<int, int>> rated;
  for (const int cell : board.most_promising(board.playable_cells(), cells_noticed)) {
    rated.emplace_back((board.promise(cell) + 1) * (1 + random.below(100)), cell);
  }
  std::ranges::sort(rated, std::greater{});
  std::vector<int> cells;
  cells.reserve(rated.size());
  for (const auto& [appeal, cell] : rated) cells.push_back(cell);
  // A block is always among them, though only a player who sees the threat will prefer it.
  for (const int cell : board.winning_cells(opponent(board.turn()))) cells.push_back(cell);
  return cells;
}

}  // namespace

Move shallow_move(const Position& position, int plies, Random& random, search::Budget& budget) {
  LineBoard board(position);
  const auto wins = board.winning_cells(board.turn());
  if (!wins.empty()) return position.game().cell(random.pick(wins));

  search::Meter meter(budget, 0, 64);
  int best_cell = 0;
  int best = -plies - 1;
  for (const int cell : noticed_cells(board, random)) {
    board.play(cell);
    const int value = -search_for_end(board, plies - 1, -plies, -best, meter);
    board.undo(cell);
    if (value > best) {
      best = value;
      best_cell = cell;
    }
    if (meter.is_stopped()) break;
  }
  return position.game().cell(best_cell);
}

}  // namespace oxo::heuristic
