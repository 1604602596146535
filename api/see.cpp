#include "api/see.hpp"

#include "api/convert.hpp"
#include "api/status.hpp"

#ifndef OXO_WITH_VISION

std::string oxo::api::see_answer(const service::Json&, std::string_view) {
  throw Error{"this library was built without stb, so it reads no pictures"};
}

oxo_status oxo_see(const uint8_t*, size_t, const char*, const double*, const char*, oxo_reading*) {
  return oxo::api::guarded([] { oxo::api::see_answer({}, {}); });
}

#else

#include <oxo/notation.hpp>

#include "service/errors.hpp"
#include "service/position.hpp"
#include "service/see.hpp"
#include "service/service.hpp"
#include "vision/lattice.hpp"
#include "vision/turn.hpp"

namespace oxo::api {
namespace {

struct Seen {
  service::Sighting sighting;
  Result<Position> position;
};

// A board that no game leads to is still a reading, but a side that it lacks is a bad argument.
Seen see(const service::See& request, const vision::Image& image, const ReadOptions& options) {
  service::Sighting sighting = need(request.run(image, options.game));
  need(sighting.beyond_doubt());
  Result<Position> position = vision::settle_turn(sighting.reading, sighting.game, options);
  if (!position && position.error().code == ErrorCode::bad_notation) need(position);
  return {std::move(sighting), std::move(position)};
}

oxo_reading reading_to_c(const Seen& seen, bool has_turn) {
  const auto& [drawn, game] = seen.sighting;
  oxo_reading reading{.position = to_c(Position(game)), .confidence = drawn.confidence};
  const bool is_known = seen.position && (has_turn || drawn.disc_colours[0]);
  reading.position.turn = is_known ? to_c(seen.position->turn()) : 0;
  reading.needs_turn = !seen.position && seen.position.error().code == ErrorCode::needs_began;
  for (const Cell cell : cells_of(drawn.lattice)) {
    reading.position.cells[reading_index(game, cell)] =
        static_cast<std::int8_t>(to_c(drawn.stones[game.index(cell)]));
  }
  for (int at = 0; at < 4; ++at) {
    reading.corners[2 * at] = drawn.lattice.corners()[at].x;
    reading.corners[2 * at + 1] = drawn.lattice.corners()[at].y;
  }
  for (const int side : {0, 1}) {
    if (const auto& colour = drawn.disc_colours[side]) {
      copy_text(std::string(vision::colour_name(*colour)), reading.colours[side]);
    }
  }
  return reading;
}

}  // namespace

vision::Image picture_in(std::span<const std::uint8_t> bytes, int width, int height) {
  Result<vision::Image> image = width == 0 && height == 0
                                    ? vision::decode_image(bytes)
                                    : vision::image_of_pixels(bytes, width, height);
  if (!image) throw Error{image.error().message, ErrorCode::bad_image};
  return *std::move(image);
}

std::string see_answer(const service::Json& question, std::string_view bytes) {
  service::See request;
  ReadOptions options;
  int width = 0;
  int height = 0;
  need(
      service::set_options(question, {service::number("--width", "N", "", width, 0, INT32_MAX),
                                      service::number("--height", "N", "", height, 0, INT32_MAX)}));
  need(service::set_options(question, request.options()));
  need(service::set_options(question, service::reading_options(options)));
  const auto [sighting, position] =
      see(request,
          picture_in({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}, width,
                     height),
          options);
  service::Json json = service::See::json(sighting);
  json["game"] = to_string(sighting.game);
  if (position) json["turn"] = to_string(position->turn());
  if (!position) json["refusal"] = error_json(position.error(), service::FrontEnd::python);
  return service::to_line(json);
}

}  // namespace oxo::api

oxo_status oxo_see(const uint8_t* file, size_t size, const char* game, const double* corners,
                   const char* turn, oxo_reading* reading) {
  using namespace oxo;
  using namespace oxo::api;
  return guarded([&] {
    require(file != nullptr && reading != nullptr, "the file or the reading is a null pointer");
    service::See request;
    if (corners != nullptr) request.corners.emplace();
    for (int at = 0; corners != nullptr && at < 4; ++at) {
      (*request.corners)[at] = {corners[2 * at], corners[2 * at + 1]};
    }
    ReadOptions options;
    if (game != nullptr) options.game = need(parse_game(game));
    if (turn != nullptr) need(service::set_turn(options, turn));
    const Seen seen = see(request, picture_in({file, size}, 0, 0), options);
    if (turn != nullptr && !seen.position) need(seen.position);
    *reading = reading_to_c(seen, turn != nullptr);
  });
}

#endif
