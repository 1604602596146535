#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace oxo::prover {

/// The node cap for one of the defender's replies. Refuting a losing reply can cost a thousand
/// times what proving a sound one would, and only that cost identifies it.
class ReplyCap {
 public:
  static constexpr std::uint64_t none = std::uint64_t{1} << 60;

  static std::uint64_t more_than(std::uint64_t nodes) { return std::min(4 * nodes, none); }

  std::uint64_t nodes_at(int depth) const {
    const auto [nodes, count] = costs_[place_of(depth)];
    return count < least_count ? none : std::max(least_nodes, times_the_mean * nodes / count);
  }

  /// Records the cost of a successful defence against `depth` stones.
  void record(int depth, std::uint64_t nodes) {
    costs_[place_of(depth)].nodes += nodes;
    ++costs_[place_of(depth)].count;
  }

 private:
  struct Costs {
    std::uint64_t nodes = 0;
    std::uint64_t count = 0;
  };

  static constexpr std::uint64_t least_count = 8;
  static constexpr std::uint64_t least_nodes = 100;
  static constexpr std::uint64_t times_the_mean = 30;
  static constexpr int depths = 32;

  static int place_of(int depth) { return depth % depths; }

  std::array<Costs, depths> costs_{};
};

}  // namespace oxo::prover
