#include "service/see.hpp"

#include <cmath>
#include <oxo/notation.hpp>

#include "vision/lattice.hpp"
#include "vision/turn.hpp"

namespace oxo::service {
namespace {

using vision::Box;
using vision::Point;
using vision::Quad;
using vision::Reading;

Json board_json(const Reading& reading) {
  const Box& box = reading.box;
  Json json{{"columns", reading.lattice.columns},
            {"rows", reading.lattice.rows},
            {"gravity", reading.gravity},
            {"board", to_string(reading)},
            {"box", {box.x, box.y, box.width, box.height}},
            {"confidence", std::floor(reading.confidence * 100) / 100}};
  add_place(json, reading);
  return json;
}

Result<Box> parse_box(std::string_view given) {
  const std::vector<double> numbers = pixels_in(given);
  const auto at = [&](int index) { return static_cast<int>(numbers[index]); };
  if (numbers.size() == 4) return Box{at(0), at(1), at(2), at(3)};
  return fail(
      ErrorCode::invalid_argument,
      fmt::format("{} is no box; give the left edge, the top edge, the width and the height "
                  "in pixels, as in 40,600,1000,1000",
                  quote(given)));
}

}  // namespace

void add_place(Json& json, const Reading& reading) {
  for (const Point corner : reading.lattice.corners()) {
    json["corners"].push_back({std::lrint(corner.x), std::lrint(corner.y)});
  }
  for (const Side side : {Side::x, Side::o}) {
    if (const auto& rgb = reading.disc_colours[side == Side::x ? 0 : 1]) {
      const auto [red, green, blue] = *rgb;
      json["colours"][to_string(side)] = {
          {"name", !reading.has_fixed_sides ? vision::colour_name(*rgb)
                   : side == Side::x        ? "black"
                                            : "white"},
          {"rgb", fmt::format("#{:02x}{:02x}{:02x}", red, green, blue)}};
    }
  }
}

Result<Quad> parse_corners(std::string_view given) {
  const std::vector<double> numbers = pixels_in(given);
  const auto at = [&](int index) { return Point{numbers[2 * index], numbers[2 * index + 1]}; };
  if (numbers.size() == 8) return Quad{at(0), at(1), at(2), at(3)};
  return fail(ErrorCode::invalid_argument,
              fmt::format("{} is not four corners; give X,Y of each in pixels, as in "
                          "40,60,900,80,950,700,20,720",
                          quote(given)));
}

std::vector<double> pixels_in(std::string_view text) {
  const std::string plain = normalized(text);
  std::vector<double> numbers;
  for (const std::string_view word : words(plain, ",; \t()[]")) {
    if (!read_number(word, numbers.emplace_back()) || !(std::abs(numbers.back()) < 1e9)) return {};
  }
  return numbers;
}

Option box_option(std::optional<Box>& box) {
  return parsed("--box", "X,Y,W,H", "Where the game's cells lie, in pixels; skips the search", box,
                parse_box);
}

Result<void> Sighting::beyond_doubt() const {
  if (reading.doubt.empty()) return {};
  return fail(ErrorCode::no_board, reading.doubt);
}

Options See::options() {
  return {box_option(box),
          parsed("--corners", "X,Y,...",
                 "The four corners of the game's cells, in pixels; skips the search", corners,
                 parse_corners)};
}

Result<std::optional<Quad>> See::place_in(const vision::Image& image, Game game) const {
  if (!box && !corners) return std::nullopt;
  if (box && corners)
    return fail(ErrorCode::invalid_argument, "give a box or corners, but not both");
  const Result<Quad> place =
      corners ? check_corners(image, *corners, game)
              : check_box(image, *box, game).map([&] { return corners_of(area_of(*box)); });
  if (!place) return fail(ErrorCode::invalid_argument, place.error().message);
  return *place;
}

Result<Sighting> See::run(const vision::Image& image, std::optional<Game> game) const {
  const Game sized = game.value_or(Game{});
  const Result<std::optional<Quad>> place = place_in(image, sized);
  if (!place) return tl::unexpected(place.error());
  if (*place) return Sighting{guess_board(image, **place, sized), sized};
  const Result<Reading> found = guess_board(image, game);
  if (!found) return fail(ErrorCode::no_board, found.error().message);
  return game_of(*found, found->doubt.empty() ? game : std::nullopt).map([&](Game played) {
    return Sighting{*found, played};
  });
}

Json See::json(const Sighting& sighting) {
  const Reading& reading = sighting.reading;
  Json json{{"found", reading.doubt.empty()}};
  if (reading.doubt.empty()) {
    json.update(board_json(reading));
    return json;
  }
  json["reason"] = reading.doubt;
  json["doubtful"] = cells_json(reading.doubtful);
  json["guess"] = board_json(reading);
  return json;
}

}  // namespace oxo::service
