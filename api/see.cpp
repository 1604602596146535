#include "api/convert.hpp"
#include "api/status.hpp"

#ifndef OXO_WITH_VISION

oxo_status oxo_see(const uint8_t*, size_t, const char*, const double*, const char*, oxo_reading*) {
  return oxo::api::report(oxo::ErrorCode::other,
                          "this library was built without stb, so it reads no pictures");
}

#else

#include <oxo/notation.hpp>

#include "vision/lattice.hpp"
#include "vision/turn.hpp"

namespace oxo::api {
namespace {

template <class T>
T need_or(oxo_status status, Result<T> result) {
  if (!result) throw Refusal{status, std::move(result.error())};
  return *std::move(result);
}

vision::Reading read_picture(const vision::Image& image, std::optional<Game> game,
                             const double* corners) {
  if (corners == nullptr) {
    return need_or(OXO_WRONG_SIZE, as_game(image, need_or(OXO_NO_BOARD, read_board(image)), game));
  }
  vision::Quad quad;
  for (int at = 0; at < 4; ++at) quad[at] = {corners[2 * at], corners[2 * at + 1]};
  const Game sized = game.value_or(Game{});
  return guess_board(image, need_or(OXO_INVALID_ARGUMENT, check_corners(image, quad, sized)),
                     sized);
}

oxo_reading reading_to_c(const vision::Reading& seen, Game game, std::optional<Side> turn) {
  oxo_reading reading{.position = to_c(Position(game)), .confidence = seen.confidence};
  reading.position.turn = to_c(turn);
  for (const Cell cell : cells_of(seen.lattice)) {
    reading.position.cells[reading_index(game, cell)] =
        static_cast<std::int8_t>(to_c(seen.stones[game.index(cell)]));
  }
  for (int at = 0; at < 4; ++at) {
    reading.corners[2 * at] = seen.lattice.corners()[at].x;
    reading.corners[2 * at + 1] = seen.lattice.corners()[at].y;
  }
  for (const int side : {0, 1}) {
    if (const auto& colour = seen.disc_colours[side]) {
      copy_text(std::string(vision::colour_name(*colour)), reading.colours[side]);
    }
  }
  return reading;
}

}  // namespace
}  // namespace oxo::api

oxo_status oxo_see(const uint8_t* file, size_t size, const char* game, const double* corners,
                   const char* turn, oxo_reading* reading) {
  using namespace oxo;
  using namespace oxo::api;
  return guarded([&] {
    require(file != nullptr && reading != nullptr, "the file or the reading is a null pointer");
    std::optional<Game> given;
    if (game != nullptr) given = need(parse_game(game));
    const vision::Image image = need_or(OXO_BAD_IMAGE, vision::decode_image({file, size}));
    vision::Reading seen = need_or(OXO_NO_BOARD, beyond_doubt(read_picture(image, given, corners)));
    const Game played = need(game_of(seen, given));
    std::optional<Side> side;
    ReadOptions options;
    if (turn != nullptr) {
      side = need(side_named(turn, seen));
      if (parse_side(turn)) options.turn = side;
      if (!options.turn) options.turn_colour = turn;
    }
    const Result<Position> position = settle_turn(seen, played, options);
    if (position && seen.disc_colours[0]) side = position->turn();
    *reading = reading_to_c(seen, played, side);
    reading->needs_turn = !position && position.error().code == ErrorCode::needs_began;
  });
}

#endif
