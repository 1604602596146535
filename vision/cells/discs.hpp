#pragma once

#include "vision/cells/marks.hpp"

namespace oxo::vision {

/// Sorts the cells of a rack into holes and two colours of disc, and names those in doubt.
Contents read_discs(Pyramid& pyramid, const Lattice& lattice);

}  // namespace oxo::vision
