#pragma once

// A tree that stands alone, with the words that explain it.

#include <optional>
#include <string>

#include "coach/tree/drawing.hpp"
#include "coach/tree/exercise.hpp"

namespace oxo::coach {

struct Figure {
  std::string title;
  std::string caption;
  DrawnNode root;
  bool is_blank = false;
};

struct FigureRequest {
  TreeOptions search;         ///< Without a depth limit it gets one, if it needs one.
  std::optional<int> step;    ///< From 1. By default the last.
  std::optional<int> levels;  ///< By default as many as keep it small.
  bool is_blank = false;
};

/// Refuses a step that the search does not have, and more than 5,000 boards.
Result<Figure> figure_of(const Position& position, FigureRequest request);

Figure figure_of(const Tree& tree, const Sight& sight);
Figure figure_of(const Exercise& exercise);

/// The content of an SVG file that needs nothing else, and prints in black and white.
std::string to_svg(const Figure& figure);

}  // namespace oxo::coach
