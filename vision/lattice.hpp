#pragma once

#include <algorithm>
#include <cmath>

#include "vision/imgproc/geometry.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

/// Takes the unit square to a cell counted from the top left. It may lie outside the board.
inline Homography window_at(const Lattice& lattice, int column, int row) {
  const bool is_inside = column >= 0 && column < lattice.columns && row >= 0 && row < lattice.rows;
  return is_inside && !lattice.vertices.empty()
             ? between(unit_square, lattice.corners_of({column, lattice.rows - 1 - row}))
             : lattice.plane * onto({1.0 * column, 1.0 * row, 1, 1});
}

inline Homography window_of(const Lattice& lattice, Cell cell) {
  return window_at(lattice, cell.column, lattice.rows - 1 - cell.row);
}

/// The middle of a window, or with a `scale` above 1 more than the window.
inline Homography zoomed(const Homography& window, double scale) {
  return window * onto(zoomed(unit_square, scale));
}

inline Size size_of(const Lattice& lattice) { return {lattice.columns, lattice.rows}; }

inline Area area_of(const Lattice& lattice) { return bounds_of(lattice.corners()); }

inline Area area_of(Box box) {
  return {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height};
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

inline bool is_gomoku_shaped(int columns, int rows) { return columns == rows && columns >= 9; }

/// X's stones less O's.
inline int lead_of(Stones stones) {
  return static_cast<int>(std::ranges::count(stones, Side::x) -
                          std::ranges::count(stones, Side::o));
}

inline int stones_in(Stones stones) {
  return static_cast<int>(std::ssize(stones) - std::ranges::count(stones, std::optional<Side>()));
}

}  // namespace oxo::vision
