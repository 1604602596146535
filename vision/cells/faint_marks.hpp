#pragma once

#include "vision/cells/marks.hpp"

namespace oxo::vision {

/// A mark that is far paler than the boldest of both sides, if there is one. It may be a watermark,
/// or the preview under a mouse pointer. Marks that fade round a winning line do not count, since
/// the loser has no bold mark left.
std::optional<Cell> faint_mark(Pyramid& pyramid, const Lattice& lattice, const Contents& marks);

}  // namespace oxo::vision
