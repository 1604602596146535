#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace oxo::screens {

// Seeded random numbers (SplitMix64). The standard distributions differ between libraries; this
// does not.
class Rng {
 public:
  // Each `stream` of a seed is independent, so that drawing one thing never changes another.
  explicit Rng(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
    state_ = next() + stream;
    state_ = next();
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
  }
  double within(double reach) { return between(-reach, reach); }
  // Every doubling from `low` to `high` is equally likely.
  double scale(double low, double high) { return low * std::pow(high / low, between(0, 1)); }
  bool chance(double probability) { return between(0, 1) < probability; }
  // `value` with the given probability, else zero.
  double maybe(double probability, double value) { return chance(probability) ? value : 0; }
  int below(int count) { return static_cast<int>(between(0, count)); }

  template <typename T>
  T pick(std::initializer_list<T> choices) {
    return *std::next(choices.begin(), below(static_cast<int>(choices.size())));
  }

 private:
  std::uint64_t state_;
};

}  // namespace oxo::screens
