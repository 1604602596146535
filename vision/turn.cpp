#include "vision/turn.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <oxo/internal/turn.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "vision/cells/cells.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

struct Named {
  std::string_view name;
  double place;  ///< Its hue in degrees, or for a grey its lightness.
  bool is_grey = false;
};

constexpr std::array<Named, 10> named_colours{{{"red", 2},
                                               {"orange", 30},
                                               {"yellow", 48},
                                               {"green", 125},
                                               {"blue", 210},
                                               {"purple", 280},
                                               {"pink", 325},
                                               {"black", 45, true},
                                               {"grey", 125, true},
                                               {"white", 205, true}}};

/// In degrees of hue, or their like for a grey. A grey is far from every hue.
double unlikeness(const Named& named, Rgb colour) {
  const auto [low, high] = std::ranges::minmax(colour);
  const bool is_grey = high - low < 12 + high / 6;
  if (is_grey != named.is_grey) return 180;
  if (is_grey) return std::abs((low + high) / 2.0 - named.place) / 3;
  const auto [red, green, blue] = colour;
  const double hue = std::atan2(std::numbers::sqrt3 * (green - blue), 2 * red - green - blue);
  return std::abs(std::remainder(hue * 180 / std::numbers::pi - named.place, 360));
}

}  // namespace

std::string_view colour_name(Rgb colour) {
  return std::ranges::min(named_colours, {},
                          [&](const Named& named) { return unlikeness(named, colour); })
      .name;
}

Result<Side> side_named(std::string_view name, const Reading& reading) {
  if (const auto side = parse_side(name)) return side;
  const Result<std::string> known = parse_side_name(name);
  if (!known) return tl::unexpected(known.error());
  const std::string& plain = *known;
  const auto named = std::ranges::find(named_colours, plain, &Named::name);
  const auto& [x, o] = reading.disc_colours;
  const bool is_gomoku =
      !reading.gravity && is_gomoku_shaped(reading.lattice.columns, reading.lattice.rows);
  if (is_gomoku && reading.has_fixed_sides && (plain == "black" || plain == "white"))
    return plain == "black" ? Side::x : Side::o;
  if (!x && reading.gravity && stones_in(reading.stones) == 0) return Side::x;
  if (!x) return fail(ErrorCode::bad_notation, "the board has marks and no discs; give x or o");
  // Light shifts a hue, so red may look orange. The name must still suit one side clearly better.
  constexpr double near = 35;
  const auto miss = [&](Rgb colour) {
    return colour_name(colour) == plain ? 0 : unlikeness(*named, colour);
  };
  if (!o) return miss(*x) < near ? Side::x : Side::o;
  const double of_x = miss(*x);
  const double of_o = miss(*o);
  if (std::min(of_x, of_o) < near && std::abs(of_x - of_o) > 8)
    return of_x < of_o ? Side::x : Side::o;
  return fail(ErrorCode::bad_notation,
              fmt::format("{} is not clearly one side: x looks {} and o looks {}; give x or o",
                          quote(name), colour_name(*x), colour_name(*o)));
}

Result<Position> settle_turn(Reading& reading, Game game, const ReadOptions& options) {
  TurnClues clues{.turn = options.turn};
  for (const auto& [name, side] :
       {std::pair{&options.turn_colour, &clues.turn}, {&options.began, &clues.began}}) {
    if (name->empty()) continue;
    const Result<Side> named = side_named(*name, reading);
    if (!named) return tl::unexpected(named.error());
    *side = *named;
  }
  const auto& [x, o] = reading.disc_colours;
  if (x && o && !reading.has_fixed_sides) {
    clues.colours = {std::string(colour_name(*x)), std::string(colour_name(*o))};
    if (colour_name(*x) == colour_name(*o)) clues.colours = {"x", "o"};
  }
  Result<Position> position = position_with_turn(game, reading.stones, clues);
  const bool has_letters = reading.has_fixed_sides || options.turn || parse_side(options.began);
  if (!position || has_letters || beginner(*position) == Side::x) return position;
  swap_sides(reading);
  return Position::from_board(game, reading.stones, opponent(position->turn()));
}

}  // namespace oxo::vision
