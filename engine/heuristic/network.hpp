#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "engine/heuristic/weights.hpp"
#include "engine/tactics/evaluator.hpp"

namespace oxo::heuristic {

using namespace tactics;

/// The weights made ready for one rule: a row of integers for each pattern.
struct Network {
  struct alignas(64) Row : std::array<std::int16_t, feature_count> {};

  static constexpr int k = 5;
  static constexpr float scale = 1024;

  Network(const Weights& weights, bool exact);

  std::array<std::array<Row, pattern_count>, 2> rows;  ///< The mover's, then the opponent's.
  alignas(64) Head head;
};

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

enum class Vectors : std::uint8_t { portable, avx2, avx512 };

/// The widest that this processor has. All give the same results.
Vectors widest_vectors();

/// Without a network it counts rows.
std::unique_ptr<Evaluator> make_evaluator(const Board& board, const Network* network,
                                          Vectors vectors = widest_vectors());

/// With the loaded weights, in a game that uses them.
std::unique_ptr<Evaluator> best_evaluator(const Board& board);

}  // namespace oxo::heuristic
