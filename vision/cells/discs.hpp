#pragma once

#include "vision/cells/marks.hpp"

namespace oxo::vision {

/// Clusters the cells of a rack into holes and two kinds of disc by their colours alone. No colour
/// has a meaning of its own: holes are the kind that lies above the others.
Result<Contents> read_discs(Pyramid& pyramid, const Lattice& lattice);

}  // namespace oxo::vision
