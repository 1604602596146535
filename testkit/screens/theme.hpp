// How one app looks. Lengths are shares of the pitch, the distance from one cell to the next.
#pragma once

#include <array>

#include "testkit/screens/paint.hpp"
#include "testkit/screens/screens.hpp"

namespace oxo::screens {

enum class Pattern : std::uint8_t {
  flat,
  gradient,
  wood,
  speckle,
  clouds,
  ruled,
  squared,
  stripes,
  scatter,
  collage,
  photo,
  grass,
  poster,
};

struct Wallpaper {
  Pattern pattern = Pattern::flat;
  Colour colour;
  double strength = 0;  // The contrast between the pattern and the colour.
};

enum class Cells : std::uint8_t { lines, boxed, tiles, outlines, gridless, columns, crossings };

struct GridStyle {
  Cells cells = Cells::lines;
  Ink ink;              // Of the lines or the tiles.
  double width = 0;     // Of a line, or of the gap between tiles.
  double rounding = 0;  // Of a tile's corners.
  double squeeze = 0;   // How much wider the gaps between columns are, or if negative between rows.
  double wobble = 0;    // How far a line strays.
  double overshoot = 0;  // How far a line runs past the board; negative if it stops short.
  double breaks = 0;     // The gap in a line at each crossing.
  double frame = 0;      // The width of a frame round the board.
  bool dashed = false;
  bool chequered = false;
  bool marks_replace_tiles = false;
  bool marks_tint_cells = false;
  bool bevelled = false;
  bool numbered = false;  // Each cell has a small number in its corner.
  char placeholder =
      ' ';           // What an empty cell shows: a sign, '1' for its number or '*' for a watermark.
  double inset = 0;  // How dark the shadow inside a hole is, from 0 to 1.
  double star_points = 0;  // Their diameter.
  bool coordinates = false;
  bool drop_buttons = false;  // A row above a rack, in step with its cells.
};

enum class Lettering : std::uint8_t { strokes, bars, print, font, petals };

enum class Pieces : std::uint8_t { noughts_and_crosses, discs, letters, pictures };

// What singles out the last move, or the winning ones.
enum class Badge : std::uint8_t { none, dot, ring, halo, square, cross, star };

struct MarkStyle {
  Pieces pieces = Pieces::noughts_and_crosses;
  Lettering lettering = Lettering::strokes;
  std::array<Ink, 2> inks;  // Of X and O, or of the two kinds of disc.
  double size = 0;
  double aspect = 1;  // Width over height.
  double weight = 0;  // A stroke's width as a share of the size.
  double wobble = 0;
  double slant = 0;
  double tilt = 0;      // How far each mark may be turned, in radians.
  int passes = 1;       // How often a pen goes over each stroke.
  double hairline = 1;  // The thin strokes of print, as a share of the thick ones.
  Point offset;
  int font = 0;
  bool serifs = false;
  bool solid_o = false;
  bool slashed_o = false;       // The zero of a font for programmers.
  std::optional<Colour> plate;  // The background of a mark that is a picture.
  double disc_ring = 0;         // The size of a ring moulded into a disc, as a share of the disc.
  double disc_rounding = 0.5;
  double gloss = 0;  // How bright a disc's highlight is, from 0 to 1.
  bool move_numbers = false;
  bool fills_cell = false;  // A disc is as stretched as its cell.
  std::array<std::string, 2> letters;
  std::uint64_t picture_seed = 0;
};

struct Theme {
  Wallpaper wallpaper;
  std::optional<Wallpaper> panel;  // Behind the board.
  double panel_margin = 0;
  GridStyle grid;
  MarkStyle marks;
  Colour cell_colour;  // What lies behind a mark.
  std::optional<Colour> win_tint;
  std::optional<Ink> strike;
  double strike_width = 0;
  bool confetti = false;
  bool losers_fade = false;
  bool pointer = false;  // A mouse pointer rests on a cell, and lights it up.
  double preview = 0;    // The opacity of a mark that shows where the next move would go.
  bool grey_preview = false;
  Badge win_badge = Badge::none;
  Badge last_badge = Badge::none;
  Badge empty_badge = Badge::none;  // On a few empty cells: a cursor, or a forbidden move.
  Ink badge_ink;
  std::optional<Colour> win_ink;  // Of the winning marks.

  [[nodiscard]] bool has_round_cells() const {
    return (grid.cells == Cells::tiles || grid.cells == Cells::outlines) && grid.rounding > 0.42;
  }
};

// `pitch` is in pixels, as the inks' effects are.
[[nodiscard]] Theme choose_theme(Rng rng, const Scene& scene, double pitch);

}  // namespace oxo::screens
