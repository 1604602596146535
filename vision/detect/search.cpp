// Looks for a board from the largest cells down, and stops at the first that it can read.
#include <fmt/core.h>

#include <algorithm>

#include "vision/cells/cells.hpp"
#include "vision/cells/marks.hpp"
#include "vision/detect/lattice_fit.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

constexpr double least_confidence = 0.85;

/// A board of an unusual shape may be a usual one whose last rows or columns are hidden. It is
/// believed only if nothing at all lies where they would be.
bool may_be_cut_short(Pyramid& pyramid, const Reading& reading) {
  const Lattice& lattice = reading.lattice;
  const bool is_scaled_rack = reading.gravity && lattice.columns == lattice.rows + 1;
  if (is_scaled_rack || is_usual_shape(lattice.columns, lattice.rows)) return false;
  const auto is_taken = [&](int column, int row) {
    return probability_of(classify(pyramid, window_at(lattice, column, row)), CellClass::blank) <
           0.9;
  };
  for (int column = 0; column < lattice.columns; ++column) {
    if (is_taken(column, -1) || is_taken(column, lattice.rows)) return true;
  }
  for (int row = 0; row < lattice.rows && lattice.columns < lattice.rows; ++row) {
    if (is_taken(-1, row) || is_taken(lattice.columns, row)) return true;
  }
  return false;
}

/// A clear mark that lies across the lattice's edge, where the cell has another or none, shows that
/// the lattice is out of place.
bool has_mark_on_edge(Pyramid& pyramid, const Reading& reading) {
  const Lattice& lattice = reading.lattice;
  const auto is_astride = [&](Cell cell, double right, double down) {
    constexpr double shift = 0.35;
    const Probabilities seen =
        classify(pyramid, window_of(lattice, cell) * onto({shift * right, shift * down, 1, 1}));
    const std::optional<Side> stone = reading.stones[cell.row * lattice.columns + cell.column];
    return (stone != Side::x && probability_of(seen, CellClass::x) > 0.9) ||
           (stone != Side::o && probability_of(seen, CellClass::o) > 0.9);
  };
  return !reading.gravity && std::ranges::any_of(cells_of(lattice), [&](Cell cell) {
    return (cell.column == 0 && is_astride(cell, -1, 0)) ||
           (cell.column == lattice.columns - 1 && is_astride(cell, 1, 0)) ||
           (cell.row == 0 && is_astride(cell, 0, 1)) ||
           (cell.row == lattice.rows - 1 && is_astride(cell, 0, -1));
  });
}

/// The log-odds that a lattice is a board. A small one needs more proof, since an image has that
/// many more places where a false positive could arise by chance. Each further block
/// adds a little.
double board_log_odds(const LatticeFit& found, Size image) {
  const double places = std::max(8.0, image.area() / area_of(found.lattice).area());
  const int blocks = (found.lattice.columns - 2) * (found.lattice.rows - 2);
  return found.log_odds + 0.5 + std::log(std::min(blocks, 4)) / 2 - std::log(places);
}

Reading read_lattice(Pyramid& pyramid, const LatticeFit& found) {
  Reading reading = read_cells(pyramid, found.lattice, std::nullopt);
  // Marks within the cells are independent evidence. Only the first few count.
  const double chance =
      sigmoid(board_log_odds(found, pyramid.size()) + std::min(stones_in(reading.stones), 4));
  if (found.confidence < least_confidence ||
      (reading.doubt.empty() &&
       (may_be_cut_short(pyramid, reading) || has_mark_on_edge(pyramid, reading)))) {
    reading.doubt = "it is not clear where it ends";
  } else if (reading.doubt.empty() && chance < least_confidence) {
    reading.doubt = "it is too unlike one to be sure";
  }
  reading.confidence = std::min({reading.confidence, found.confidence, chance});
  return reading;
}

/// Whether `block` would only lead to a lattice that has been looked at already.
bool is_part_of(const Block& block, const Lattice& lattice) {
  const Homography in_cells = lattice.plane.inverse() * block.window();
  return in_cells.scale() > 0.8 &&
         area_of(Size{lattice.columns, lattice.rows}).contains(in_cells(Point{0.5, 0.5}));
}

Reading with_place_in_doubt(Reading reading) {
  reading.doubt = fmt::format("in doubt: there seems to be a {}x{} board at {}, but {}",
                              reading.lattice.columns, reading.lattice.rows, to_string(reading.box),
                              reading.doubt);
  return reading;
}

}  // namespace

Result<Reading> guess_board(const Image& image) {
  constexpr std::size_t most_blocks_seen = 300;  // Bounds the work on a tiled wall or floor.
  constexpr int longest_side = 10;
  Pyramid pyramid(image);
  std::vector<Lattice> doubted;
  Result<Reading> best = fail("no board found");
  double strongest = 0;
  double smallest = 0;
  std::size_t blocks_seen = 0;
  for (const double pitch : scan_pitches(pyramid.size())) {
    if (pitch < smallest || blocks_seen >= most_blocks_seen) break;
    for (const Block& seed : scan(pyramid, pitch, scanner())) {
      const auto holds_seed = [&](const Lattice& lattice) { return is_part_of(seed, lattice); };
      if (blocks_seen >= most_blocks_seen || std::ranges::any_of(doubted, holds_seed)) continue;
      const std::optional<LatticeFit> found = fit_lattice(pyramid, seed, blocks_seen);
      if (!found || found->log_odds < 0) continue;
      if (std::max(found->lattice.columns, found->lattice.rows) <= longest_side) {
        Reading reading = read_lattice(pyramid, *found);
        if (reading.doubt.empty()) return reading;
        if (const double log_odds = board_log_odds(*found, pyramid.size()); log_odds > strongest) {
          best = with_place_in_doubt(std::move(reading));
          strongest = log_odds;
        }
      }
      // A weak detection must not hide the true board beneath it. Beside a plain lattice that
      // cannot be read, though, a much smaller board would be a logo.
      if (found->log_odds < 3) continue;
      doubted.push_back(found->lattice);
      smallest = std::max(smallest, pitch / 2.5);
    }
  }
  return best;
}

}  // namespace oxo::vision
