// The pieces that are no X and O, and the badges that single some out.
#include <algorithm>

#include "testkit/screens/parts.hpp"

namespace oxo::screens {
namespace {

// A highlight towards the top left, and a shade away from it.
void polish(Canvas canvas, const Area& disc, double gloss) {
  const cv::Rect place = cv::Rect(grown(disc, 1)) & cv::Rect({}, canvas.size());
  for (int y = place.y; y < place.br().y; ++y) {
    for (int x = place.x; x < place.br().x; ++x) {
      const Point out = Point{x + 0.5, y + 0.5} - centre_of(disc);
      const Point at{2 * out.x / disc.width, 2 * out.y / disc.height};
      if (at.dot(at) > 0.95) continue;
      const Point lit = at + Point{0.3, 0.35};
      const double light = gloss * std::exp(-4 * lit.dot(lit));
      const double shade = 1 - gloss * 0.22 * lit.dot(lit);
      for (std::uint8_t& value : canvas(y, x).val) {
        value = cv::saturate_cast<std::uint8_t>((value + (255 - value) * light) * shade);
      }
    }
  }
}

void draw_disc(const Canvas& canvas, const Area& area, const Ink& ink, const MarkStyle& style) {
  if (style.fills_cell && style.disc_rounding == 0.5) {
    Stencil(canvas, area, ink).fill(arc(grown(area, -0.4))).paint();
  } else {
    paint_box(canvas, area, style.disc_rounding, ink);
  }
  if (style.gloss > 0) polish(canvas, area, style.gloss * ink.opacity);
  if (style.disc_ring == 0) return;
  const double ring = std::min(area.width, area.height) * style.disc_ring;
  paint_frame(canvas, area_around(centre_of(area), ring, ring), 0.5, area.width / 16,
              {{}, 0.25 * ink.opacity});
}

// A face, an animal or a fruit, as far as a few overlapping shapes make one.
void draw_picture(const Canvas& canvas, const Area& area, const Ink& ink, Rng rng) {
  const auto shape = [&](double size, const Colour& colour) {
    const Point stray = Point{rng.within(1), rng.within(1)} * (1 - size) * area.width / 2;
    const Area part = area_around(centre_of(area) + stray, area.width * size,
                                  area.height * size * rng.between(0.5, 1));
    paint_box(canvas, part, rng.pick({0.1, 0.5, 0.5}), {colour, ink.opacity});
  };
  for (int left = 1 + rng.below(3); left > 0; --left) shape(rng.between(0.65, 0.95), ink.colour);
  for (int left = 3 + rng.below(5); left > 0; --left) shape(rng.scale(0.12, 0.5), any_colour(rng));
}

}  // namespace

void draw_piece(const Canvas& canvas, char mark, const Area& cell, const MarkStyle& style,
                bool half_drawn, Rng rng) {
  const std::size_t side = mark == 'x' ? 0 : 1;
  const Ink& ink = style.inks[side];
  const double pitch = std::min(cell.width, cell.height);
  const cv::Size2d room = style.fills_cell ? cell.size() : cv::Size2d{pitch, pitch};
  const double size = style.size * (half_drawn ? 0.4 : 1);
  const Area area = area_around(centre_of(cell), room.width * size, room.height * size);
  switch (style.pieces) {
    case Pieces::noughts_and_crosses: draw_mark(canvas, mark, cell, style, half_drawn, rng); break;
    case Pieces::discs: draw_disc(canvas, area, ink, style); break;
    case Pieces::pictures: draw_picture(canvas, area, ink, Rng(style.picture_seed, side)); break;
    case Pieces::letters:
      Stencil(canvas, cell, {ink.colour, ink.opacity})
          .write(style.letters[side], area, style.font, std::min(style.weight, 0.16))
          .paint();
      break;
  }
  if (!style.move_numbers) return;
  const Colour digits = Colour::all(cv::sum(ink.colour)[0] > 380 ? 0 : 255);
  Stencil(canvas, area, {digits, ink.opacity})
      .write(std::to_string(1 + static_cast<int>(rng.scale(1, 150))),
             area_around(centre_of(area), area.width * 0.7, area.height * 0.42), 0, 0.12)
      .paint();
}

void draw_badge(const Canvas& canvas, Badge badge, const Area& piece, const Ink& ink, Rng rng) {
  const Point centre = centre_of(piece);
  const auto middle = [&](double share) {
    return area_around(centre, piece.width * share, piece.width * share);
  };
  const double width = piece.width * rng.scale(0.05, 0.15);
  const double share = rng.between(0.3, 0.75);
  Stencil stencil(canvas, grown(piece, piece.width / 3), ink);
  switch (badge) {
    case Badge::none: return;
    case Badge::dot:
      stencil.fill(rounded_box(middle(share * 0.6), rng.pick({0.5, 0.5, 0.0})));
      break;
    case Badge::ring: stencil.stroke(arc(middle(share)), width); break;
    case Badge::halo: stencil.stroke(arc(middle(rng.between(0.88, 1.1))), width); break;
    case Badge::square: stencil.stroke(rounded_box(middle(1.05), 0), width / 2); break;
    case Badge::cross: {
      const Point arm = rng.pick({Point{1, 0}, Point{0.8, 0.8}}) * piece.width * share / 2;
      const Point other{-arm.y, arm.x};
      stencil.stroke({centre - arm, centre + arm}, width)
          .stroke({centre - other, centre + other}, width);
      break;
    }
    case Badge::star: {
      Path star;
      for (int tip = 0; tip <= 5; ++tip) {
        star.push_back(arc(middle(share), tip * 0.4 - 0.25, tip * 0.4 - 0.25).front());
      }
      stencil.stroke(star, width);
      break;
    }
  }
  stencil.paint();
}

}  // namespace oxo::screens
