#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace oxo::prover {

/// How long a defence may take before another is tried. One that loses can cost a thousand times
/// what a sound one would, and nothing but that cost gives it away.
class Patience {
 public:
  static constexpr std::uint64_t endless = std::uint64_t{1} << 60;

  static std::uint64_t more_than(std::uint64_t nodes) { return std::min(4 * nodes, endless); }

  std::uint64_t nodes_at(int depth) const {
    const auto [nodes, count] = costs_[place_of(depth)];
    return count < least_count ? endless : std::max(least_nodes, times_the_mean * nodes / count);
  }

  /// A defence against `depth` stones held, which took `nodes` to prove.
  void note(int depth, std::uint64_t nodes) {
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
