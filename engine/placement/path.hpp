#pragma once

#include <memory>
#include <vector>

#include "engine/placement/state.hpp"

namespace oxo::placement {

/// Holds the states from the root to the current node. On a wide board they are too large for the
/// call stack.
template <class W>
class Path {
 public:
  explicit Path(const Board<W>& board) : board_(board) { states_.reserve(board.game().cells()); }

  /// The state after a move, which stays on the path for as long as the pointer lives.
  auto after(const State<W>& state, int cell) {
    const auto leave = [this](const State<W>*) { states_.pop_back(); };
    return std::unique_ptr<const State<W>, decltype(leave)>(
        &states_.emplace_back(board_, state, cell), leave);
  }

 private:
  const Board<W>& board_;
  std::vector<State<W>> states_;
};

}  // namespace oxo::placement
