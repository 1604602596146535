#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <span>

#include "engine/core/bitboard.hpp"
#include "engine/core/growing_table.hpp"
#include "engine/gravity/entry.hpp"

namespace oxo::gravity {

/// The transposition table. It holds whole keys, so no size of table can confuse two positions.
template <int N>
class Table {
 public:
  using Key = Bitboard<N>;  ///< Never empty.

  Table(std::span<std::byte> memory, bool is_shared)
      : buckets_(memory, first_size), is_shared_(is_shared) {}

  const void* address_of(const Key& key) const { return &bucket_of(key); }

  Entry find(const Key& key) const {
    const Bucket& bucket = bucket_of(key);
    const std::uint32_t version = read(bucket.version);
    std::uint32_t bits = 0;
    for (int slot = 0; slot < Bucket::slots; ++slot) {
      bits |= read(bucket.entries[slot]) & -std::uint32_t{bucket.key(slot) == key};
    }
    return Entry(read(bucket.version) == (version & ~1U) ? bits : 0);
  }

  /// Replaces the entry for `key`, or else the one in its bucket that cost least.
  void store(const Key& key, Entry entry) {
    if (!read(is_used_)) write(is_used_, true);
    Bucket& bucket = bucket_of(key);
    if (!is_shared_) return bucket.put(key, entry);
    const std::uint32_t version = read(bucket.version) & ~1U;
    if (!__sync_bool_compare_and_swap(&bucket.version, version, version + 1)) return;
    bucket.put(key, entry);
    write(bucket.version, version + 2);
  }

  /// Threads report their stores in batches, so that they do not contend for the count.
  void count_stores(std::uint64_t stores) { stores_.fetch_add(stores, std::memory_order_relaxed); }
  bool is_crowded() const { return buckets_.is_crowded(stores_.load(std::memory_order_relaxed)); }

  /// Not during a search.
  void grow() {
    buckets_.grow(growth, [&](const Bucket& old) {
      for (int slot = 0; slot < Bucket::slots && old.entries[slot] != 0; ++slot) {
        bucket_of(old.key(slot)).put(old.key(slot), Entry(old.entries[slot]));
      }
    });
  }

  void clear() {
    if (std::exchange(is_used_, false)) buckets_.clear();
    stores_ = 0;
  }

 private:
  static constexpr std::size_t first_size = 1024;
  static constexpr std::size_t growth = 8;

  // Built-ins, because Apple's library has no std::atomic_ref.
  template <class T>
  static T read(const T& word) {
    return __atomic_load_n(&word, __ATOMIC_ACQUIRE);
  }
  template <class T>
  static void write(T& word, T value) {
    __atomic_store_n(&word, value, __ATOMIC_RELEASE);
  }

  /// One cache line, under a sequence lock. Its version is odd while a thread writes, and a reader
  /// discards what it read if the version was odd or has changed.
  struct alignas(64) Bucket {
    static constexpr int slots = 60 / (8 * N + 4);

    std::array<std::array<std::uint64_t, N>, slots> keys;
    std::array<std::uint32_t, slots> entries;
    std::uint32_t version;

    Key key(int slot) const {
      Key whole;
      for (int i = 0; i < N; ++i) whole.words[i] = read(keys[slot][i]);
      return whole;
    }

    void put(const Key& new_key, Entry entry) {
      int cheapest = INT32_MAX;
      for (int slot = 0; slot < slots; ++slot) {
        const int worth = (Entry(read(entries[slot])).work() + 1) & -int{key(slot) != new_key};
        cheapest = std::min(cheapest, worth * 8 + slot);
      }
      const int slot = cheapest % 8;
      for (int i = 0; i < N; ++i) write(keys[slot][i], new_key.words[i]);
      write(entries[slot], entry.bits());
    }
  };
  static_assert(sizeof(Bucket) == 64);

  Bucket& bucket_of(const Key& key) const { return buckets_[key.quick_hash()]; }

  GrowingTable<Bucket> buckets_;
  bool is_shared_;
  bool is_used_ = false;
  std::atomic<std::uint64_t> stores_ = 0;
};

}  // namespace oxo::gravity
