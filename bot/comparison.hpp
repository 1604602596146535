#pragma once

// Comparisons of captures that need no board.

#include "vision/image.hpp"

namespace oxo::bot {

/// Whether two captures have one size, and the same pixels within `box`.
bool have_same_pixels(const vision::Image& a, const vision::Image& b, vision::Box box);

/// Whether a capture is black but for the system's bars, as a secure or sleeping screen is.
bool is_blank(const vision::Image& image);

/// Shares of the screen, from 0 to 1.
struct Similarity {
  double same = 0;     ///< Shows what it did, if perhaps fainter. Under an advert, little does.
  double fainter = 0;  ///< Shows what it did, but fainter. Under a scrim, most does.
};

Similarity similarity(const vision::Image& now, const vision::Image& before);

}  // namespace oxo::bot
