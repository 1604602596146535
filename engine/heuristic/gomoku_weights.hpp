#pragma once

// The learned evaluation of five in a row, as it is trained and stored. It looks only at the empty
// cells near a stone, so the size of the board makes no difference to it. Each has two halves of
// features, and a Head does the rest:
//
//     own, mixed = the sum of the rows of its 8 patterns
//     own   = clip(own)
//     mixed = clip(mixed + mixing * the sum of `own` over its 8 neighbours)

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "engine/heuristic/layers.hpp"
#include "engine/tactics/patterns.hpp"

namespace oxo::heuristic {

using namespace tactics;

inline constexpr int half_features = feature_count / 2;
inline constexpr float pooling_scale = 1.0F / 16;

/// The engine holds features as 16-bit integers, of which this stands for 1.
inline constexpr int feature_unit = 512;

/// Nothing is larger, so that the sums fit those integers.
inline constexpr float feature_limit = 4095.0F / feature_unit;
inline constexpr float weight_limit = 1.99F;
inline constexpr float mixing_limit = 0.49F;

/// A pattern and its mirror image share a row.
inline constexpr int mirrored_count = half_count * (half_count + 1) / 2;
constexpr int mirrored_index(int pattern) {
  const int low = std::min(pattern / half_count, pattern % half_count);
  const int high = std::max(pattern / half_count, pattern % half_count);
  return high * (high + 1) / 2 + low;
}

/// The largest board with a margin, so that every cell has eight neighbours.
struct Grid {
  static constexpr int stride = Game::max_side + 1;
  static constexpr int size = (Game::max_side + 2) * stride + 1;
  static constexpr std::array neighbours{-stride - 1, -stride,    -stride + 1, -1,
                                         1,           stride - 1, stride,      stride + 1};

  static constexpr int place_of(Cell cell) { return (cell.row + 1) * stride + cell.column + 1; }
};

struct GomokuWeights {
  /// For the mover's patterns, then the opponent's. A pattern's row is its own plus its shape's,
  /// which carries what was learned to rare patterns, and to the exact game.
  std::array<std::array<Features, mirrored_count>, 2> by_pattern;
  std::array<std::array<Features, shape_count>, 2> by_shape;
  Head head;
  std::array<float, half_features> mixing{};

  /// False if `file` holds other weights. The tensors' names begin with `prefix`.
  bool read(std::span<const std::byte> file, const std::string& prefix = "");
};

}  // namespace oxo::heuristic
