#pragma once

#include "vision/imgproc/pyramid.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

/// Reads a lattice's cells as marks or as discs, whichever they hold. `gravity` is given where the
/// game is known. The reading may be in doubt.
Reading read_cells(Pyramid& pyramid, const Lattice& lattice, std::optional<bool> gravity);

}  // namespace oxo::vision
