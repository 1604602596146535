#pragma once

#include <optional>

#include "vision/detect/detector.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

/// One board that a region of blocks could be.
struct LatticeFit {
  Lattice lattice;
  double log_odds = 0;  ///< The mean log-odds of its blocks.
  double score = 0;     ///< The log-odds of its extent and shape, against the region's other fits.
};

/// Grows a region from one block over all that adjoin it, fits one plane to them, and gives the few
/// likeliest boards, best first. Lines that make a large square give three: the squares between
/// them, their crossings, and their crossings within a frame. The region's size is added to
/// `blocks_seen`.
std::vector<LatticeFit> fit_lattices(Pyramid& pyramid, Block seed, std::size_t& blocks_seen);

/// A known lattice that has moved by up to about a third of a cell, found again from a few of its
/// blocks. None if it is not there.
std::optional<Lattice> refit(Pyramid& pyramid, const Lattice& known);

}  // namespace oxo::vision
