#pragma once

#include <algorithm>
#include <numbers>
#include <string>
#include <string_view>

#include "testkit/screens/screens.hpp"
#include "vision/imgproc/resample.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {

inline constexpr std::string_view midgame = "xo./.x./..o";
inline constexpr std::string_view rack = "......./......./......./...o.../..xx.../.oxox..";

/// A tidy phone screen with the board `rows`, which holds discs if it is wider than high.
inline screens::Scene scene_of(std::string_view rows, std::uint64_t theme) {
  screens::Board board{.columns = static_cast<int>(rows.find('/')), .cells = std::string(rows)};
  board.rows = 1 + static_cast<int>(std::erase(board.cells, '/'));
  board.gravity = board.columns > board.rows;
  return {.theme = theme, .width = 360, .height = 640, .board = board};
}

inline Image image_of(screens::Picture picture) {
  return {picture.width, picture.height, std::move(picture.rgb)};
}

inline Image image_of(const screens::Scene& scene) {
  return image_of(screens::draw(scene).picture);
}

/// Turned about its centre, in a square that holds all of it.
inline Image turned(const Image& image, double degrees) {
  const double side = std::floor(std::hypot(image.width, image.height));
  const double cos = side * std::cos(degrees * std::numbers::pi / 180);
  const double sin = side * std::sin(degrees * std::numbers::pi / 180);
  const Homography turn{{cos, -sin, image.width / 2.0, sin, cos, image.height / 2.0, 0, 0, 1}};
  return warp_bilinear(image, turn * onto({-0.5, -0.5, 1, 1}),
                       {static_cast<int>(side), static_cast<int>(side)});
}

inline void paint_grey(Image& image, const Area& area) {
  const Box box = box_from(intersection(area, area_of(Size{image.width, image.height})));
  for (int y = box.y; y < box.y + box.height; ++y)
    std::fill_n(image.at(box.x, y), 3 * box.width, 128);
}

/// The board, or the reason why there is none.
inline std::string text_of(const Result<Reading>& reading) {
  return reading ? to_string(*reading) : reading.error().message;
}

}  // namespace oxo::vision
