#include "vision/reading.hpp"

#include <fmt/core.h>

#include <oxo/notation.hpp>

#include "vision/cells/cells.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {

Box Lattice::box_of(Cell cell) const { return box_from(area_of(*this, cell)); }

Result<void> check_box(const Image& image, Box box, Game game) {
  constexpr int least_pitch = 8;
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
  Pyramid pyramid(image);
  const Lattice lattice{game.columns(),
                        game.rows(),
                        static_cast<double>(box.x),
                        static_cast<double>(box.y),
                        static_cast<double>(box.width) / game.columns(),
                        static_cast<double>(box.height) / game.rows()};
  auto reading = read_cells(pyramid, lattice, game.gravity());
  if (!reading) return fail("in doubt about the board in the box: " + reading.error().message);
  reading->detected = false;
  return reading;
}

Result<Game> game_of(const Reading& reading, std::optional<Game> given) {
  const int columns = reading.lattice.columns;
  const int rows = reading.lattice.rows;
  if (!given) {
    return Game::create(columns, rows, std::max(columns, rows) == 3 ? 3 : 4, reading.gravity);
  }
  if (given->columns() == columns && given->rows() == rows) return *given;
  return fail(
      fmt::format("the board has {} columns and {} rows, which the game {} has not; correct "
                  "--game or leave it out",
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
