// Sliding-window detection of blocks: three by three cells of a board, named by the cell in their
// middle.
#pragma once

#include <vector>

#include "vision/imgproc/pyramid.hpp"
#include "vision/network/network.hpp"

namespace oxo::vision {

struct Block {
  Area cell;
  double log_odds = 0;  ///< That it is a block of a board.
};

/// The cell sizes at which to scan an image, from the largest down.
std::vector<double> scan_pitches(Size image);

/// The likeliest places for a block whose cells are about `pitch` apart, best first.
std::vector<Block> scan(Pyramid& pyramid, double pitch,
                        const Network& detector = detector_network());

/// Scores the block round `cell` in the first few `symmetries`, and corrects its place.
Block refine(Pyramid& pyramid, const Area& cell, int symmetries);

}  // namespace oxo::vision
