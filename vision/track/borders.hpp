#pragma once

#include <vector>

#include "vision/imgproc/pyramid.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

std::vector<Border> measure_borders(Pyramid& pyramid, const Lattice& lattice);

/// A cell that seems empty only because something plain lies over it, if there is one.
std::optional<Cell> covered_cell(const Reading& now, const Reading& known);

}  // namespace oxo::vision
