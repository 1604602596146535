#include "engine/heuristic/threats.hpp"

#include <algorithm>
#include <cassert>

namespace oxo::heuristic {

std::optional<int> ThreatSearch::shortest_win(int moves, int forks, Meter& meter) {
  for (int length = 0; length <= moves && !meter.is_stopped(); ++length) {
    if (const auto cell = win(length, std::min(length, forks), meter)) return cell;
  }
  return std::nullopt;
}

std::vector<int> ThreatSearch::threatening_cells(int forks) const {
  const Side attacker = board_.turn();
  // Under gravity any move may be a threat, by making the cell above it playable.
  if (board_.game().gravity()) return board_.playable_cells();
  std::vector<int> cells = board_.cells_with(attacker, 2);
  if (forks > 0) {
    for (const int cell : board_.cells_with(attacker, 3, 2)) {
      if (board_.lines_at(cell, attacker, 2) == 0) cells.push_back(cell);
    }
  }
  return board_.most_promising(std::move(cells), Game::max_cells);
}

std::optional<int> ThreatSearch::win(int moves, int forks, Meter& meter) {
  if (const auto cells = board_.winning_cells(board_.turn()); !cells.empty()) return cells[0];
  if (moves == 0 || !meter.tick()) return std::nullopt;

  assert(forks >= 0 && forks < 64);
  const std::uint64_t key = board_.hash() + 64 * moves + forks;
  std::uint64_t& failure = failures_[key % failures_.size()];
  if (failure == key) return std::nullopt;

  const auto blocks = board_.winning_cells(opponent(board_.turn()));
  for (const int cell : blocks.empty() ? threatening_cells(forks) : blocks) {
    board_.play(cell);
    const bool wins = is_lost(moves - 1, forks, meter);
    board_.undo(cell);
    if (wins) return cell;
  }
  if (!meter.is_stopped()) failure = key;
  return std::nullopt;
}

// The defender is to move, and loses if it is under a threat to which every reply fails.
bool ThreatSearch::is_lost(int moves, int forks, Meter& meter) {
  const Side attacker = opponent(board_.turn());
  if (!board_.winning_cells(board_.turn()).empty()) return false;
  std::vector<int> replies = board_.winning_cells(attacker);
  if (replies.size() > 1) return true;
  if (replies.empty()) {
    if (forks == 0 || moves == 0 || !board_.has_fork(attacker)) return false;
    replies = board_.most_promising(board_.fork_defences(), Game::max_cells);
    --forks;
  }
  return std::ranges::all_of(replies, [&](int cell) {
    board_.play(cell);
    const bool fails = win(moves, forks, meter).has_value();
    board_.undo(cell);
    return fails;
  });
}

}  // namespace oxo::heuristic
