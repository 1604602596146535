#pragma once

#include <optional>

#include "vision/detect/detector.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

struct LatticeFit {
  Lattice lattice;
  double log_odds = 0;    ///< The mean log-odds of its blocks.
  double confidence = 0;  ///< That if a board is there, it has just these columns and rows.
};

/// Grows a region from one block over all that adjoin it, fits one lattice to them, and weighs
/// every board that the lattice could hold against the others. The region's size is added to
/// `blocks_seen`.
std::optional<LatticeFit> fit_lattice(Pyramid& pyramid, Block seed, std::size_t& blocks_seen);

}  // namespace oxo::vision
