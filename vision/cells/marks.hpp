#pragma once

#include <algorithm>
#include <vector>

#include "vision/network/patches.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

/// What a board's cells hold.
struct Contents {
  std::vector<std::optional<Side>> stones;  ///< In Game::index order.
  double confidence = 0;
  DiscColours disc_colours;
  std::string doubt;
  std::vector<Cell> doubtful;
};

inline int stones_in(const std::vector<std::optional<Side>>& stones) {
  return static_cast<int>(std::ssize(stones) - std::ranges::count(stones, std::optional<Side>()));
}

/// `cell b2 is`, or `cells a1, b2 and c3 are`.
std::string subject_of(const std::vector<Cell>& cells);

Probabilities classify(Pyramid& pyramid, const Homography& window);

/// How many cells hold `content` with more than the given probability.
int count_of(const std::vector<Probabilities>& cells, CellClass content, double certainty = 0.9);

/// The classifier's probabilities for each cell, in Game::index order.
std::vector<Probabilities> classify_cells(Pyramid& pyramid, const Lattice& lattice);

/// Decides between X, O and empty for each cell, and names those that are in doubt.
Contents read_marks(const Lattice& lattice, const std::vector<Probabilities>& cells);

}  // namespace oxo::vision
