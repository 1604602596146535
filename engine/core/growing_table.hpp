#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace oxo {

/// A number below `count`, from the high bits of `hash`. It never falls as `count` rises.
constexpr std::size_t place_among(std::uint64_t hash, std::uint32_t count) {
  return ((hash >> 32) * count) >> 32;
}

/// The buckets of a transposition table. It starts small and grows within its memory as it fills,
/// so that an easy problem stays in the cache and touches few pages.
///
/// A Bucket has so many `slots`, and is empty when its bytes are zero.
template <class Bucket>
class GrowingTable {
 public:
  /// `memory` is all zero.
  GrowingTable(std::span<std::byte> memory, std::size_t first_size)
      : buckets_(reinterpret_cast<Bucket*>(memory.data())),
        max_size_(std::min<std::size_t>(memory.size() / sizeof(Bucket), UINT32_MAX)),
        first_size_(std::min<std::size_t>(max_size_, first_size)),
        size_(first_size_) {}

  Bucket& operator[](std::uint64_t hash) const { return buckets_[place_among(hash, size_)]; }

  /// Whether it should grow, after so many `stores`.
  bool is_crowded(std::uint64_t stores) const {
    return size_ < max_size_ && stores > std::uint64_t{size_} * Bucket::slots / 2;
  }

  /// Rehashes: calls `store_again` with each old bucket. An entry moves only to a higher index, so
  /// iterating downwards visits none twice.
  void grow(std::uint64_t factor, const auto& store_again) {
    const std::size_t old_size =
        std::exchange(size_, std::min<std::uint64_t>(max_size_, size_ * factor));
    for (std::size_t index = old_size; index-- > 0;)
      store_again(std::exchange(buckets_[index], {}));
  }

  void clear() {
    std::fill_n(buckets_, size_, Bucket{});
    size_ = first_size_;
  }

 private:
  Bucket* buckets_;
  std::uint32_t max_size_;
  std::uint32_t first_size_;
  std::uint32_t size_;
};

}  // namespace oxo
