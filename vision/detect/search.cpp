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
    return probability_of(classify(pyramid, area_at(lattice, column, row)), CellClass::blank) < 0.9;
  };
  for (int column = 0; column < lattice.columns; ++column) {
    if (is_taken(column, -1) || is_taken(column, lattice.rows)) return true;
  }
  for (int row = 0; row < lattice.rows && lattice.columns < lattice.rows; ++row) {
    if (is_taken(-1, row) || is_taken(lattice.columns, row)) return true;
  }
  return false;
}

/// The log-odds that a lattice is a board. A small one needs more proof, since an image has that
/// many more places where a false positive could arise by chance.
double board_log_odds(const LatticeFit& found, Size image) {
  const double places = std::max(8.0, image.area() / area_of(found.lattice).area());
  return found.log_odds + 0.5 - std::log(places);
}

Result<Reading> read_lattice(Pyramid& pyramid, const LatticeFit& found) {
  constexpr int longest_side = 10;
  constexpr const char* unclear_extent = "it is not clear where it ends";
  const Lattice& lattice = found.lattice;
  if (found.confidence < least_confidence ||
      std::max(lattice.columns, lattice.rows) > longest_side) {
    return fail(unclear_extent);
  }
  auto reading = read_cells(pyramid, lattice, std::nullopt);
  if (!reading) return reading;
  if (may_be_cut_short(pyramid, *reading)) return fail(unclear_extent);
  // Marks that sit in their cells are evidence of another kind, and the first few count.
  const double chance =
      sigmoid(board_log_odds(found, pyramid.size()) + std::min(stones_in(reading->stones), 4));
  if (chance < least_confidence) return fail("it is too unlike one to be sure");
  reading->confidence = std::min({reading->confidence, found.confidence, chance});
  return reading;
}

/// Whether `block` would only lead to a lattice that has been looked at already.
bool is_part_of(const Block& block, const Lattice& lattice) {
  const double growth = block.cell.area() / (lattice.cell_width * lattice.cell_height);
  return growth > 0.7 && area_of(lattice).contains(centre_of(block.cell));
}

std::string doubt_about(const Lattice& lattice, Size image, const Error& why) {
  return fmt::format("in doubt: there seems to be a {}x{} board at {}, but {}", lattice.columns,
                     lattice.rows, to_string(visible_box(lattice, image)), why.message);
}

}  // namespace

Result<Reading> read_board(const Image& image) {
  constexpr std::size_t most_lattices = 12;
  Pyramid pyramid(image);
  std::vector<Lattice> doubted;
  std::string reason = "no board found";
  double strongest = 0;
  double smallest = 0;
  for (const double pitch : scan_pitches(pyramid.size())) {
    if (pitch < smallest) break;
    for (const Block& seed : scan(pyramid, pitch)) {
      const auto holds_seed = [&](const Lattice& lattice) { return is_part_of(seed, lattice); };
      if (doubted.size() >= most_lattices || std::ranges::any_of(doubted, holds_seed)) continue;
      const std::optional<LatticeFit> found = fit_lattice(pyramid, seed);
      if (!found || found->log_odds < 0) continue;
      auto reading = read_lattice(pyramid, *found);
      if (reading) return reading;
      if (const double log_odds = board_log_odds(*found, pyramid.size()); log_odds > strongest) {
        reason = doubt_about(found->lattice, pyramid.size(), reading.error());
        strongest = log_odds;
      }
      // A weak detection must not hide the true board beneath it. Beside a plain lattice that
      // cannot be read, though, a much smaller board would be a logo.
      if (found->log_odds < 3) continue;
      doubted.push_back(found->lattice);
      smallest = std::max(smallest, pitch / 2.5);
    }
  }
  return fail(reason);
}

}  // namespace oxo::vision
