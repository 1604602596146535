#include "testkit/screens/photos/film.hpp"

#include <opencv2/imgproc.hpp>

#include "testkit/screens/photos/parts.hpp"

namespace oxo::screens {

Picture film(std::uint64_t seed, int frame, const Moment& moment, int width, int height) {
  const Board& board = moment.board;
  Rng place(seed);
  Rng now(seed, 1 + static_cast<std::uint64_t>(frame));
  // The margin keeps the board in sight while the camera shakes.
  Canvas canvas(height * 9 / 10, width * 9 / 10);
  double ruling = 0;
  const Path mesh =
      board.gravity ? draw_rack(canvas, board, place) : draw_paper(canvas, board, ruling, place);
  const double pitch = cv::norm(mesh[2] - mesh[1]);
  if (moment.hand) {
    const auto corner = static_cast<std::size_t>(*moment.hand + *moment.hand / board.columns);
    const Point target =
        (mesh[corner] + mesh[corner + static_cast<std::size_t>(board.columns) + 2]) / 2;
    draw_hand(canvas, target + Point{now.within(0.5), now.within(0.5)} * pitch, pitch,
              board.gravity ? std::optional(any_colour(now)) : std::nullopt, now);
  }
  expose(canvas, pitch, place);

  constexpr int frames_between_switches = 25;
  Rng lamp(~seed, static_cast<std::uint64_t>(frame / frames_between_switches));
  const double warmth = lamp.within(0.1);
  const double gain =
      lamp.between(0.7, 1.1) * (1 + 0.1 * std::sin(frame / 6.0 + place.within(CV_PI)));
  cv::multiply(canvas, Colour{1 + warmth, 1, 1 - warmth} * gain, canvas);

  cv::Matx23d shake =
      cv::getRotationMatrix2D(Point(canvas.size()) / 2, now.within(1.2), 1 + now.within(0.015));
  shake(0, 2) += width / 20.0 + height * now.within(0.02);
  shake(1, 2) += height / 20.0 + height * now.within(0.02);
  Canvas shaken;
  cv::warpAffine(canvas, shaken, shake, {width, height}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  add_noise(shaken, place.scale(1, 6), now);
  return {width, height, {shaken.datastart, shaken.dataend}};
}

}  // namespace oxo::screens
