// What the two ways of reading discs share.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "vision/imgproc/colour.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

enum Kind : std::uint8_t { hole, first_disc, second_disc };

/// A rack's cells, sorted by kind.
struct Sorting {
  std::vector<Kind> cells;  ///< In Game::index order.
  double confidence = 0;
  std::vector<Cell> doubtful;
  bool has_floating_discs = false;
};

/// The part of a cell that lies between two distances from its centre, as shares of its size.
struct Ring {
  double inner;
  double outer;
};

inline constexpr Ring middle_of_cell{0, 0.27};

/// The colour of a ring in each of the cells' pictures.
inline std::vector<Colour> colours_in(const std::vector<Image>& cells, Ring ring) {
  std::vector<Colour> colours;
  colours.reserve(cells.size());
  for (const Image& cell : cells) {
    colours.push_back(median_colour(cell, [&](int x, int y) {
      const double radius =
          length_of({(x + 0.5) / cell.width - 0.5, (y + 0.5) / cell.height - 0.5});
      return radius >= ring.inner && radius < ring.outer;
    }));
  }
  return colours;
}

/// For a screen, where colours are flat: clusters the cells by their colours alone, if they fall
/// clearly apart. No colour has a meaning of its own: holes are the kind above the others.
std::optional<Sorting> sort_flat_discs(const std::vector<Image>& cells, std::size_t columns);

/// For a photograph: starts from the disc finder's log-odds, and weighs them with gravity and with
/// how like the other discs each cell looks.
Sorting sort_lit_discs(const std::vector<Image>& cells, const std::vector<double>& log_odds,
                       int columns);

}  // namespace oxo::vision
