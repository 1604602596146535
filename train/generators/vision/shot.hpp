#pragma once

#include "testkit/screens/photos/photos.hpp"
#include "testkit/screens/rng.hpp"
#include "vision/detect/detector.hpp"

namespace oxo::train {

using screens::Rng;

inline vision::Homography shift(double right, double down) {
  return vision::onto({right, down, 1, 1});
}

/// One generated picture, and the truth about it.
class Shot {
 public:
  explicit Shot(std::uint64_t seed);
  Shot(const Shot&) = delete;
  Shot& operator=(const Shot&) = delete;

  vision::Point vertex(int column, int row) const;

  /// Takes the unit square to a cell, counted row by row from the top.
  vision::Homography cell(int index) const;

  /// The share of a window that a dialog or a hand covers.
  double hidden_share(const vision::Homography& window) const;

  /// A faint grid can vanish when degraded, and would then teach that a blank screen is a board.
  bool is_visible();

  /// A square of a likely size for a cell.
  vision::Area anywhere();

  /// Shifted, stretched and at times skewed, each by up to `reach` of a cell at `radius` cells.
  vision::Homography jittered(const vision::Homography& window, double reach, double radius = 1.5);

  Rng rng;
  std::optional<int> half_drawn;
  screens::Photo photo;
  screens::Board board;  ///< The photo's, or that of a keypad's nine keys.
  vision::Image image;
  vision::Pyramid pyramid;
  vision::Homography plane;  ///< From columns and rows, if there is a board or a keypad.

 private:
  screens::Photo take_photo(std::uint64_t seed);
  screens::Photo take_screenshot(std::uint64_t seed);
};

}  // namespace oxo::train
