#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace oxo {

/// Seeded choices that repeat on every platform, which the standard distributions do not promise.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t next() { return engine_(); }

  /// A number from 0 to `count` - 1.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  bool chance(int percent) { return below(100) < percent; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace oxo
