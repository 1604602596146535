#include <opencv2/imgproc.hpp>

#include "testkit/screens/parts.hpp"

namespace oxo::screens {
namespace {

// Adds `relief` times `tone` to each pixel.
void emboss(Canvas& canvas, const cv::Mat1f& relief, const Colour& tone) {
  cv::Mat3f change;
  cv::transform(relief, change, cv::Matx31d{tone[0], tone[1], tone[2]});
  cv::add(canvas, change, canvas, cv::noArray(), CV_8U);
}

cv::Mat1f slope(cv::Size size, Rng& rng) {
  const auto corner = [&] { return static_cast<float>(rng.within(1)); };
  cv::Mat1f relief;
  cv::resize(cv::Matx33f{corner(), corner(), corner(), corner(), corner(), corner(), corner(),
                         corner(), corner()},
             relief, size);
  return relief;
}

cv::Mat1f wood(cv::Size size, double pitch, Rng& rng) {
  const bool upright = rng.chance(0.5);
  const auto fibres = [&](double width, double length) {
    return noise(size, upright ? cv::Size2d{width, length} : cv::Size2d{length, width}, rng);
  };
  const cv::Mat1f fine = fibres(rng.between(1, 3), pitch * rng.scale(0.3, 3));
  return fine * 0.6 + fibres(pitch * rng.scale(0.08, 0.4), pitch * 4) * 0.5;
}

cv::Mat1f blotches(cv::Size size, double blotch, Rng& rng) {
  const cv::Mat1f fine = noise(size, {1 + blotch / 4, 1 + blotch / 4}, rng);
  return fine * 0.4 + noise(size, {blotch, blotch}, rng) * 0.7;
}

// Parallel lines across the whole canvas, `angle` radians from level.
void rule(const Canvas& canvas, double angle, double spacing, double width, const Ink& ink) {
  const Area all({}, canvas.size());
  const Point along = Point{std::cos(angle), std::sin(angle)} * (all.width + all.height);
  const Point across = Point{-std::sin(angle), std::cos(angle)} * spacing;
  const int count = cvCeil(std::hypot(all.width, all.height) / spacing / 2);
  Stencil lines(canvas, all, ink);
  for (int line = -count; line <= count; ++line) {
    const Point middle = centre_of(all) + across * (line + 0.3);
    lines.stroke({middle - along, middle + along}, width);
  }
  lines.paint();
}

void scatter(const Canvas& canvas, const Wallpaper& wallpaper, double size, int count, Rng& rng) {
  for (int shape = 0; shape < count; ++shape) {
    const Point centre{rng.between(0, canvas.cols), rng.between(0, canvas.rows)};
    const double width = size * rng.scale(0.3, 2);
    const Area area = area_around(centre, width, width * rng.scale(0.5, 2));
    const Ink ink{shade(rng, wallpaper.colour, wallpaper.strength * rng.between(0.4, 1))};
    if (rng.chance(0.6)) {
      paint_box(canvas, area, rng.pick({0.0, 0.5, 0.5}), ink);
    } else {
      const Path path = rng.chance(0.5) ? segment(area.tl(), area.br()) : arc(area, 0, 0.6);
      paint_stroke(canvas, wobbled(path, width / 3, rng), rng.scale(1, 2 + width / 6), ink);
    }
  }
}

// Like a photograph: things of all sizes that hide one another, some out of focus.
void photograph(Canvas& canvas, const Wallpaper& wallpaper, double pitch, Rng& rng) {
  scatter(canvas, wallpaper, pitch * 1.5, 14, rng);
  const int blur = 1 + static_cast<int>(pitch * rng.scale(0.02, 0.4));
  cv::blur(canvas.clone(), canvas, {blur, blur});
  const Colour tone = shade(rng, wallpaper.colour, wallpaper.strength) - wallpaper.colour;
  cv::Mat1f ragged = blotches(canvas.size(), pitch * rng.scale(0.3, 1.5), rng) * rng.scale(2, 20);
  ragged = cv::min(cv::max(ragged, 0), 1);
  const cv::Mat1f detail = blotches(canvas.size(), rng.scale(2, 12), rng) * rng.between(0, 0.7);
  emboss(canvas, ragged.mul(detail + 0.6), tone);
  scatter(canvas, wallpaper, pitch * 0.4, rng.below(25), rng);
}

void grow_grass(const Canvas& canvas, const Wallpaper& wallpaper, double pitch, Rng& rng) {
  const double lean = rng.between(0, CV_PI);
  const double spread = rng.scale(0.1, 1.5);
  const Area all({}, canvas.size());
  for (int layer = 0; layer < 3; ++layer) {
    Stencil blades(canvas, all,
                   {shade(rng, wallpaper.colour, wallpaper.strength * rng.between(0.3, 0.8))});
    for (int left = 5 + rng.below(30); left > 0; --left) {
      const Point root{rng.between(0, all.width), rng.between(0, all.height)};
      const double angle = lean + rng.within(spread);
      const Point reach = Point{std::cos(angle), std::sin(angle)} * pitch * rng.scale(0.4, 2);
      blades.stroke({root - reach, root + reach}, pitch * rng.scale(0.015, 0.08));
    }
    blades.paint();
  }
}

}  // namespace

void draw_wallpaper(const Canvas& canvas, const Area& area, const Wallpaper& wallpaper,
                    double pitch, Rng rng) {
  Canvas sheet = canvas(cv::Rect(area) & cv::Rect({}, canvas.size()));
  sheet.setTo(wallpaper.colour);
  const cv::Size size = sheet.size();
  const Ink ink{shade(rng, wallpaper.colour, wallpaper.strength)};
  const Colour tone = ink.colour - wallpaper.colour;
  const double spacing = std::max(4.0, pitch * rng.between(0.12, 0.42));
  switch (wallpaper.pattern) {
    case Pattern::flat: break;
    case Pattern::gradient: emboss(sheet, slope(size, rng), tone); break;
    case Pattern::wood:
      emboss(sheet, wood(size, pitch, rng), tone * 0.7);
      if (rng.chance(0.4)) rule(sheet, rng.pick({0.0, CV_PI / 2}), spacing * 5, 2, ink);
      break;
    case Pattern::speckle: emboss(sheet, blotches(size, rng.scale(1.5, 8), rng), tone * 0.7); break;
    case Pattern::clouds: emboss(sheet, blotches(size, spacing * 3, rng), tone); break;
    case Pattern::squared: rule(sheet, CV_PI / 2, spacing, 1, ink); [[fallthrough]];
    case Pattern::ruled: rule(sheet, 0, spacing, 1, ink); break;
    case Pattern::stripes: rule(sheet, rng.within(1.2), spacing * 2, spacing / 2, ink); break;
    case Pattern::scatter: scatter(sheet, wallpaper, spacing / 3, 150, rng); break;
    case Pattern::photo: photograph(sheet, wallpaper, pitch, rng); break;
    case Pattern::grass: grow_grass(sheet, wallpaper, pitch, rng); break;
    case Pattern::poster: scatter(sheet, wallpaper, pitch * rng.between(0.6, 1.6), 60, rng); break;
    case Pattern::collage:
      scatter(sheet, wallpaper, spacing * 4, 25, rng);
      emboss(sheet, blotches(size, spacing, rng), tone * 0.3);
      break;
  }
}

}  // namespace oxo::screens
