#include "cli/io/screenshot.hpp"

#include "cli/io/files.hpp"
#include "vision/lattice.hpp"
#include "vision/turn.hpp"

namespace oxo::cli {
namespace {

Result<vision::Box> parse_box(std::string_view given) {
  const std::vector<int> numbers = pixels_in(given);
  if (numbers.size() != 4) {
    return fail(
        fmt::format("{} is no box; give the left edge, the top edge, the width and the height "
                    "in whole pixels, as in 40,600,1000,1000",
                    quote(given)));
  }
  return vision::Box{numbers[0], numbers[1], numbers[2], numbers[3]};
}

vision::Quad quad_of(const Corners& numbers) {
  vision::Quad quad;
  for (int at = 0; at < 4; ++at) quad[at] = {1.0 * numbers[2 * at], 1.0 * numbers[2 * at + 1]};
  return quad;
}

}  // namespace

Option box_option(std::optional<vision::Box>& box) {
  return parsed("--box", "X,Y,W,H", "Where the cells of --game lie, in pixels; skips the search",
                box, parse_box);
}

vision::Image read_image(const Path& path) {
  constexpr std::size_t max_mib = 512;  // The largest image, at 16 bits and not compressed.
  const std::vector<std::byte> bytes = read_file(path, max_mib);
  return need(about_file(
      path,
      vision::decode_image({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()})));
}

Result<vision::Reading> board_in(const vision::Image& image, std::optional<vision::Box> box,
                                 const Corners& corners, std::optional<Game> game) {
  if (box && !corners.empty())
    throw Failure{Status::bad_input, "give only one of --box and --corners"};
  const Game sized = game.value_or(Game{});
  if (box) {
    need(vision::check_box(image, *box, sized));
    return vision::guess_board(image, corners_of(area_of(*box)), sized);
  }
  if (!corners.empty()) {
    return vision::guess_board(image, need(check_corners(image, quad_of(corners), sized)), sized);
  }
  constexpr const char* hint =
      "; if a board is there, say where with `oxo see --box X,Y,W,H --game COLUMNS,ROWS,K`, or "
      "with --corners if it is at an angle";
  auto reading = vision::guess_board(image);
  if (!reading) return fail(reading.error().message + hint);
  if (reading->doubt.empty()) return need(as_game(image, *reading, game));
  reading->doubt += hint;
  return reading;
}

Result<Position> position_in_image(const Path& path, const Corners& corners,
                                   const ReadOptions& options) {
  const auto found =
      board_in(read_image(path), {}, corners, options.game).and_then(vision::beyond_doubt);
  auto reading = need(about_file(path, found), Status::failed);
  const std::string shown = to_string(reading);
  const Game game = need(vision::game_of(reading, options.game));
  return vision::settle_turn(reading, game, options).map_error([&](Error error) {
    error.message = fmt::format("{} shows {}: {}", path.string(), shown, error.message);
    return error;
  });
}

}  // namespace oxo::cli
