// The things that a screen is made of.
#pragma once

#include <vector>

#include "testkit/screens/theme.hpp"

namespace oxo::screens {

// Where a board's cells lie. They need not be equal.
struct Layout {
  std::vector<double> xs;  // The columns' edges, from the left.
  std::vector<double> ys;  // The rows' edges, from the top.

  [[nodiscard]] int columns() const { return static_cast<int>(xs.size()) - 1; }
  [[nodiscard]] int rows() const { return static_cast<int>(ys.size()) - 1; }
  [[nodiscard]] Area area() const { return {Point{xs[0], ys[0]}, Point{xs.back(), ys.back()}}; }
  [[nodiscard]] double pitch() const {
    return std::min(area().width / columns(), area().height / rows());
  }
  [[nodiscard]] Area cell(int index) const {
    const auto column = static_cast<std::size_t>(index % columns());
    const auto row = static_cast<std::size_t>(index / columns());
    return {Point{xs[column], ys[row]}, Point{xs[column + 1], ys[row + 1]}};
  }
};

// A position of a random game, on a board of any usual size.
[[nodiscard]] Board random_board(bool gravity, Rng& rng);
[[nodiscard]] Board random_gomoku_board(Rng& rng);
// Drops discs until the rack is full or nearly so, with no regard to who has won.
void fill_up(Board& rack, Rng& rng);

// `pitch` sets the scale of the pattern.
void draw_wallpaper(const Canvas& canvas, const Area& area, const Wallpaper& wallpaper,
                    double pitch, Rng rng);

// Draws 'x' or 'o' in the middle of `cell`, or with `half_drawn` its beginning.
void draw_mark(const Canvas& canvas, char mark, const Area& cell, const MarkStyle& style,
               bool half_drawn, Rng rng);
// The same for whatever the style's pieces are: those marks, discs, letters or pictures.
void draw_piece(const Canvas& canvas, char mark, const Area& cell, const MarkStyle& style,
                bool half_drawn, Rng rng);
// `piece` is the area of a disc.
void draw_badge(const Canvas& canvas, Badge badge, const Area& piece, const Ink& ink, Rng rng);

void draw_board(const Canvas& canvas, const Board& board, const Layout& layout, const Theme& theme,
                std::optional<int> half_drawn, Rng rng);

// Fills `area` with rows of text, buttons, scores and banners. It starts at the top, or with
// `upwards` at the bottom, and some rows line up with the columns of `layout` to mislead.
void draw_widgets(const Canvas& canvas, const Area& area, bool upwards, const Layout& layout,
                  const Theme& theme, Rng rng);
// Draws a button over each column of a rack.
void draw_drop_buttons(const Canvas& canvas, const Layout& layout, const Theme& theme, Rng rng);
// Draws a key with a digit, a word or an icon in each cell of `layout`.
void draw_keys(const Canvas& canvas, const Layout& layout, const Theme& theme, Rng rng);
void draw_dialog(const Canvas& canvas, const Area& area, Rng rng);
void draw_advert(const Canvas& canvas, const Area& area, Rng rng);

}  // namespace oxo::screens
