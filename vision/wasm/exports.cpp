// The reader as a WebAssembly module, for the page. The caller writes RGBA to `pixels`, and calls
// `find` or `read_within`. They return the JSON of `oxo see`, with the game and each cell's place,
// and a zero byte at the end.
#include <oxo/notation.hpp>

#include "vision/json.hpp"

namespace {

using namespace oxo;
using namespace oxo::vision;

Size size;
std::vector<std::uint8_t> rgba;

Image picture() { return {size.width, size.height, flattened(rgba)}; }

const char* output(const Result<Reading>& reading) {
  static std::string text;
  nlohmann::ordered_json json = reading_json(reading);
  if (reading) {
    const Lattice& lattice = reading->lattice;
    json["game"] = to_string(*game_of(*reading, std::nullopt));
    for (int row = lattice.rows - 1; row >= 0; --row) {
      for (int column = 0; column < lattice.columns; ++column) {
        auto& cell = json["cells"].emplace_back();
        cell["name"] = to_string(Cell{column, row});
        for (const Point corner : lattice.corners_of({column, row})) {
          cell["corners"].push_back({corner.x, corner.y});
        }
      }
    }
  }
  text = json.dump();
  return text.c_str();
}

}  // namespace

extern "C" {

[[clang::export_name("pixels")]] std::uint8_t* oxo_pixels(int width, int height) {
  size = {width, height};
  rgba.resize(std::size_t{4} * size.area());
  return rgba.data();
}

[[clang::export_name("find")]] const char* oxo_find() { return output(guess_board(picture())); }

[[clang::export_name("read_within")]] const char* oxo_read_within(int columns, int rows,
                                                                  int gravity, double x0, double y0,
                                                                  double x1, double y1, double x2,
                                                                  double y2, double x3, double y3) {
  const Image image = picture();
  return output(Game::create(columns, rows, 3, gravity != 0).and_then([&](Game game) {
    return check_corners(image, {{{x0, y0}, {x1, y1}, {x2, y2}, {x3, y3}}}, game)
        .map([&](const Quad& corners) { return guess_board(image, corners, game); });
  }));
}

}  // extern "C"
