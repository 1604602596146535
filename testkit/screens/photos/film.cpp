#include "testkit/screens/photos/film.hpp"

#include <algorithm>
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
    const auto cell = static_cast<std::size_t>(*moment.hand);
    const std::size_t corner = cell + cell / static_cast<std::size_t>(board.columns);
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

bool is_legible(std::uint64_t seed, Board board) {
  std::vector<Picture> filled;
  for (const char content : {'.', 'x', 'o'}) {
    std::ranges::fill(board.cells, content);
    filled.push_back(film(seed, 0, {board, std::nullopt}));
  }
  // For each pixel that a stone changes, the contrast of X with none, of O with none, and of X with
  // O.
  std::array<std::vector<int>, 3> contrasts;
  for (std::size_t pixel = 0; pixel < filled[0].rgb.size(); pixel += 3) {
    const auto contrast = [&](std::size_t one, std::size_t other) {
      int most = 0;
      for (std::size_t at = pixel; at < pixel + 3; ++at)
        most = std::max(most, std::abs(filled[one].rgb[at] - filled[other].rgb[at]));
      return most;
    };
    const std::array all{contrast(0, 1), contrast(0, 2), contrast(1, 2)};
    for (std::size_t kind = 0; kind < all.size() && std::ranges::max(all) > 4; ++kind)
      contrasts[kind].push_back(all[kind]);
  }
  constexpr int least_contrast = 16;
  const double least_share = board.gravity ? 0.6 : 0.1;
  return std::ranges::all_of(contrasts, [&](const std::vector<int>& pixels) {
    const auto plain = std::ranges::count_if(pixels, [](int one) { return one >= least_contrast; });
    return static_cast<double>(plain) > least_share * static_cast<double>(pixels.size());
  });
}

}  // namespace oxo::screens
