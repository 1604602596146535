#pragma once

#include <cmath>

#include "vision/imgproc/geometry.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

/// A cell counted from the top left, as images are. It may lie outside the board.
inline Area area_at(const Lattice& lattice, int column, int row) {
  return {lattice.left + column * lattice.cell_width, lattice.top + row * lattice.cell_height,
          lattice.cell_width, lattice.cell_height};
}

inline Area area_of(const Lattice& lattice) {
  return spanning(area_at(lattice, 0, 0), area_at(lattice, lattice.columns - 1, lattice.rows - 1));
}

inline Area area_of(const Lattice& lattice, Cell cell) {
  return area_at(lattice, cell.column, lattice.rows - 1 - cell.row);
}

inline Box box_from(const Area& area) {
  const auto whole = [](double pixels) { return static_cast<int>(std::lrint(pixels)); };
  const Point end = area.bottom_right();
  return {whole(area.x), whole(area.y), whole(end.x) - whole(area.x), whole(end.y) - whole(area.y)};
}

/// The part of a lattice that lies within an image.
inline Box visible_box(const Lattice& lattice, Size image) {
  return box_from(intersection(area_of(lattice), area_of(image)));
}

/// Every cell, in Game::index order.
inline std::vector<Cell> cells_of(const Lattice& lattice) {
  std::vector<Cell> cells;
  for (int row = 0; row < lattice.rows; ++row) {
    for (int column = 0; column < lattice.columns; ++column) cells.push_back({column, row});
  }
  return cells;
}

inline bool is_connect_four_shaped(int columns, int rows) { return columns == 7 && rows == 6; }

inline bool is_usual_shape(int columns, int rows) {
  return is_connect_four_shaped(columns, rows) || (columns == rows && columns <= 6);
}

}  // namespace oxo::vision
