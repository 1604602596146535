#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "engine/heuristic/gomoku_weights.hpp"
#include "engine/heuristic/network.hpp"

namespace oxo::heuristic {

inline constexpr int gomoku_k = 5;

/// From the file of gomoku's weights, or of renju's. Null if it holds others.
std::unique_ptr<Network> read_gomoku_network(std::span<const std::byte> file);

/// Whether a stone lies in any of a cell's patterns. The network looks at no other cell, so the
/// size of the board makes no difference to it.
constexpr bool sees_stone(const std::array<std::uint32_t, 4>& patterns) {
  // With a guard bit in each half, all four drop their lowest bit at once.
  constexpr std::uint32_t halves = (half_count - 1) * 0x10001;
  constexpr std::uint32_t guards = half_count * 0x10001;
  std::uint32_t stones = 0;
  for (const std::uint32_t both : patterns) {
    const std::uint32_t after = both & halves;
    const std::uint32_t before = (both / half_count) & halves;
    stones |= (after & ((after | guards) - 0x10001)) | (before & ((before | guards) - 0x10001));
  }
  return stones != 0;
}

}  // namespace oxo::heuristic
