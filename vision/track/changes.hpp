// Which places on and round a board have changed between a camera's frames. A move changes one
// cell, while a hand, which has to come from outside, changes its neighbours too.
#pragma once

#include <deque>

#include "vision/imgproc/pyramid.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

/// Each cell and each place of the ring round them, so coarsely that shake does not matter.
using Appearance = Tensor<Image>;

Appearance appearance_of(Pyramid& pyramid, const Lattice& lattice);

/// Gives `cell` the look in `earlier` that it has `now`.
void copy_cell(int cell, const Appearance& now, Appearance& earlier);

class Changes {
 public:
  /// A place has changed if it looks as in none of `earlier`, under any light.
  Changes(const Appearance& now, const std::deque<Appearance>& earlier);

  /// Cells are in Game::index order.
  bool has_changed(int cell) const;

  /// Whether it has changed as little as most cells have, which is by noise alone.
  bool is_as_it_was(int cell) const;

  /// Whether a place beside `cell` has changed that holds none of `stones`.
  bool is_disturbed(int cell, Stones stones) const;

  /// As when the camera is elsewhere, or the light falls otherwise.
  bool has_all_changed() const;

  /// The share of the cells that have changed.
  double share() const;

 private:
  Size cells_;
  Tensor<double> differences_;
  double noise_ = 0;  ///< The lower quartile of the differences.
};

}  // namespace oxo::vision
