#include <opencv2/imgproc.hpp>

#include "testkit/screens/photos/parts.hpp"

namespace oxo::screens {

cv::Mat1b draw_hand(const Canvas& canvas, Point target, double pitch, std::optional<Colour> disc,
                    Rng& rng) {
  const double angle = rng.within(CV_PI);
  const double finger = pitch * (disc ? rng.between(0.4, 0.75) : rng.between(0.22, 0.55));
  // In widths of a finger: `back` leads to the shoulder.
  const Point back = Point{std::cos(angle), std::sin(angle)} * finger;
  const Point aside{-back.y, back.x};
  const auto at = [&](double along, double across) {
    return target + back * along + aside * across;
  };
  // A glove or a robot's gripper has any colour.
  const Colour skin = rng.chance(0.8) ? Colour{240, rng.between(165, 200), rng.between(125, 175)} *
                                            rng.between(0.35, 1)
                                      : room_colour(rng);
  const double shadow = finger * rng.maybe(0.7, rng.between(0.2, 0.9));

  Canvas covered(canvas.size(), cv::Vec3b{});
  const auto limb = [&](Point from, Point to, double width, const Ink& ink) {
    paint_stroke(canvas, {from, to}, width * finger, ink);
    paint_stroke(covered, {from, to}, width * finger, {Colour::all(255)});
  };
  limb(at(8.5, 0.5), at(40, rng.within(6)), 3.2, {.colour = skin * 0.92, .shadow = shadow});
  if (rng.chance(0.6)) limb(at(12, 0.5), at(40, rng.within(6)), 4.4, {room_colour(rng)});
  if (disc && rng.chance(0.4)) limb(target, target, 0.8 * pitch / finger, {*disc});
  if (!disc && rng.chance(0.5))
    limb(at(-2, rng.within(1)), at(6, rng.within(4)), 0.4,
         {.colour = any_colour(rng), .shadow = shadow / 3});
  const double spread = rng.between(0.85, 1.5);
  for (const double across : {0.0, 1.0, 2.0, 3.0, -1.6}) {
    const double start = across == 0 ? 0 : rng.between(across < 0 ? 1.5 : -0.3, 3);
    limb(at(start, across * spread), at(5.5, across * 0.8), 1,
         {.colour = skin * rng.between(0.85, 1.05), .shadow = shadow / 2, .sheen = 0.1});
  }
  limb(at(5.5, 1), at(7, 0.7), 4, {.colour = skin, .sheen = 0.12});
  cv::Mat1b mask;
  cv::extractChannel(covered, mask, 0);
  return mask > 128;
}

}  // namespace oxo::screens
