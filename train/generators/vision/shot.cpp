#include "train/generators/vision/shot.hpp"

#include <opencv2/imgproc.hpp>

#include "testkit/screens/parts.hpp"

namespace oxo::train {

using namespace vision;

namespace {

/// The picture as it may look after being scaled and shared.
Image degraded(const screens::Picture& picture, Rng& rng) {
  Image image{picture.width, picture.height, picture.rgb};
  if (rng.chance(0.2)) image = *decode_image(screens::to_jpeg(picture, 55 + rng.below(40)));
  cv::Mat pixels(image.height, image.width, CV_8UC3, image.rgb.data());
  if (rng.chance(0.15)) cv::GaussianBlur(pixels, pixels, {3, 3}, rng.between(0.4, 1));
  if (rng.chance(0.1)) pixels *= rng.between(0.4, 0.9);
  return image;
}

}  // namespace

Shot::Shot(std::uint64_t seed)
    : rng(seed, 100),
      photo(rng.chance(0.52) ? take_screenshot(seed) : take_photo(seed)),
      board(photo.board.value_or(screens::Board{})),
      image(degraded(photo.screen.picture, rng)),
      pyramid(image) {
  if (photo.screen.mesh.empty()) return;
  std::vector<Match> matches;
  for (int row = 0; row <= board.rows; ++row) {
    for (int column = 0; column <= board.columns; ++column) {
      matches.push_back({{1.0 * column, 1.0 * row}, vertex(column, row)});
    }
  }
  plane = fit_plane(matches, 0.05);
}

screens::Photo Shot::take_screenshot(std::uint64_t seed) {
  screens::Scene scene = screens::random_scene(seed, static_cast<int>(rng.scale(150, 400)));
  if (rng.chance(0.2)) {
    const int columns = screens::random_gomoku_scene(seed).board->columns;
    scene = screens::random_gomoku_scene(seed, static_cast<int>(columns * rng.scale(19, 44)));
    scene.height = std::min(scene.height, scene.width * 4 / 3);
    scene.width = std::min(scene.width, scene.height * 4 / 3);
  } else if (scene.board && scene.board->columns > 4) {
    scene = screens::random_scene(seed, static_cast<int>(scene.board->columns * rng.scale(30, 70)));
  }
  if (!scene.board && rng.chance(0.2)) scene.cover = screens::Cover::advert;
  if (scene.board) {
    if (rng.chance(0.15)) scene.variety = screens::Variety::tidy;
    scene.pictures = rng.chance(0.04);
    if (scene.board->gravity && rng.chance(0.12)) screens::fill_up(*scene.board, rng);
    if (rng.chance(0.08)) {
      scene.cover = screens::Cover::dialog;
    } else if (rng.chance(0.04)) {
      scene.cover = screens::Cover::dimmed;
    } else if (rng.chance(0.15) && scene.board->winning_line.empty()) {
      half_drawn = scene.half_drawn = scene.board->last_move;
    }
  }
  return {scene.board, screens::draw(scene)};
}

screens::Photo Shot::take_photo(std::uint64_t seed) {
  using enum screens::Subject;
  const auto subject =
      rng.pick({paper, paper, paper, paper, rack, rack, rack, rack, rack, screen, screen, none});
  const int side = (subject == none ? 160 : 210) + rng.below(70);
  // Large pictures are slow to draw, but only they have lines as fine as a phone's camera sees.
  return screens::random_photo(seed, subject, rng.chance(0.15) ? 2 * side : side, true);
}

Point Shot::vertex(int column, int row) const {
  const screens::Vertex& corner = photo.screen.mesh[row * (board.columns + 1) + column];
  return {corner.x, corner.y};
}

Homography Shot::cell(int index) const {
  const int x = index % board.columns;
  const int y = index / board.columns;
  return between(unit_square,
                 {vertex(x, y), vertex(x + 1, y), vertex(x + 1, y + 1), vertex(x, y + 1)});
}

double Shot::hidden_share(const Homography& window) const {
  const auto is_hidden = [&](Point point) {
    if (photo.screen.cover) return photo.screen.cover->contains(point.x, point.y);
    return !photo.hand.empty() && area_of(pyramid.size()).contains(point) &&
           photo.hand[static_cast<int>(point.y) * image.width + static_cast<int>(point.x)] != 0;
  };
  int hidden = 0;
  for (int row = 0; row < 6; ++row) {
    for (int column = 0; column < 6; ++column)
      hidden += is_hidden(window(Point{column + 0.5, row + 0.5} * (1.0 / 6)));
  }
  return hidden / 36.0;
}

bool Shot::is_visible() {
  const Image side = pyramid.colours(plane * onto({0.7, 1.2, 0.6, 0.6}), {24, 4});
  int contrast = 0;
  for (std::size_t at = 0; at < side.rgb.size(); ++at) {
    contrast = std::max(contrast, std::abs(side.rgb[at] - side.rgb[at % 3]));
  }
  return contrast >= 3 || std::ranges::count(board.cells, '.') * 2 < std::ssize(board.cells) ||
         photo.screen.round_cells || photo.screen.lines != screens::Lines::round_cells;
}

Area Shot::anywhere() {
  const double side = std::min(image.width, image.height) * rng.scale(0.06, 0.35);
  return area_around(
      {rng.between(side, image.width - side), rng.between(side, image.height - side)},
      {side, side});
}

Homography Shot::jittered(const Homography& window, double reach, double radius) {
  const auto stretch = [&] { return rng.within(reach / radius); };
  const double skew = window.is_upright() && rng.chance(0.6) ? 0 : 1;
  const Homography change{{1 + stretch(), skew * stretch(), rng.within(reach), skew * stretch(),
                           1 + stretch(), rng.within(reach), skew * stretch() / radius / 3,
                           skew * stretch() / radius / 3, 1}};
  return window * shift(0.5, 0.5) * change * shift(-0.5, -0.5);
}

}  // namespace oxo::train
