// The reader as a WebAssembly module, for the page. The caller writes RGBA to `pixels`, and calls
// `find` or `read_within`. They return the JSON of `oxo see`, with the game and each cell's place,
// and a zero byte at the end.
#include <oxo/notation.hpp>

#include "service/see.hpp"

namespace {

using namespace oxo;
using namespace oxo::vision;

Size size;
std::vector<std::uint8_t> rgba;

Image picture() { return {size.width, size.height, flattened(rgba)}; }

const char* output(const Result<service::Sighting>& sighting) {
  static std::string text;
  service::Json json{{"found", false}};
  if (!sighting) json["reason"] = sighting.error().message;
  if (sighting) {
    const Lattice& lattice = sighting->reading.lattice;
    json = service::See::json(*sighting);
    json["game"] = to_string(*game_of(sighting->reading, std::nullopt));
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

[[clang::export_name("find")]] const char* oxo_find() {
  return output(service::See().run(picture(), {}));
}

[[clang::export_name("read_within")]] const char* oxo_read_within(int columns, int rows,
                                                                  int gravity, double x0, double y0,
                                                                  double x1, double y1, double x2,
                                                                  double y2, double x3, double y3) {
  const service::See request{.corners = Quad{{{x0, y0}, {x1, y1}, {x2, y2}, {x3, y3}}}};
  return output(Game::create(columns, rows, 3, gravity != 0).and_then([&](Game game) {
    return request.run(picture(), game);
  }));
}

}  // extern "C"
