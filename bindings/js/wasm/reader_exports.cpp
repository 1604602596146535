// The reader as a WebAssembly module, for the page. The caller writes RGBA to `pixels`, and calls
// `find`, `read_within` or `follow`. They return the JSON of `oxo see` or `oxo follow`, with each
// cell's place, and a zero byte at the end.
#include <oxo/notation.hpp>

#include "service/follow.hpp"

namespace {

using namespace oxo;
using namespace oxo::vision;

Size size;
std::vector<std::uint8_t> rgba;

Image picture() { return {size.width, size.height, flattened(rgba)}; }

/// The game, whether its sides are more than colours, and each cell's place.
void add_layout(service::Json& json, const Reading& reading) {
  const Lattice& lattice = reading.lattice;
  json["game"] = to_string(*game_of(reading, std::nullopt));
  json["has_fixed_sides"] = reading.has_fixed_sides;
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

const char* output(const Result<service::Json>& json) {
  static std::string text;
  text = (json ? *json : service::Json{{"found", false}, {"reason", json.error().message}}).dump();
  return text.c_str();
}

service::Json json_of(const service::Sighting& sighting) {
  service::Json json = service::See::json(sighting);
  add_layout(json, sighting.reading);
  return json;
}

}  // namespace

extern "C" {

[[clang::export_name("pixels")]] std::uint8_t* oxo_pixels(int width, int height) {
  size = {width, height};
  rgba.resize(std::size_t{4} * size.area());
  return rgba.data();
}

[[clang::export_name("find")]] const char* oxo_find() {
  return output(service::See().run(picture(), {}).map(json_of));
}

[[clang::export_name("read_within")]] const char* oxo_read_within(int columns, int rows,
                                                                  int gravity, double x0, double y0,
                                                                  double x1, double y1, double x2,
                                                                  double y2, double x3, double y3) {
  const service::See request{.corners = Quad{{{x0, y0}, {x1, y1}, {x2, y2}, {x3, y3}}}};
  return output(Game::create(columns, rows, 3, gravity != 0).and_then([&](Game game) {
    return request.run(picture(), game).map(json_of);
  }));
}

[[clang::export_name("follow")]] const char* oxo_follow() {
  static service::Follow game({}, {});
  return output(game.see(picture()).map([](service::Json json) {
    if (json["found"].get<bool>()) json["reading"] = json_of({game.reading()});
    return json;
  }));
}

}  // extern "C"
