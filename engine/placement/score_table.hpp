#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <oxo/internal/score.hpp>
#include <span>

#include "engine/core/growing_table.hpp"

namespace oxo::placement {

/// Bounds on the scores of positions, under keys that are the stones themselves. Those take up
/// to 14 words, which the gravity table's buckets of one cache line could not hold.
template <class Cells>
class ScoreTable {
 public:
  struct Key {
    Cells mover;
    Cells waiter;
  };

  explicit ScoreTable(std::span<std::byte> memory) : buckets_(doubling_table(memory)) {}

  void clear() {
    buckets_.clear();
    stores_ = 0;
  }

  search::Bounds find(const Key& key) const {
    for (const Entry& entry : bucket_of(key).entries) {
      if (entry.holds(key)) return {entry.lower, entry.upper};
    }
    return search::any_score;
  }

  /// Replaces what is known of `key`, or else the entry that cost the least `work`.
  void store(const Key& key, search::Bounds bounds, std::uint64_t work) {
    if (buckets_.is_crowded(++stores_)) grow();
    auto& bucket = bucket_of(key).entries;
    auto slot = std::ranges::find_if(bucket, [&](const Entry& entry) { return entry.holds(key); });
    if (slot == bucket.end()) slot = std::ranges::min_element(bucket, {}, &Entry::work);
    *slot = {key, static_cast<std::int16_t>(bounds.lower), static_cast<std::int16_t>(bounds.upper),
             static_cast<std::uint32_t>(std::min<std::uint64_t>(work + 1, UINT32_MAX))};
  }

 private:
  struct Entry {
    Key key;
    std::int16_t lower;
    std::int16_t upper;
    std::uint32_t work;  ///< Zero in an unused entry.

    bool holds(const Key& wanted) const {
      return key.mover == wanted.mover && key.waiter == wanted.waiter && work != 0;
    }
  };
  struct Bucket {
    static constexpr int slots = 4;
    std::array<Entry, slots> entries;
  };

  /// Each bucket then splits into exactly two, so an entry can keep its slot and none is lost.
  static GrowingTable<Bucket> doubling_table(std::span<std::byte> memory) {
    constexpr std::size_t first_bytes = 32 << 10;
    const std::size_t most = memory.size() / sizeof(Bucket);
    int doublings = 0;
    while ((most >> doublings) * sizeof(Bucket) > first_bytes) ++doublings;
    return {memory.first((most >> doublings << doublings) * sizeof(Bucket)), most >> doublings};
  }

  Bucket& bucket_of(const Key& key) const { return buckets_[key.mover.hash(key.waiter.hash())]; }

  void grow() {
    buckets_.grow(2, [&](const Bucket& old) {
      for (int slot = 0; slot < Bucket::slots; ++slot) {
        const Entry& entry = old.entries[slot];
        if (entry.work != 0) bucket_of(entry.key).entries[slot] = entry;
      }
    });
  }

  GrowingTable<Bucket> buckets_;
  std::uint64_t stores_ = 0;
};

}  // namespace oxo::placement
