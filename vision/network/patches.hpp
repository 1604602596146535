// What the two networks are shown, and what their outputs mean. Training and reading share this.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "vision/imgproc/pyramid.hpp"

namespace oxo::vision {

/// A square of bytes. Its first four channels are those of `oriented_edges`.
using Patch = Tensor<std::uint8_t>;
inline constexpr int patch_side = 36;

/// The detector is asked whether `cell` and its eight neighbours are all cells of one board.
inline constexpr int block_channels = 4;
inline constexpr int block_cell_side = 10;
Patch block_patch(Pyramid& pyramid, const Area& cell);

inline double sigmoid(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// Its output is the log-odds of that, and then a bounding-box regression: how to move and stretch
/// the cell to fit better, as x, y, width and height.
using BoxDelta = std::array<double, 4>;
BoxDelta delta_between(const Area& cell, const Area& truth);
Area corrected(const Area& cell, const BoxDelta& delta);

/// The classifier is shown one cell, and its output is a logit for each CellClass.
inline constexpr int cell_channels = 6;
Patch cell_patch(Pyramid& pyramid, const Area& cell);

enum class CellClass : std::uint8_t {
  blank,
  round,  ///< A plain circle: a round tile, a hole, a disc, or an O that is filled in.
  x,
  o,
  other,  ///< Text, a picture, half a mark, or not one cell.
};
inline constexpr int class_count = 5;
using Probabilities = std::array<double, class_count>;

inline double probability_of(const Probabilities& probabilities, CellClass kind) {
  return probabilities[static_cast<int>(kind)];
}

Probabilities softmax(std::span<const float> logits);

/// One of the square's eight symmetries. Training augments its examples by them, and reading
/// averages over them.
struct Symmetry {
  static constexpr int count = 8;
  explicit Symmetry(int index) : mirrored(index & 1), flipped(index & 2), transposed(index & 4) {}

  Patch apply(const Patch& patch) const;
  BoxDelta apply(BoxDelta delta) const;
  BoxDelta undo(const BoxDelta& delta) const;

  bool mirrored;    ///< Left to right.
  bool flipped;     ///< Top to bottom.
  bool transposed;  ///< After the other two.
};

}  // namespace oxo::vision
