#pragma once

#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/core/growing_table.hpp"

namespace oxo::heuristic {

/// The transposition table that the threads share. An entry is one word, so none can be torn. Two
/// positions may be mistaken for each other, so nothing in it is proof.
class Table {
 public:
  struct Entry {
    std::int64_t value : 16;
    std::uint64_t cell : 9;
    std::uint64_t depth : 9;
    std::uint64_t is_lower : 1;  ///< The true value is at least this one,
    std::uint64_t is_upper : 1;  ///< at most, or both.
    std::uint64_t age : 4;
    std::uint64_t check : 24;
  };
  static_assert(sizeof(Entry) == sizeof(std::uint64_t));

  /// `memory` is all zero, or what an earlier Table of the same game left. `age` counts searches.
  Table(std::span<std::byte> memory, unsigned age)
      : buckets_(reinterpret_cast<Bucket*>(memory.data())),
        size_(std::min<std::size_t>(memory.size() / sizeof(Bucket), UINT32_MAX)),
        age_(age % ages) {}

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&bucket(hash)); }

  std::optional<Entry> find(std::uint64_t hash) const {
    for (const auto& slot : bucket(hash)) {
      const Entry entry = load(slot);
      if (entry.check == check_of(hash)) return entry;
    }
    return std::nullopt;
  }

  /// Replaces the entry of the same position, or else the shallowest and oldest.
  void store(std::uint64_t hash, Entry entry) {
    entry.check = check_of(hash);
    entry.age = age_;
    Slot* victim = nullptr;
    int least_worth = INT32_MAX;
    for (Slot& slot : bucket(hash)) {
      const Entry old = load(slot);
      const auto searches_ago = static_cast<int>((age_ + ages - old.age) % ages);
      const int worth = old.check == entry.check ? INT32_MIN
                        : old.check == 0         ? INT32_MIN + 1
                                                 : static_cast<int>(old.depth) - 32 * searches_ago;
      if (worth < least_worth) {
        least_worth = worth;
        victim = &slot;
      }
    }
    victim->store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
  }

 private:
  using Slot = std::atomic<std::uint64_t>;
  using Bucket = std::array<Slot, 4>;
  static constexpr unsigned ages = 16;

  static Entry load(const Slot& slot) {
    return std::bit_cast<Entry>(slot.load(std::memory_order_relaxed));
  }
  static std::uint32_t check_of(std::uint64_t hash) { return (hash & 0xffffff) | 1; }
  Bucket& bucket(std::uint64_t hash) const { return buckets_[place_among(hash, size_)]; }

  Bucket* buckets_;
  std::uint32_t size_;
  unsigned age_;
};

}  // namespace oxo::heuristic
