// What the three networks are shown, and what their outputs mean. Training and reading share this.
//
// A *window* takes the unit square to a cell in the image. A *block* is that cell with its eight
// neighbours, and so reaches from -1 to 2.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "vision/imgproc/pyramid.hpp"

namespace oxo::vision {

using Patch = Tensor<std::uint8_t>;

inline double sigmoid(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// The scanner slides over the image's edges, and the verifier is shown one rectified window. Both
/// give the log-odds that the window's block is nine cells of one board, and then how far each
/// corner of those cells lies from where the window has it, as x and y in `vertex_unit`s.
inline constexpr int block_side = 32;
inline constexpr int samples_per_cell = 8;
inline constexpr int scanner_stride = 4;
inline constexpr int block_vertices = 16;
inline constexpr double vertex_unit = 0.25;
Patch block_patch(Pyramid& pyramid, const Homography& window);

/// The corners of a block's cells, row by row.
inline Point block_vertex(int index) {
  const int row = index / 4;
  return {index % 4 - 1.0, row - 1.0};
}

/// The board network is shown each cell, with a little of its surroundings.
inline constexpr int cell_side = 34;
inline constexpr int first_colour_channel = 5;  ///< Red, green and blue are the last three.
Patch cell_patch(Pyramid& pyramid, const Homography& window);

/// One of the square's eight symmetries. Reading averages over them where a network is unsure.
struct Symmetry {
  static constexpr int count = 8;
  explicit Symmetry(int index) : mirrored(index & 1), flipped(index & 2), transposed(index & 4) {}

  /// In an order in which any first few differ as much as they can.
  static Symmetry in_turn(int view) { return Symmetry(std::array{0, 7, 3, 4, 1, 6, 2, 5}[view]); }

  /// For the patch of a block or a cell.
  Patch apply(const Patch& patch) const;

  /// Where a point of the turned window lies in the window itself.
  Point undo(Point point) const;

  bool mirrored;    ///< Left to right.
  bool flipped;     ///< Top to bottom.
  bool transposed;  ///< After the other two.
};

}  // namespace oxo::vision
