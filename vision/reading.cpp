#include "vision/reading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "vision/lattice.hpp"

namespace oxo::vision {

namespace {

constexpr int least_pitch = 8;

}  // namespace

Point Lattice::vertex(int column, int row) const {
  return vertices.empty() ? plane(Point{1.0 * column, 1.0 * row})
                          : vertices[row * (columns + 1) + column];
}

Quad Lattice::corners() const {
  return {vertex(0, 0), vertex(columns, 0), vertex(columns, rows), vertex(0, rows)};
}

Quad Lattice::corners_of(Cell cell) const {
  const int x = cell.column;
  const int y = rows - 1 - cell.row;
  return {vertex(x, y), vertex(x + 1, y), vertex(x + 1, y + 1), vertex(x, y + 1)};
}

Box Lattice::box_of(Cell cell) const { return box_from(bounds_of(corners_of(cell))); }

Result<void> check_box(const Image& image, Box box, Game game) {
  if (box.x < 0 || box.y < 0 || box.width > image.width - box.x ||
      box.height > image.height - box.y) {
    return fail(fmt::format("the box {} leaves the image, which has {}x{} pixels", to_string(box),
                            image.width, image.height));
  }
  if (box.width < least_pitch * game.columns() || box.height < least_pitch * game.rows()) {
    return fail(
        fmt::format("a box of {}x{} pixels is too small for {}x{} cells; each needs {} a side",
                    box.width, box.height, game.columns(), game.rows(), least_pitch));
  }
  return {};
}

Result<Reading> read_box(const Image& image, Box box, Game game) {
  if (auto fits = check_box(image, box, game); !fits) return fail(fits.error().message);
  return beyond_doubt(guess_board(image, corners_of(area_of(box)), game));
}

Result<Quad> check_corners(const Image& image, Quad corners, Game game) {
  const Area near = zoomed(area_of(Size{image.width, image.height}), 1.5);
  if (!std::ranges::all_of(corners, [&](Point corner) { return near.contains(corner); })) {
    return fail(fmt::format("a corner lies far outside the image, which has {}x{} pixels",
                            image.width, image.height));
  }
  const Point centre = (corners[0] + corners[1] + corners[2] + corners[3]) * 0.25;
  std::ranges::sort(corners, {},
                    [&](Point p) { return std::atan2(p.y - centre.y, p.x - centre.x); });
  // The top is the side that, with the bottom, runs most nearly to the right.
  const auto rightness = [&](int at) {
    const Point run =
        corners[(at + 1) % 4] - corners[at] + corners[(at + 2) % 4] - corners[(at + 3) % 4];
    return run.x / (length_of(run) + 1);
  };
  std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2, 3}, {}, rightness));
  if (!is_convex(corners))
    return fail("one corner lies between the other three; give the board's four");
  for (int at = 0; at < 4; ++at) {
    const Point side = corners[(at + 1) % 4] - corners[at];
    if (length_of(side) >= least_pitch * (at % 2 == 0 ? game.columns() : game.rows())) continue;
    return fail(
        fmt::format("the corners are too close for {}x{} cells; each needs {} pixels a side",
                    game.columns(), game.rows(), least_pitch));
  }
  return corners;
}

Result<Reading> read_board(const Image& image) { return guess_board(image).and_then(beyond_doubt); }

Result<Reading> beyond_doubt(Reading reading) {
  if (!reading.doubt.empty()) return fail(std::move(reading.doubt));
  return reading;
}

Result<Game> game_of(const Reading& reading, std::optional<Game> given) {
  const int columns = reading.lattice.columns;
  const int rows = reading.lattice.rows;
  if (!given) {
    const bool is_gomoku = is_gomoku_shaped(columns, rows) && !reading.gravity;
    return Game::create(columns, rows,
                        std::max(columns, rows) == 3 ? 3
                        : is_gomoku                  ? 5
                                                     : 4,
                        reading.gravity);
  }
  if (given->columns() == columns && given->rows() == rows) return *given;
  return fail(ErrorCode::wrong_size,
              fmt::format("the board has {} columns and {} rows, which the game {} has not",
                          columns, rows, to_string(*given)));
}

std::string to_string(Box box) {
  return fmt::format("{},{},{},{}", box.x, box.y, box.width, box.height);
}

std::string to_string(const Reading& reading) {
  const int columns = reading.lattice.columns;
  std::string text;
  for (int row = reading.lattice.rows - 1; row >= 0; --row) {
    for (const auto& stone : std::span(reading.stones).subspan(row * columns, columns)) {
      text += stone ? to_string(*stone) : ".";
    }
    if (row > 0) text += '/';
  }
  return text;
}

}  // namespace oxo::vision
