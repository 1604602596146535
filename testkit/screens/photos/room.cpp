#include <opencv2/imgproc.hpp>

#include "testkit/screens/photos/parts.hpp"

namespace oxo::screens {
namespace {

// A piece of furniture, a cable, a label or some small thing.
void draw_thing(const Canvas& canvas, double pitch, double lean, Rng& rng) {
  const Point centre{rng.between(0, canvas.cols), rng.between(0, canvas.rows)};
  const Ink ink{.colour = room_colour(rng), .sheen = rng.maybe(0.5, rng.between(0, 0.3))};
  const double angle = rng.chance(0.75) ? lean + rng.pick({0.0, CV_PI / 2}) : rng.within(CV_PI);
  const Point along = Point{std::cos(angle), std::sin(angle)} * pitch * rng.scale(0.3, 5);
  const Point across = Point{-std::sin(angle), std::cos(angle)} * pitch * rng.scale(0.05, 2);
  switch (rng.below(8)) {
    case 0:
      paint_stroke(canvas, wobbled(segment(centre - along, centre + along), pitch, rng),
                   pitch * rng.scale(0.03, 0.2), ink);
      break;
    case 1:
      paint_box(canvas, area_around(centre, pitch * rng.scale(0.2, 3), pitch * rng.scale(0.2, 3)),
                0.5, ink);
      break;
    case 2: {
      const Area label = area_around(centre, pitch * rng.scale(1, 4), pitch);
      Stencil(canvas, label, ink)
          .write(rng.pick({"Box 40", "EXPO", "coffee", "2048", "Games"}), label, rng.below(5), 0.15)
          .paint();
      break;
    }
    case 3: {  // Slats, books or keys.
      const int count = 3 + rng.below(6);
      const Point step = along * (2.0 / count);
      for (int at = 0; at < count; ++at) {
        const Point start = centre - along + step * at;
        const Point end = start + step * 0.7;
        fill_path(canvas, {start - across, end - across, end + across, start + across}, ink);
      }
      break;
    }
    default:
      fill_path(canvas,
                {centre - along - across, centre + along - across, centre + along + across,
                 centre - along + across},
                ink);
  }
}

}  // namespace

void fill_path(const Canvas& canvas, const Path& outline, const Ink& ink) {
  const std::vector<cv::Point2f> points(outline.begin(), outline.end());
  Stencil(canvas, cv::boundingRect(points), ink).fill(outline).paint();
}

Colour room_colour(Rng& rng) {
  const Colour grey = Colour::all(rng.between(40, 250));
  const Colour brown = Colour{255, rng.between(160, 225), rng.between(90, 190)};
  return rng.pick({grey, blend(grey, any_colour(rng), 0.15), blend(grey, any_colour(rng), 0.35),
                   Colour::all(rng.between(215, 255)), any_colour(rng) * 0.15,
                   any_colour(rng) * 0.2, brown * rng.between(0.2, 1), brown * rng.between(0.2, 1),
                   any_colour(rng)});
}

void draw_room(Canvas& canvas, double pitch, Rng& rng) {
  using enum Pattern;
  const Area all({}, canvas.size());
  draw_wallpaper(canvas, all,
                 {rng.pick({flat, flat, flat, flat, wood, speckle, clouds, photo, stripes}),
                  room_colour(rng), rng.scale(8, 80)},
                 pitch, Rng(rng.next()));
  if (rng.chance(0.5)) {  // A table.
    const double top = all.height * rng.between(0.3, 0.85);
    draw_wallpaper(canvas, {0, top, all.width, all.height},
                   {rng.pick({flat, wood, wood, speckle}), room_colour(rng), rng.scale(8, 70)},
                   pitch, Rng(rng.next()));
  }
  const double lean = rng.within(0.25);
  for (int left = rng.pick({0, 2, 6, 14, 30}); left > 0; --left)
    draw_thing(canvas, pitch, lean, rng);
  if (rng.chance(0.4)) {
    const int blur = 2 + static_cast<int>(pitch * rng.scale(0.02, 0.2));
    cv::blur(canvas, canvas, {blur, blur});
  }
}

}  // namespace oxo::screens
