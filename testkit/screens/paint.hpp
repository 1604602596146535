// Shapes are cut into a stencil, and a stencil is painted onto the canvas with an ink.
#pragma once

#include <opencv2/core.hpp>
#include <string>
#include <vector>

#include "testkit/screens/colours.hpp"
#include "testkit/screens/rng.hpp"

namespace oxo::screens {

using Canvas = cv::Mat3b;
using Point = cv::Point2d;
using Area = cv::Rect2d;
using Path = std::vector<Point>;

[[nodiscard]] Point centre_of(const Area& area);
[[nodiscard]] Area area_around(Point centre, double width, double height);
[[nodiscard]] Area grown(const Area& area, double margin);

// `rounding` is the corners' radius as a share of the shorter side: 0.5 gives a circle or a pill.
[[nodiscard]] Path rounded_box(const Area& area, double rounding);
// Part of the ellipse that fills `area`, in turns from its rightmost point.
[[nodiscard]] Path arc(const Area& area, double from = 0, double to = 1);
[[nodiscard]] Path segment(Point from, Point to);
// The path as a hand would draw it, straying by about `reach` pixels.
[[nodiscard]] Path wobbled(Path path, double reach, Rng& rng);
// Smooth noise from -1 to 1, with blotches of about the given size.
[[nodiscard]] cv::Mat1f noise(cv::Size size, cv::Size2d blotch, Rng& rng);

struct Ink {
  Colour colour;
  double opacity = 1;
  double glow = 0;     // The reach of a neon halo, in pixels.
  double shadow = 0;   // The offset of a drop shadow, in pixels.
  double outline = 0;  // The width of an outline, in pixels.
  Colour outline_colour;
  double grain = 0;   // How patchy it is, like chalk, from 0 to 1.
  double sheen = 0;   // How much lighter it is at the top, from 0 to 1.
  double taper = 0;   // How much a stroke thins towards its ends, like a brush's, from 0 to 1.
  double depth = 0;   // How far a solid shape stands out, in pixels.
  double hollow = 0;  // If only the shape's outline is drawn, its width in pixels.
};

class Stencil {
 public:
  // Whatever is cut outside `area` or the canvas is lost. `ink` adds the room that it needs.
  Stencil(const Canvas& canvas, const Area& area, const Ink& ink);

  Stencil& fill(const Path& outline);
  Stencil& erase(const Path& outline);
  Stencil& stroke(const Path& path, double width);
  // Centres the text in `area`, as large as fits. `weight` is the stroke's share of the height.
  Stencil& write(const std::string& text, const Area& area, int font, double weight);
  void paint();

 private:
  [[nodiscard]] std::vector<cv::Point> fixed_point(const Path& path) const;
  void lay(const cv::Mat1b& mask, const Colour& colour, double opacity, double sheen = 0);

  Ink ink_;
  cv::Rect place_;
  Canvas target_;
  cv::Mat1b mask_;
};

void paint_box(const Canvas& canvas, const Area& area, double rounding, const Ink& ink);
void paint_frame(const Canvas& canvas, const Area& area, double rounding, double width,
                 const Ink& ink);
void paint_stroke(const Canvas& canvas, const Path& path, double width, const Ink& ink);

}  // namespace oxo::screens
