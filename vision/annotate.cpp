#include <stb_easy_font.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

void fill_box(Image& image, Box box, Rgb colour) {
  for (int y = std::max(0, box.y); y < std::min(image.height, box.y + box.height); ++y) {
    for (int x = std::max(0, box.x); x < std::min(image.width, box.x + box.width); ++x) {
      std::ranges::copy(colour, image.at(x, y));
    }
  }
}

void draw_outline(Image& image, const Quad& corners, Rgb colour) {
  const int weight = 1 + static_cast<int>(bounds_of(corners).width / 80);
  for (int side = 0; side < 4; ++side) {
    const Point run = corners[(side + 1) % 4] - corners[side];
    const int steps = 1 + static_cast<int>(length_of(run));
    for (int step = 0; step < steps; ++step) {
      const Point dot = corners[side] + run * (1.0 * step / steps);
      fill_box(image, box_from(area_around(dot, Point{1, 1} * weight)), colour);
    }
  }
}

/// A tag in the cell's corner, so that the mark stays visible beside what was made of it.
void draw_tag(Image& image, Box cell, std::string text, Rgb colour) {
  constexpr int line_height = 11;
  const int scale = std::max(1, std::min(cell.width, cell.height) / 60);
  fill_box(image,
           {cell.x, cell.y, (stb_easy_font_width(text.data()) + 3) * scale, line_height * scale},
           colour);
  // The font gives each stroke as a rectangle's corners, clockwise from the top left.
  struct Corner {
    float x, y, depth, colour;
  };
  std::array<std::array<Corner, 4>, 128> strokes;
  const int count = stb_easy_font_print(2, 2, text.data(), nullptr, &strokes, sizeof strokes);
  for (const auto& corners : std::span(strokes).first(count)) {
    const Box box = box_from(
        Area{corners[0].x, corners[0].y, corners[2].x - corners[0].x, corners[2].y - corners[0].y} *
        scale);
    fill_box(image, {cell.x + box.x, cell.y + box.y, box.width, box.height}, {255, 255, 255});
  }
}

}  // namespace

Image annotated(Image image, const Reading& reading) {
  constexpr Rgb green{0, 150, 70};
  constexpr Rgb red{200, 30, 40};
  constexpr Rgb blue{20, 90, 210};
  auto stone = reading.stones.begin();
  for (const Cell cell : cells_of(reading.lattice)) {
    const Quad corners = reading.lattice.corners_of(cell);
    const Area bounds = bounds_of(corners);
    const Box box = box_from({corners[0].x, corners[0].y, bounds.width, bounds.height});
    draw_outline(image, corners, green);
    if (const std::optional<Side> side = *stone++) {
      draw_tag(image, box, to_string(cell) + " " + to_string(*side), side == Side::x ? red : blue);
    } else {
      draw_tag(image, box, to_string(cell), green);
    }
  }
  return image;
}

}  // namespace oxo::vision
