#pragma once

// The learned evaluation of five in a row, as it is trained and stored. Each empty cell that sees a
// stone has the features clip(sum of its 8 patterns' rows), and a Head does the rest.

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "engine/heuristic/layers.hpp"
#include "engine/tactics/patterns.hpp"

namespace oxo::heuristic {

using namespace tactics;

inline constexpr float feature_limit = 8;
inline constexpr float pooling_scale = 1.0F / 16;

/// No weight is larger, so that the sums fit their integers.
inline constexpr float weight_limit = 1.99F;

/// A pattern and its mirror image share a row.
inline constexpr int mirrored_count = half_count * (half_count + 1) / 2;
constexpr int mirrored_index(int pattern) {
  const int low = std::min(pattern / half_count, pattern % half_count);
  const int high = std::max(pattern / half_count, pattern % half_count);
  return high * (high + 1) / 2 + low;
}

struct GomokuWeights {
  using Row = std::array<float, feature_count>;

  /// For the mover's patterns, then the opponent's. A pattern's row is its own plus its shape's,
  /// which carries what was learned to rare patterns, and to the exact game.
  std::array<std::array<Row, mirrored_count>, 2> by_pattern;
  std::array<std::array<Row, shape_count>, 2> by_shape;
  Head head;

  std::span<float> all() { return {reinterpret_cast<float*>(this), sizeof *this / sizeof(float)}; }

  /// False if `file` holds other weights. The tensors' names begin with `prefix`.
  bool read(std::span<const std::byte> file, const std::string& prefix = "");
};

}  // namespace oxo::heuristic
