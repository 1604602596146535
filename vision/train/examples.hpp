#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "vision/network/network.hpp"
#include "vision/network/patches.hpp"

namespace oxo::vision {

struct BlockExample {
  Patch patch;
  std::optional<BoxDelta> delta;  ///< Only where the patch does show a block of a board.
};

struct CellExample {
  Patch patch;
  CellClass content;
};

struct Examples {
  std::vector<BlockExample> blocks;
  std::vector<CellExample> cells;
};

/// Draws the generator's screen for `seed`, and takes patches of it whose labels are known.
/// Among them are the places where `detector`, as trained so far, would look for a board.
Examples examples_from(std::uint64_t seed, const Network& detector);

}  // namespace oxo::vision
