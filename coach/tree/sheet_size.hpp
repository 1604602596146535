#pragma once

// How many levels of a tree make a sheet that is worth filling in.

#include <optional>

#include "coach/tree/tree.hpp"

namespace oxo::coach {

/// The most levels that can be read on one printed page, if those leave enough to fill in.
std::optional<int> levels_on_paper(const Position& position, const TreeOptions& options);

/// The same for a pane that scrolls.
std::optional<int> levels_on_screen(const Position& position, const TreeOptions& options);

}  // namespace oxo::coach
