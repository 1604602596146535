#include "cli/io/screenshot.hpp"

#include "cli/io/files.hpp"
#include "cli/io/image_position.hpp"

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

/// With equal numbers of discs, nothing on the screen says which colour began.
bool is_turn_unknown(const vision::Reading& reading, const Position& position) {
  return reading.disc_colours[0] && position.stones() % 2 == 0 && !position.is_over();
}

}  // namespace

std::vector<int> pixels_in(std::string_view text) {
  const std::string plain = normalized(text);
  std::vector<int> numbers;
  for (const std::string_view word : words(plain, ", \t()[]")) {
    const auto number = parse_number(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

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
                                 std::optional<Game> game) {
  if (box) {
    need(vision::check_box(image, *box, game.value_or(Game{})));
    return vision::read_box(image, *box, game.value_or(Game{}));
  }
  auto reading = vision::read_board(image);
  if (!reading) {
    return fail(
        reading.error().message +
        "; if a board is there, say where with `oxo see --box X,Y,W,H --game COLUMNS,ROWS,K`");
  }
  if (need(vision::game_of(*reading, game)).gravity() && !reading->gravity) {
    return vision::read_box(image, reading->box, *game);
  }
  return reading;
}

Result<Position> position_in_image(const Path& path, std::optional<Game> game,
                                   std::optional<Side> turn) {
  const auto reading = need(about_file(path, board_in(read_image(path), {}, game)), Status::failed);
  auto position = Position::from_board(need(vision::game_of(reading, game)), reading.stones, turn);
  if (!position) {
    return fail(fmt::format("{} shows {}: {}", path.string(), to_string(reading),
                            position.error().message));
  }
  if (!turn && is_turn_unknown(reading, *position)) {
    return fail(
        fmt::format("{} shows as many discs of each colour, so say who moves: `--turn x` for "
                    "the colour of the bottom row's leftmost disc, or `--turn o`",
                    path.string()));
  }
  return position;
}

}  // namespace oxo::cli
