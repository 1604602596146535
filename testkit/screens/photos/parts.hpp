// The things that a photograph is made of.
#pragma once

#include "testkit/screens/parts.hpp"

namespace oxo::screens {

// How a camera sees the plane of a board, in which a cell is about 1 wide.
struct View {
  cv::Matx33d homography;
  double pitch = 0;  // About how many pixels a cell is wide.

  [[nodiscard]] Point operator()(Point point) const;
  [[nodiscard]] Path operator()(Path path) const;
};

// Looks at `subject` from a random side, so that all of it is in the picture and takes at least
// `least_share` of its width or height. `shear` is that of a careless hand.
[[nodiscard]] View random_view(const Area& subject, cv::Size picture, double least_share,
                               double shear, Rng& rng);

// Adds uneven light, shadows, glare and blur.
void expose(Canvas& canvas, double pitch, Rng& rng);
// A sensor's noise, of up to `reach` either way.
void add_noise(Canvas& canvas, double reach, Rng& rng);

// Draws an arm that reaches to `target` from the picture's edge, with its shadow and at times a pen
// or a disc. Returns the pixels that it covers.
cv::Mat1b draw_hand(const Canvas& canvas, Point target, double pitch, std::optional<Colour> disc,
                    Rng& rng);

// Mostly greys, browns and near blacks, as things in rooms are.
[[nodiscard]] Colour room_colour(Rng& rng);
void draw_room(Canvas& canvas, double pitch, Rng& rng);
void fill_path(const Canvas& canvas, const Path& outline, const Ink& ink);

// These return the corners of the cells in the picture, row by row from the top. What one cell
// holds changes nothing else in the picture.
[[nodiscard]] Path draw_rack(Canvas& canvas, const Board& board, Rng& rng);
// Without a board, the sheet holds notes, or marks with no lines. `ruling` is set as in Photo.
[[nodiscard]] Path draw_paper(Canvas& canvas, const std::optional<Board>& board, double& ruling,
                              Rng& rng);

}  // namespace oxo::screens
