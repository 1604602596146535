#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace oxo::placement {

/// Holds the moves of every node on the search's path, which keeps the call frames small.
using MoveStack = std::vector<std::uint64_t>;

/// One node's moves, which come out heaviest first. Only the newest list on a stack may grow.
class MoveList {
 public:
  explicit MoveList(MoveStack& stack) : stack_(stack), begin_(stack.size()) {}
  MoveList(const MoveList&) = delete;
  MoveList& operator=(const MoveList&) = delete;
  ~MoveList() { stack_.resize(begin_); }

  void add(int cell, std::uint32_t weight) {
    stack_.push_back(std::uint64_t{weight} << 32 | static_cast<std::uint32_t>(cell));
    ++size_;
  }

  int size() const { return size_; }

  /// How many moves weigh at most `gap` less than the heaviest.
  int count_within(std::uint32_t gap) {
    operator[](0);
    const auto moves = std::span(stack_).subspan(begin_);
    const std::uint64_t least = moves[0] - std::min(moves[0], std::uint64_t{gap} << 32);
    return static_cast<int>(std::ranges::count_if(moves, [&](auto move) { return move >= least; }));
  }

  /// Sorts only as far as it is asked to, since most nodes stop after a move or two.
  int operator[](int rank) {
    const auto moves = stack_.begin() + static_cast<std::ptrdiff_t>(begin_);
    for (; sorted_ <= rank; ++sorted_) {
      std::uint64_t best = moves[sorted_];
      for (int i = sorted_ + 1; i < size_; ++i) {
        const std::uint64_t move = moves[i];
        moves[i] = std::min(move, best);
        best = std::max(move, best);
      }
      moves[sorted_] = best;
    }
    return static_cast<int>(moves[rank] & UINT32_MAX);
  }

 private:
  MoveStack& stack_;
  std::size_t begin_;
  int size_ = 0;
  int sorted_ = 0;
};

}  // namespace oxo::placement
