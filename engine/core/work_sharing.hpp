#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace oxo {

/// What the threads of one search tell each other, apart from the table.
///
/// They all search the same tree. Where all of a position's moves must be tried, a thread defers
/// those that another is searching (Weill's ABDADA). The busy marks are only hints: a wrong one
/// changes the order of moves, never a result.
class WorkSharing {
 public:
  bool is_busy(std::uint64_t hash) const {
    return marks_[slot(hash)].load(std::memory_order_relaxed) == hash;
  }
  void enter(std::uint64_t hash) { marks_[slot(hash)].store(hash, std::memory_order_relaxed); }
  void leave(std::uint64_t hash) { marks_[slot(hash)].store(0, std::memory_order_relaxed); }

  /// Ends every thread's search.
  void stop() { is_stopped_.store(true, std::memory_order_relaxed); }
  bool is_stopped() const { return is_stopped_.load(std::memory_order_relaxed); }

 private:
  static constexpr int slot_bits = 12;
  static std::size_t slot(std::uint64_t hash) { return hash >> (64 - slot_bits); }

  std::array<std::atomic<std::uint64_t>, 1 << slot_bits> marks_{};
  std::atomic<bool> is_stopped_ = false;
};

}  // namespace oxo
