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

// Adds uneven light, shadows, glare, blur and noise.
void expose(Canvas& canvas, double pitch, Rng& rng);

// Mostly greys, browns and near blacks, as things in rooms are.
[[nodiscard]] Colour room_colour(Rng& rng);
void draw_room(Canvas& canvas, double pitch, Rng& rng);
void fill_path(const Canvas& canvas, const Path& outline, const Ink& ink);

// These return the corners of the cells in the picture, row by row from the top.
[[nodiscard]] Path draw_rack(Canvas& canvas, const Board& board, Rng& rng);
// Without a board, the sheet holds only notes. `ruling` is set as in Photo.
[[nodiscard]] Path draw_paper(Canvas& canvas, const std::optional<Board>& board, double& ruling,
                              Rng& rng);

}  // namespace oxo::screens
