#include <fmt/core.h>

#include <oxo/notation.hpp>

#include "vision/cells/cells.hpp"
#include "vision/detect/detector.hpp"
#include "vision/imgproc/colour.hpp"
#include "vision/lattice.hpp"
#include "vision/track/borders.hpp"

namespace oxo::vision {
namespace {

/// Whether every block of a known board is still there. Connect Four has many, and one that is
/// merely unsure does not outweigh the rest.
bool is_still_there(Pyramid& pyramid, const Lattice& lattice) {
  double total = 0;
  for (int row = 1; row < lattice.rows - 1; ++row) {
    for (int column = 1; column < lattice.columns - 1; ++column) {
      const Homography window = lattice.plane * onto({1.0 * column, 1.0 * row, 1, 1});
      const Block block = verify(pyramid, window, 4);
      const double shift = length_of(window.inverse()(block.centre()) - Point{0.5, 0.5});
      if (block.log_odds < -3 || shift > 0.2) return false;
      total += block.log_odds;
    }
  }
  return total > 0;
}

}  // namespace

Result<Reading> reread_board(const Image& image, const Reading& known) {
  Pyramid pyramid(image);
  const Box& box = known.box;
  if (box.x + box.width > image.width || box.y + box.height > image.height ||
      (known.detected && !is_still_there(pyramid, known.lattice))) {
    return fail("the board has gone, or something covers it");
  }
  Reading reading = read_cells(pyramid, known.lattice, known.gravity);
  if (const auto cell = covered_cell(reading, known)) {
    return fail(fmt::format("something covers cell {}", to_string(*cell)));
  }
  reading.detected = known.detected;
  return beyond_doubt(keeping_sides(std::move(reading), known.disc_colours));
}

Reading keeping_sides(Reading reading, const DiscColours& earlier) {
  const auto colour_distance = [](const std::optional<Rgb>& a, const std::optional<Rgb>& b) {
    constexpr double unknown = 30;  // The distance within which two readings are the same colour.
    return a && b ? distance(colour_of(a->data()), colour_of(b->data())) : unknown;
  };
  auto& [x, o] = reading.disc_colours;
  if (colour_distance(x, earlier[1]) + colour_distance(o, earlier[0]) <
      colour_distance(x, earlier[0]) + colour_distance(o, earlier[1])) {
    std::swap(x, o);
    for (auto& stone : reading.stones) {
      if (stone) stone = opponent(*stone);
    }
  }
  if (!x) x = earlier[0];
  if (!o) o = earlier[1];
  return reading;
}

}  // namespace oxo::vision
