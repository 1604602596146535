#include <algorithm>

#include "testkit/screens/parts.hpp"

namespace oxo::screens {
namespace {

// Cuts one X or O into a stencil.
class Pen {
 public:
  Pen(Stencil& stencil, const Area& area, const MarkStyle& style, Rng rng)
      : stencil_(stencil),
        area_(area),
        style_(style),
        width_(std::max(1.0, style.weight * area.width)),
        rng_(rng),
        tilt_(rng_.within(style.tilt)) {}

  void cross(bool half_drawn) {
    arm(area_.tl(), area_.br(), width_);
    if (half_drawn) return;
    const double thin = style_.lettering == Lettering::print ? style_.hairline : 1;
    arm({area_.br().x, area_.y}, {area_.x, area_.br().y}, width_ * thin);
  }

  void nought(bool half_drawn) {
    const double start = rng_.between(0, 1);
    if (half_drawn) {
      stencil_.stroke(arc(grown(area_, -width_ / 2), start, start + 0.45), width_);
    } else if (style_.solid_o) {
      stencil_.fill(arc(area_));
    } else if (style_.wobble > 0) {
      const double turns = rng_.between(0.88, 1.2);
      stencil_.stroke(styled(arc(grown(area_, -width_ / 2), start, start + turns)), width_);
    } else {
      ring();
    }
    if (style_.slashed_o && !half_drawn) {
      const Point reach{area_.width * 0.25, -area_.height * 0.25};
      stencil_.stroke({centre_of(area_) - reach, centre_of(area_) + reach}, width_ * 0.6);
    }
  }

 private:
  Path styled(Path path) {
    for (Point& point : path) {
      const Point out = point - centre_of(area_);
      point += Point{-out.y * (style_.slant + tilt_), out.x * tilt_};
    }
    return wobbled(path, style_.wobble * area_.height, rng_);
  }

  void ring() {
    const bool printed = style_.lettering == Lettering::print;
    const double side = style_.lettering == Lettering::petals ? area_.width / 3 : width_;
    const double top = printed ? side * style_.hairline : side;
    const Area hole = area_around(centre_of(area_), std::max(2.5, area_.width - 2 * side + 1),
                                  std::max(2.5, area_.height - 2 * top + 1));
    if (printed && !style_.serifs && style_.hairline < 0.7) {  // The squarish O of display fonts.
      const double rounding = style_.hairline / 2 + 0.1;
      stencil_.fill(styled(rounded_box(area_, rounding)))
          .erase(styled(rounded_box(hole, rounding)));
    } else {
      stencil_.fill(styled(arc(area_))).erase(styled(arc(hole)));
    }
  }

  void arm(Point from, Point to, double width) {
    const Point along = (to - from) / cv::norm(to - from) * width / 2;
    const Point across{-along.y, along.x};
    const Point level{std::copysign(width * 1.2, along.x), 0};
    const Point middle = (from + to) / 2;
    switch (style_.lettering) {
      case Lettering::bars:
        stencil_.fill(styled({from + along + across, to - along + across, to - along - across,
                              from + along - across}));
        break;
      case Lettering::print:
        stencil_.fill(styled({from, from + level, to, to - level}));
        if (!style_.serifs) break;
        for (const Point foot : {from + level / 2, to - level / 2}) {
          const Point reach{area_.width * 0.1 + width / 2, 0};
          stencil_.stroke(styled({foot - reach, foot + reach}), width_ * style_.hairline * 0.7);
        }
        break;
      case Lettering::petals:
        for (const Point tip : {from, to}) {
          const Point bulb = middle + (tip - middle) * 0.62;
          const Point half = Point{middle.y - tip.y, tip.x - middle.x} * 0.25;
          stencil_.fill({middle, bulb + half, bulb - half});
          stencil_.fill(arc(area_around(bulb, area_.width * 0.38, area_.height * 0.38)));
        }
        break;
      default: {
        const auto tip = [&](Point end) {
          return end + (end - middle) * rng_.within(3 * style_.wobble);
        };
        const Point start = tip(from + along);
        stencil_.stroke(styled(segment(start, tip(to - along))), width);
      }
    }
  }

  Stencil& stencil_;
  Area area_;
  const MarkStyle& style_;
  double width_;
  Rng rng_;
  double tilt_;
};

const Ink& ink_of(char mark, const MarkStyle& style) { return style.inks[mark == 'x' ? 0 : 1]; }

}  // namespace

void draw_mark(const Canvas& canvas, char mark, const Area& cell, const MarkStyle& style,
               bool half_drawn, Rng rng) {
  const double pitch = std::min(cell.width, cell.height);
  const double size = std::max(7.0, pitch * style.size * (1 - rng.between(0, 2 * style.wobble)));
  const Point stray{rng.within(style.wobble), rng.within(style.wobble)};
  const Area area = area_around(centre_of(cell) + (style.offset + stray * 0.7) * pitch,
                                size * style.aspect, size);
  Ink ink = ink_of(mark, style);
  // Effects that suit a large mark would swallow a small one.
  for (double* effect : {&ink.outline, &ink.shadow, &ink.glow, &ink.depth, &ink.hollow}) {
    *effect *= style.size;
  }
  if (size < 16) ink.outline = ink.grain = ink.hollow = ink.depth = 0;
  if (style.plate) {
    const double side = std::min(size * 1.2, pitch * 0.9);
    paint_box(canvas, area_around(centre_of(area), side, side), 0, {*style.plate});
  }

  Stencil stencil(canvas, grown(area, size / 2), ink);
  if (style.lettering == Lettering::font && !half_drawn) {
    stencil.write(mark == 'x' ? "X" : "O", area, style.font, std::min(style.weight, 0.16));
  } else {
    Pen pen(stencil, area, style, rng);
    for (int pass = 0; pass < style.passes; ++pass) {
      mark == 'x' ? pen.cross(half_drawn) : pen.nought(half_drawn);
    }
  }
  stencil.paint();
}

}  // namespace oxo::screens
