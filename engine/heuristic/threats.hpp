#pragma once

#include <cstdint>
#include <optional>
#include <oxo/internal/budget.hpp>
#include <vector>

#include "engine/heuristic/line_board.hpp"

namespace oxo::heuristic {

using search::Meter;

/// Looks for a win in which every move threatens, so that the defender has few replies.
class ThreatSearch {
 public:
  explicit ThreatSearch(LineBoard& board) : board_(board) {}

  /// The mover's first move in a shortest win of at most `moves` threats. Most must threaten to win
  /// at once; up to `forks` of them may threaten only a fork. It leaves the board as it was.
  /// Finding nothing proves nothing.
  std::optional<int> shortest_win(int moves, int forks, Meter& meter);

  /// The same for any such win.
  std::optional<int> win(int moves, int forks, Meter& meter);

 private:
  bool is_lost(int moves, int forks, Meter& meter);
  std::vector<int> threatening_cells(int forks) const;

  LineBoard& board_;
  std::vector<std::uint64_t> failures_ = std::vector<std::uint64_t>(1 << 16);
};

}  // namespace oxo::heuristic
