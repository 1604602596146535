#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "engine/core/bitboard.hpp"
#include "engine/core/growing_table.hpp"
#include "engine/gravity/entry.hpp"

namespace oxo::gravity {

/// One thread's table for positions near the deadline. They are most of a search, but recur only
/// soon and are cheaper to redo than to fetch from main memory. So this one fits in the cache, and
/// the newest entry always wins.
template <int N>
class RecentTable {
 public:
  using Key = Bitboard<N>;  ///< Never empty.
  static constexpr std::size_t best_size = 256 << 10;

  /// `memory` is all zero, with room for an entry at least.
  explicit RecentTable(std::span<std::byte> memory)
      : slots_(reinterpret_cast<Slot*>(memory.data()), memory.size() / sizeof(Slot)) {}

  const void* address_of(const Key& key) const { return &slot_of(key); }

  Entry find(const Key& key) const {
    const Slot& slot = slot_of(key);
    return Entry(slot.entry.bits() & -std::uint32_t{slot.key == key});
  }
  void store(const Key& key, Entry entry) {
    Slot& slot = slot_of(key);
    slot = {key, entry};
    latest_[stores_++ % latest_.size()] = &slot;
  }

  /// Clears only the used entries, which is cheap after a short search.
  void clear() {
    if (stores_ > latest_.size()) {
      std::ranges::fill(slots_, Slot{});
    } else {
      for (Slot* const slot : std::span(latest_).first(stores_)) *slot = {};
    }
    stores_ = 0;
  }

 private:
  struct Slot {
    Key key;
    Entry entry;
  };

  Slot& slot_of(const Key& key) const {
    return slots_[place_among(key.quick_hash(), slots_.size())];
  }

  std::span<Slot> slots_;
  std::array<Slot*, 128> latest_{};
  std::uint64_t stores_ = 0;
};

}  // namespace oxo::gravity
