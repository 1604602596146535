#include "vision/cells/cells.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "vision/cells/discs.hpp"
#include "vision/cells/faint_marks.hpp"
#include "vision/lattice.hpp"
#include "vision/track/borders.hpp"

namespace oxo::vision {
namespace {

/// Discs come in racks that are wider than any grid, or that show plain circles and no marks. A
/// disc with a rim looks like an O, and the four that have won may be crossed out.
bool may_hold_discs(const Lattice& lattice, const std::vector<Probabilities>& cells,
                    bool known_gravity) {
  const int crosses = count_of(cells, CellClass::x);
  if (known_gravity || lattice.columns > 6) return crosses <= 4;
  return crosses == 0 && lattice.columns >= 5 && count_of(cells, CellClass::round, 0.5) > 1 &&
         (lattice.columns > lattice.rows || count_of(cells, CellClass::o, 0.5) == 0);
}

/// Colour clustering ignores thin shapes, so it reads a calendar, or a board with letters, as an
/// empty rack. The check is skipped once there are enough discs for a win.
bool overlooks_shapes(const Contents& discs, const std::vector<Probabilities>& cells) {
  return stones_in(discs.stones) < 7 &&
         (count_of(cells, CellClass::x) > 0 ||
          count_of(cells, CellClass::other, 0.7) > std::ssize(cells) * 2 / 3);
}

}  // namespace

Reading read_cells(Pyramid& pyramid, const Lattice& lattice, std::optional<bool> gravity) {
  const std::vector<Probabilities> cells = classify_cells(pyramid, lattice);
  bool discs = gravity != false && may_hold_discs(lattice, cells, gravity.has_value());
  Contents contents = discs ? read_discs(pyramid, lattice) : read_marks(lattice, cells);
  if (discs && overlooks_shapes(contents, cells)) {
    discs = false;
    contents = read_marks(lattice, cells);
  }
  if (!discs && contents.doubt.empty()) {
    if (const auto faint = faint_mark(pyramid, lattice, contents)) {
      contents.doubt =
          fmt::format("the mark in cell {} is much paler than the others", to_string(*faint));
      contents.doubtful = {*faint};
    }
  }
  const bool is_rack = is_connect_four_shaped(lattice.columns, lattice.rows) ||
                       (discs && (lattice.columns > lattice.rows || contents.disc_colours[0]));
  return {.lattice = lattice,
          .box = visible_box(lattice, pyramid.size()),
          .gravity = gravity.value_or(is_rack),
          .stones = std::move(contents.stones),
          .confidence = contents.confidence,
          .disc_colours = contents.disc_colours,
          .borders = measure_borders(pyramid, lattice),
          .doubt = std::move(contents.doubt),
          .doubtful = std::move(contents.doubtful)};
}

}  // namespace oxo::vision
