#include "testkit/screens/photos/photos.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "testkit/screens/photos/parts.hpp"

namespace oxo::screens {
namespace {

Board board_for(Subject subject, Rng& rng) {
  const bool gravity = subject == Subject::rack;
  Board board = random_board(gravity, rng);
  // Nearly all real boards have the classic size, and people rarely photograph an empty one.
  while (board.cells.size() != (gravity ? 42 : 9) && rng.chance(0.7)) {
    board = random_board(gravity, rng);
  }
  if (gravity && rng.chance(0.25)) fill_up(board, rng);
  return board;
}

// Lays a screenshot into the picture at an angle.
Path show_screen(Canvas& canvas, Photo& photo, Rng& rng) {
  Scene scene;
  const int side = std::min(canvas.cols, canvas.rows);
  if (side > 400 && rng.chance(0.5)) scene = random_gomoku_scene(rng.next(), side);
  while (!scene.board) scene = random_scene(rng.next(), side);
  photo.board = scene.board;
  Screen shown = draw(scene);
  photo.screen.lettered = shown.lettered;
  photo.screen.lines = shown.lines;
  photo.screen.round_cells = shown.round_cells;
  photo.screen.squared_paper = shown.squared_paper;
  Path mesh;
  for (const Vertex& vertex : shown.mesh) mesh.emplace_back(vertex.x, vertex.y);
  const View view = random_view({mesh.front(), mesh.back()}, canvas.size(), 0.7, 0, rng);
  canvas.setTo(room_colour(rng));
  // OpenCV puts whole coordinates at the pixels' centres.
  const cv::Matx33d to_corners{1, 0, 0.5, 0, 1, 0.5, 0, 0, 1};
  cv::warpPerspective(cv::Mat(scene.height, scene.width, CV_8UC3, shown.picture.rgb.data()), canvas,
                      to_corners.inv() * view.homography * to_corners, canvas.size(),
                      cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
  return view(mesh);
}

}  // namespace

Photo random_photo(std::uint64_t seed, Subject subject, int shorter_side, bool may_hide) {
  Rng rng(seed, static_cast<std::uint64_t>(subject));
  cv::Size size{static_cast<int>(shorter_side * rng.between(1, 1.4)), shorter_side};
  if (rng.chance(0.3)) std::swap(size.width, size.height);
  Canvas canvas(size);
  Photo photo;
  Path mesh;
  if (subject == Subject::paper || subject == Subject::rack) photo.board = board_for(subject, rng);
  if (subject == Subject::screen) {
    mesh = show_screen(canvas, photo, rng);
  } else if (subject == Subject::rack) {
    mesh = draw_rack(canvas, *photo.board, rng);
    photo.screen.round_cells = true;
  } else if (subject == Subject::paper || rng.chance(0.45)) {
    mesh = draw_paper(canvas, photo.board, photo.ruling, rng);
    photo.screen.lettered = true;
    photo.screen.keypad = !photo.board && !mesh.empty();
  } else {
    draw_room(canvas, shorter_side * rng.scale(0.05, 0.2), rng);
  }
  const double pitch = mesh.empty() ? shorter_side / 6.0 : cv::norm(mesh[2] - mesh[1]);
  if (may_hide && photo.board && rng.chance(0.16)) {
    const Point target = mesh[static_cast<std::size_t>(rng.below(static_cast<int>(mesh.size())))] +
                         Point{rng.within(0.6), rng.within(0.6)} * pitch;
    const auto disc = subject == Subject::rack ? std::optional(any_colour(rng)) : std::nullopt;
    const cv::Mat1b hand = draw_hand(canvas, target, pitch, disc, rng);
    photo.hand.assign(hand.datastart, hand.dataend);
  }
  // A screenshot may also have been merely turned.
  if (subject != Subject::screen || rng.chance(0.4)) {
    expose(canvas, pitch, rng);
    add_noise(canvas, rng.scale(0.4, 7), rng);
  }
  for (const Point& point : mesh) photo.screen.mesh.push_back({point.x, point.y});
  photo.screen.picture = {size.width, size.height, {canvas.datastart, canvas.dataend}};
  return photo;
}

}  // namespace oxo::screens
