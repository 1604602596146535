#pragma once

#include "vision/cells/evidence.hpp"

namespace oxo::vision {

/// A board that has been found, with what it was read from.
struct Found {
  Evidence evidence;
  Reading reading;
  bool is_placed = true;  ///< Any doubt is about its cells alone, and not about where they lie.
};

/// As `guess_board`. It looks for no cells under `smallest` pixels, which take most of the time.
Result<Found> find_board(Pyramid& pyramid, std::optional<Game> game, double smallest = 0);
Found find_board(Pyramid& pyramid, const Quad& corners, Game game);

}  // namespace oxo::vision
