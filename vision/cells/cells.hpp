#pragma once

#include "vision/cells/likeliest.hpp"

namespace oxo::vision {

/// Reads the cells of a lattice, and looks longer while they are in doubt. Without `gravity`, it
/// also decides whether the board has any.
Reading read_cells(Evidence& evidence, std::optional<bool> gravity, Size image);

/// The reading of a board that has been decided, with its confidence and its doubt.
Reading reading_of(const Evidence& evidence, const Likeliest& board, bool gravity, Size image);

/// X is Black. Of other colours it is the more numerous. On a tie it is the bottom row's leftmost
/// disc, or without gravity the darker.
void name_sides(Reading& reading);

/// Exchanges X and O.
void swap_sides(Reading& reading);

}  // namespace oxo::vision
