#include "testkit/reference/forced_wins.hpp"

#include <algorithm>
#include <oxo/internal/geometry.hpp>
#include <vector>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

class ForcedWinFinder {
 public:
  explicit ForcedWinFinder(const Position& position)
      : lines_(LineIndex(position.game()).cells_of), k_(position.game().k()) {
    for (int index = 0; index < position.game().cells(); ++index) {
      const auto stone = position.at(position.game().cell(index));
      board_.push_back(stone == position.turn() ? attacker : defender * int{stone.has_value()});
    }
    // The defender's stones only multiply, so a line with both sides' never matters.
    std::erase_if(lines_, [&](const auto& line) {
      return sum(line) % defender > 0 && sum(line) >= defender;
    });
  }

  bool wins_within(int plies) {
    if (!empty_cells_of_lines(attacker * (k_ - 1)).empty()) return true;
    if (plies < 3) return false;
    const auto blocks = empty_cells_of_lines(defender * (k_ - 1));
    return std::ranges::any_of(empty_cells_of_lines(attacker * (k_ - 2)), [&](int cell) {
      if (!blocks.empty() && blocks != std::vector{cell}) return false;
      board_[cell] = attacker;
      const auto threats = empty_cells_of_lines(attacker * (k_ - 1));
      board_[threats[0]] = defender;
      const bool wins = threats.size() > 1 || wins_within(plies - 2);
      board_[threats[0]] = board_[cell] = 0;
      return wins;
    });
  }

 private:
  static constexpr int attacker = 1;
  static constexpr int defender = 32;

  int sum(const std::vector<int>& line) const {
    int total = 0;
    for (const int cell : line) total += board_[cell];
    return total;
  }

  std::vector<int> empty_cells_of_lines(int wanted_sum) const {
    std::vector<int> cells;
    for (const auto& line : lines_) {
      if (sum(line) != wanted_sum) continue;
      for (const int cell : line) {
        if (board_[cell] == 0 && std::ranges::count(cells, cell) == 0) cells.push_back(cell);
      }
    }
    return cells;
  }

  std::vector<std::vector<int>> lines_;
  std::vector<int> board_;
  int k_;
};

}  // namespace

std::optional<int> forced_win_plies(const Position& position, int max_plies) {
  ForcedWinFinder finder(position);
  for (int plies = 1; plies <= max_plies; plies += 2) {
    if (finder.wins_within(plies)) return plies;
  }
  return std::nullopt;
}

Position forced_win(Random& random, int plies) {
  while (true) {
    Position position = position_of("gomoku");
    while (position.stones() < 70 && !position.is_over()) {
      const Move move{2 + random.below(11), 2 + random.below(11)};
      if (!position.is_legal(move)) continue;
      position = position.play(move);
      if (position.stones() < 20 || position.is_over()) continue;
      const auto found = forced_win_plies(position, plies);
      if (found == plies) return position;
      if (found && *found <= 3) break;
    }
  }
}

}  // namespace oxo::testing
