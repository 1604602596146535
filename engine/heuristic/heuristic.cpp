#include "engine/heuristic/heuristic.hpp"

#include <algorithm>
#include <cassert>

#include "engine/heuristic/line_board.hpp"
#include "engine/heuristic/threats.hpp"

namespace oxo::heuristic {
namespace {

using search::Budget;

constexpr int won = 1'000'000'000;  // Less the plies that it takes.
constexpr int root_width = 20;
constexpr int inner_width = 10;
constexpr int longest_sequence = 16;
constexpr int meter_stride = 64;

class TimedSearch {
 public:
  TimedSearch(const Position& position, Budget& budget) : board_(position), budget_(budget) {}

  int best_cell(Random& random) {
    if (const auto wins = board_.winning_cells(board_.turn()); !wins.empty()) return wins[0];
    std::vector<int> cells = candidates(root_width);
    if (cells.size() == 1) return cells[0];
    if (const auto cell = threat_win(0, 0.4)) return *cell;
    if (const auto cell = threat_win(longest_sequence, 0.3)) return *cell;

    random.shuffle(cells);
    std::ranges::stable_sort(cells, std::greater{}, [&](int cell) { return board_.promise(cell); });
    keep_safe(cells, 0, 0.2);
    keep_safe(cells, longest_sequence, 0.5);
    return deepen(cells);
  }

  std::optional<int> threat_win(int forks, double share) {
    Budget part(budget_, share);
    Meter meter(part, 0, meter_stride);
    return threats_.shortest_win(longest_sequence, forks, meter);
  }

 private:
  std::vector<int> candidates(int width) const {
    const Side other = opponent(board_.turn());
    if (auto blocks = board_.winning_cells(other); !blocks.empty()) return {blocks[0]};
    return board_.most_promising(
        board_.has_fork(other) ? board_.fork_defences() : board_.playable_cells(), width);
  }

  // Drops the cells after which the opponent wins by threats: the quickest losses first, and never
  // the last cell.
  void keep_safe(std::vector<int>& cells, int forks, double share) {
    Budget part(budget_, share);
    Meter meter(part, 0, meter_stride);
    for (int length = 1; length <= longest_sequence && !meter.is_stopped(); ++length) {
      std::vector<int> safe = cells;
      std::erase_if(safe, [&](int cell) {
        board_.play(cell);
        const bool loses = threats_.win(length, std::min(length, forks), meter).has_value();
        board_.undo(cell);
        return loses;
      });
      if (safe.empty()) return;
      cells = safe;
    }
  }

  // Iterative deepening. Each round starts with the best cell so far, so a part of one counts too.
  int deepen(std::vector<int>& cells) {
    Meter meter(budget_, 0, meter_stride);
    constexpr int deepest = 40;
    for (int depth = 1; depth <= deepest && cells.size() > 1; ++depth) {
      int alpha = -won;
      for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        board_.play(*cell);
        const int value = -alpha_beta(depth - 1, 1, -won, -alpha, meter);
        board_.undo(*cell);
        if (meter.is_stopped()) return cells[0];
        if (value > alpha) {
          alpha = value;
          std::rotate(cells.begin(), cell, cell + 1);
        }
      }
      if (std::abs(alpha) > won / 2) break;
    }
    return cells[0];
  }

  // Requires alpha < beta. Returns an estimate for the mover: at most `alpha` if no candidate does
  // better, at least `beta` if one does that well. It means nothing once the meter has stopped.
  int alpha_beta(int depth, int ply, int alpha, int beta, Meter& meter) {
    assert(alpha < beta);
    if (board_.is_full() || !meter.tick()) return 0;
    if (!board_.winning_cells(board_.turn()).empty()) return won - ply;
    // A forced move costs no depth: a position is judged only once it is quiet.
    const bool forced = !board_.winning_cells(opponent(board_.turn())).empty();
    if (!forced && board_.has_fork(board_.turn())) return won - ply - 2;
    if (!forced && depth <= 0) return board_.evaluation();

    for (const int cell : candidates(inner_width)) {
      board_.play(cell);
      alpha = std::max(alpha, -alpha_beta(depth - (forced ? 0 : 1), ply + 1, -beta, -alpha, meter));
      board_.undo(cell);
      if (alpha >= beta) break;
    }
    return alpha;
  }

  LineBoard board_;
  ThreatSearch threats_{board_};
  Budget& budget_;
};

}  // namespace

Move best_move(const Position& position, Random& random, Budget& budget) {
  return position.game().cell(TimedSearch(position, budget).best_cell(random));
}

std::optional<Move> forcing_win(const Position& position, Budget& budget) {
  const auto cell = TimedSearch(position, budget).threat_win(0, 1);
  if (!cell) return std::nullopt;
  return position.game().cell(*cell);
}

}  // namespace oxo::heuristic
