#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <oxo/game.hpp>

namespace oxo::gravity {

/// What is proved of a position's score, in 32 bits. All zeros is an entry that knows nothing.
///
///     | work: 12 | limit - upper: 10 | limit + lower: 10 |
class Entry {
 public:
  static constexpr int limit = 511;
  static_assert(limit > Game::max_cells + 1);

  constexpr Entry() = default;
  constexpr explicit Entry(std::uint32_t bits) : bits_(bits) {}

  constexpr int lower() const { return static_cast<int>(bits_ & 1023) - limit; }
  constexpr int upper() const { return limit - static_cast<int>((bits_ >> 10) & 1023); }
  /// The logarithm of the nodes that it cost.
  constexpr int work() const { return static_cast<int>(bits_ >> 20); }
  constexpr std::uint32_t bits() const { return bits_; }

  /// The bound that says whether the score reaches `target`, if either does.
  constexpr std::optional<int> answer(int target) const {
    if (lower() >= target) return lower();
    if (upper() < target) return upper();
    return {};
  }

  /// With the answer to a `target` that it left open, which took `nodes` to find.
  constexpr Entry with(int bound, int target, std::uint64_t nodes) const {
    const int new_lower = bound >= target ? bound : lower();
    const int new_upper = bound >= target ? upper() : bound;
    assert(new_lower <= new_upper);
    const int new_work = static_cast<int>(std::bit_width(nodes));
    return Entry((new_work << 20) | ((limit - new_upper) << 10) | (limit + new_lower));
  }

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace oxo::gravity
