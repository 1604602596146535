// Detection of blocks: three by three cells of a board.
#pragma once

#include <vector>

#include "vision/network/network.hpp"
#include "vision/network/patches.hpp"

namespace oxo::vision {

struct Block {
  std::array<Point, block_vertices> vertices;  ///< The corners of its cells, row by row.
  double log_odds = 0;                         ///< That it is a block of a board.

  /// Takes the unit square to its middle cell.
  Homography window() const;
  Point centre() const { return (vertices[5] + vertices[6] + vertices[9] + vertices[10]) * 0.25; }
};

/// The homography of matches from cells to pixels: an upright one if that does nearly as well.
Homography fit_plane(std::span<const Match> matches, double stiffness);

/// The cell sizes at which to scan an image, from the largest down.
std::vector<double> scan_pitches(Size image);

/// The likeliest places for a block whose cells are about `pitch` apart, best first.
std::vector<Block> scan(Pyramid& pyramid, double pitch, const Network& network);

/// Scores the block round `window`, and corrects its place. Unless the answer is plain sooner, it
/// is the mean over `symmetries` views.
Block verify(Pyramid& pyramid, const Homography& window, int symmetries);

}  // namespace oxo::vision
