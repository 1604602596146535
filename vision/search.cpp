// Looks for a board from the largest cells down, and stops at the first that it can read.
#include <fmt/format.h>

#include <algorithm>

#include "vision/cells.hpp"
#include "vision/lattice.hpp"
#include "vision/marks.hpp"
#include "vision/survey.hpp"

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
    return odds_of(classify(pyramid, area_at(lattice, column, row)), Content::blank) < 0.9;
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
/// many more places where a likeness could arise by chance.
double likeness_to_a_board(const Survey& found, cv::Size image) {
  const double places = std::max(8.0, image.area() / area_of(found.lattice).area());
  return found.presence + 0.5 - std::log(places);
}

Result<Reading> read_surveyed(Pyramid& pyramid, const Survey& found) {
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
  const double chance = probability_of(likeness_to_a_board(found, pyramid.size()) +
                                       std::min(stones_in(reading->stones), 4));
  if (chance < least_confidence) return fail("it is too unlike one to be sure");
  reading->confidence = std::min({reading->confidence, found.confidence, chance});
  return reading;
}

/// Whether `block` would only lead to a lattice that has been looked at already.
bool is_part_of(const Block& block, const Lattice& lattice) {
  const double growth = block.cell.area() / (lattice.cell_width * lattice.cell_height);
  return growth > 0.7 && area_of(lattice).contains(centre_of(block.cell));
}

std::string doubt_about(const Lattice& lattice, cv::Size image, const Error& why) {
  return fmt::format("in doubt: there seems to be a {}x{} board at {}, but {}", lattice.columns,
                     lattice.rows, to_string(box_from(area_of(lattice) & Area({}, image))),
                     why.message);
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
      const std::optional<Survey> found = survey(pyramid, seed);
      if (!found || found->presence < 0) continue;
      auto reading = read_surveyed(pyramid, *found);
      if (reading) return reading;
      if (const double likeness = likeness_to_a_board(*found, pyramid.size());
          likeness > strongest) {
        reason = doubt_about(found->lattice, pyramid.size(), reading.error());
        strongest = likeness;
      }
      // A faint likeness must not hide the true board beneath it. Beside a plain lattice that
      // cannot be read, though, a much smaller board would be a logo.
      if (found->presence < 3) continue;
      doubted.push_back(found->lattice);
      smallest = std::max(smallest, pitch / 2.5);
    }
  }
  return fail(reason);
}

}  // namespace oxo::vision
