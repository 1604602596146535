#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "engine/heuristic/weights.hpp"
#include "engine/tactics/evaluator.hpp"

namespace oxo::heuristic {

using namespace tactics;

/// The weights made ready: a row of integers for each pattern.
struct Network {
  struct alignas(64) Row : std::array<std::int16_t, feature_count> {};

  static constexpr int k = 5;
  static constexpr float scale = 1024;

  explicit Network(const Weights& weights);

  using Rows =
      std::array<std::array<Row, pattern_count>, 2>;  ///< The mover's, then the opponent's.
  std::array<Rows, 2> rows;  ///< For a side that wins with five or more, and with exactly five.
  alignas(64) Head head;

  /// Renju's sides are unlike, so it has other weights for when White is to move.
  std::unique_ptr<Network> for_white;
};

/// From the file of gomoku's weights, or of renju's.
Result<std::unique_ptr<Network>> read_network(std::span<const std::byte> file);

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
