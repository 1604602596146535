#pragma once

#include <algorithm>
#include <array>
#include <oxo/game.hpp>

namespace oxo::gravity {

/// The moves that are still to be searched. It sorts only as far as they are asked for, because
/// the first is often the last.
class MoveList {
 public:
  int size() const { return size_; }
  /// From `size()` upwards lie the moves that were taken, the latest first.
  int column(int index) const { return moves_[index] & column_mask; }

  void clear() { size_ = 0; }
  void add(int column, int rating) { moves_[size_++] = rating * (column_mask + 1) + column; }

  /// Removes the best-rated move, and returns its column.
  int take_best() {
    int best = moves_[0];
    const int last = --size_;
    for (int i = 0; i < last; ++i) {
      // Without std::min, for which GCC branches.
      const int both = best ^ moves_[i + 1];
      best = std::max(best, moves_[i + 1]);
      moves_[i] = both ^ best;
    }
    moves_[last] = best;
    return best & column_mask;
  }

  /// The same, but a move whose column `must_wait` goes to the back, once.
  int take_best_unless(const auto& must_wait) {
    constexpr int setback = 1 << 30;  // More than any two moves differ.
    while (true) {
      const int best = take_best();
      if (moves_[size_] < -setback / 2 || !must_wait(best)) return best;
      moves_[size_++] -= setback;
    }
  }

 private:
  static constexpr int column_mask = 31;
  static_assert(Game::max_side <= column_mask);

  std::array<int, Game::max_side> moves_{};
  int size_ = 0;
};

}  // namespace oxo::gravity
