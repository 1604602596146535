#include "testkit/screens/theme.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace oxo::screens {
namespace {

// Makes one theme's choices, each in the light of those before it.
class Designer {
 public:
  Designer(Rng rng, Variety variety, double pitch)
      : rng_(rng), wild_(variety == Variety::wild), pitch_(pitch) {}

  Theme design(const Board& board, bool pictures) {
    const bool gravity = board.gravity;
    by_hand_ = !gravity && !board.is_gomoku() && rarely(0.27);
    neon_ = rng_.chance(board.is_gomoku() ? 0.04 : 0.12);
    theme_.wallpaper = wallpaper(any_colour(rng_), by_hand_ ? 0.6 : 0.4);
    if (rng_.chance(gravity || board.is_gomoku() ? 0.8 : 0.35)) {
      const Colour& behind = theme_.wallpaper.colour;
      theme_.panel = wallpaper(shade(rng_, behind, rng_.scale(gravity ? 25 : 10, 220)), 0.15);
      theme_.panel_margin = rng_.maybe(0.7, rng_.scale(0.02, 0.35));
    }
    theme_.cell_colour = ground().colour;
    if (board.is_gomoku()) {
      design_gomoku();
    } else if (!gravity) {
      design_grid();
      design_marks();
    } else if (wild_ && rng_.chance(0.12)) {
      design_lettered_rack();
    } else {
      design_rack();
      design_discs();
    }
    design_win(theme_.marks.pieces != Pieces::noughts_and_crosses);
    if (wild_) design_extras(board);
    if (pictures) design_pictures();
    return theme_;
  }

 private:
  bool rarely(double probability) { return rng_.chance(probability) && wild_; }

  [[nodiscard]] const Wallpaper& ground() const {
    return theme_.panel ? *theme_.panel : theme_.wallpaper;
  }

  [[nodiscard]] double clutter() const {
    return ground().pattern > Pattern::gradient ? ground().strength : 0;
  }

  Wallpaper wallpaper(const Colour& colour, double textured) {
    if (!rarely(textured)) {
      return {rng_.chance(0.25) ? Pattern::gradient : Pattern::flat, colour,
              rng_.between(10, wild_ ? 90 : 30)};
    }
    using enum Pattern;
    if (rng_.chance(0.12)) return {poster, colour, rng_.between(80, 220)};
    if (rng_.chance(0.35)) {
      return {rng_.pick({photo, photo, grass}), colour, rng_.between(40, 150)};
    }
    return {rng_.pick({wood, wood, speckle, speckle, clouds, clouds, ruled, squared, stripes,
                       scatter, collage, collage}),
            colour, rng_.scale(10, 90)};
  }

  Ink ink(const Colour& colour) {
    Ink ink{colour};
    if (neon_) ink.glow = pitch_ * rng_.between(0.04, 0.14);
    if (neon_ && rng_.chance(0.4)) ink.sheen = 0.5;
    if (rng_.chance(0.15)) ink.shadow = pitch_ * rng_.between(0.01, 0.05);
    if (by_hand_ && rng_.chance(0.4)) ink.grain = rng_.between(0.3, 0.9);
    if (by_hand_ && rng_.chance(0.45)) ink.taper = rng_.between(0.3, 0.9);
    if (rarely(0.08)) ink.depth = pitch_ * rng_.between(0.02, 0.06);
    if (rarely(0.12)) ink.sheen = rng_.between(0.1, 0.4);
    if (rarely(0.14)) {
      ink.outline = pitch_ * rng_.between(0.005, 0.03);
      ink.outline_colour = colour_apart(rng_, {colour}, 50);
    }
    return ink;
  }

  // The ink of lines or tiles: often faint, but never lost in the wallpaper.
  Ink grid_ink(double faintest) {
    const double least = wild_ ? faintest + clutter() * 0.8 : 60;
    return ink(shade(rng_, ground().colour, rng_.scale(least, 330)));
  }

  void design_grid() {
    using enum Cells;
    GridStyle& grid = theme_.grid;
    grid.cells =
        by_hand_
            ? rng_.pick({lines, lines, lines, lines, boxed})
            : rng_.pick({lines, lines, lines, boxed, boxed, tiles, tiles, tiles, tiles, outlines});
    if (rarely(0.04)) grid.cells = gridless;
    grid.ink = grid_ink(grid.cells == tiles ? 5 : 9);
    if (grid.cells == tiles || grid.cells == outlines) {
      design_tiles();
    } else {
      design_lines();
    }
    if (grid.cells != gridless && rng_.chance(0.12)) grid.frame = rng_.scale(0.01, 0.1);
    grid.marks_tint_cells = rarely(0.15);
    grid.numbered = rarely(0.025);
    if (rarely(0.07)) grid.placeholder = rng_.pick({'-', '.', '1', '*'});
  }

  void design_lines() {
    GridStyle& grid = theme_.grid;
    grid.width = rng_.scale(wild_ ? 0.008 : 0.015, wild_ ? 0.17 : 0.08);
    if (by_hand_) grid.wobble = rng_.between(0.015, 0.1);
    if (grid.cells != Cells::lines) return;
    if (rng_.chance(by_hand_ ? 0.8 : 0.25)) grid.overshoot = rng_.between(-0.25, 0.15);
    if (rarely(0.06)) grid.breaks = rng_.between(0.08, 0.2);
    grid.dashed = rarely(0.06);
  }

  void design_tiles() {
    GridStyle& grid = theme_.grid;
    grid.width = rng_.scale(0.025, wild_ ? 0.33 : 0.2);
    grid.rounding = rng_.maybe(0.6, rng_.scale(0.03, 0.3));
    if (rarely(0.12)) grid.rounding = 0.5;
    if (rarely(0.08)) grid.squeeze = rng_.within(0.2);
    if (grid.cells == Cells::outlines) return;
    theme_.cell_colour = grid.ink.colour;
    grid.ink.glow /= 3;
    grid.ink.sheen /= 2;
    grid.bevelled = rarely(0.12);
    if (rarely(0.08)) grid.ink.grain = rng_.between(0.1, 0.4);
    if (clutter() > 0 && rng_.chance(0.35)) grid.ink.opacity = rng_.between(0.4, 0.85);
    grid.marks_replace_tiles = rarely(0.06);
    grid.chequered = rarely(0.05);
    if (grid.chequered && rng_.chance(0.5)) grid.width = 0;
  }

  void design_marks() {
    using enum Lettering;
    MarkStyle& marks = theme_.marks;
    const double room = (theme_.has_round_cells() ? 0.68 : 0.98) * (1 - theme_.grid.width);
    marks.size = room * rng_.between(wild_ ? 0.3 : 0.4, wild_ ? 1.03 : 0.85);
    if (rarely(0.17) && theme_.grid.cells != Cells::gridless) marks.size = rng_.between(0.09, 0.3);
    marks.lettering = by_hand_ ? rng_.pick({strokes, strokes, strokes, font})
                               : rng_.pick({strokes, strokes, bars, bars, print, print, font});
    if (rarely(0.04)) marks.lettering = petals;
    marks.weight = rng_.scale(wild_ ? 0.03 : 0.07, wild_ ? 0.33 : 0.22);
    if (marks.lettering == print || rarely(0.2)) {
      marks.aspect = rng_.between(wild_ ? 0.52 : 0.7, 1.08);
    }
    if (by_hand_ || rarely(0.08)) marks.wobble = rng_.between(0.02, 0.11);
    if (rarely(by_hand_ ? 0.4 : 0.12)) marks.slant = rng_.between(-0.1, 0.45);
    if (marks.wobble > 0) marks.tilt = rng_.between(0, 0.25);
    if (marks.wobble > 0 && marks.weight < 0.1) marks.passes = rng_.pick({1, 1, 2, 3});
    marks.slashed_o = marks.aspect < 0.75 && rarely(0.15);
    marks.serifs = rng_.chance(0.25);
    if (marks.serifs || rng_.chance(0.3)) marks.hairline = rng_.between(0.3, 0.9);
    marks.font = rng_.pick({cv::FONT_HERSHEY_SIMPLEX, cv::FONT_HERSHEY_DUPLEX,
                            cv::FONT_HERSHEY_COMPLEX, cv::FONT_HERSHEY_TRIPLEX});
    if (rarely(0.3)) marks.font |= cv::FONT_ITALIC;
    if (rarely(0.35)) {
      marks.offset = Point{rng_.within(0.15), rng_.within(0.3)} * (room - marks.size);
    }
    marks.solid_o = rarely(0.04) && marks.lettering != font && marks.size > 0.4 &&
                    !marks.slashed_o && !theme_.has_round_cells() &&
                    theme_.grid.cells != Cells::gridless && !theme_.grid.marks_replace_tiles;

    design_inks();
  }

  void design_inks() {
    MarkStyle& marks = theme_.marks;
    if (rarely(0.05) && !theme_.has_round_cells()) {
      theme_.cell_colour = *(marks.plate = shade(rng_, theme_.cell_colour, rng_.scale(8, 200)));
    }
    const Colour& behind =
        !marks.plate && theme_.grid.marks_replace_tiles ? ground().colour : theme_.cell_colour;
    const double least = wild_ ? std::min(45 + clutter(), 140.0) : 100;
    marks.inks[0] = ink(colour_apart(rng_, {behind}, least));
    if (!marks.solid_o && rarely(neon_ ? 0.3 : 0.08)) {
      marks.inks[0].hollow = pitch_ * rng_.between(0.01, 0.04);
    }
    marks.inks[1] = marks.inks[0];
    if (rng_.chance(0.7)) marks.inks[1].colour = colour_apart(rng_, {behind}, least);
  }

  void design_rack() {
    GridStyle& grid = theme_.grid;
    grid.ink = grid_ink(14);
    if (rarely(0.2)) {
      grid.cells = rng_.pick({Cells::boxed, Cells::boxed, Cells::outlines});
      grid.width = rng_.scale(0.015, 0.08);
      return;
    }
    grid.cells = rarely(0.08) ? Cells::outlines : Cells::tiles;
    grid.width = rng_.scale(0.03, 0.5);
    grid.rounding = rarely(0.08) ? 0.1 : 0.5;
    if (grid.cells == Cells::outlines) return;
    if (theme_.panel && rng_.chance(0.5)) grid.ink.colour = theme_.wallpaper.colour;
    grid.ink.glow = grid.ink.sheen = 0;
    theme_.cell_colour = grid.ink.colour;
  }

  void design_discs() {
    MarkStyle& discs = theme_.marks;
    discs.pieces = Pieces::discs;
    discs.size = (1 - theme_.grid.width) * (rng_.chance(0.7) ? 1 : rng_.between(0.8, 1));
    discs.disc_ring = rng_.maybe(0.35, rng_.between(0.5, 0.8));
    const Colour& hole = theme_.cell_colour;
    discs.inks[0] = discs.inks[1] = ink(colour_apart(rng_, {hole, ground().colour}, 90));
    discs.inks[1].colour = colour_apart(rng_, {hole, ground().colour, discs.inks[0].colour}, 90);
    if (!wild_) return;
    const Colour red{rng_.between(190, 255), rng_.between(0, 100), rng_.between(0, 120)};
    const Colour yellow{rng_.between(235, 255), rng_.between(175, 255), rng_.between(0, 130)};
    if (rng_.chance(0.35) && contrast(red, hole) > 60 && contrast(yellow, hole) > 60) {
      discs.inks[0].colour = red;
      discs.inks[1].colour = yellow;
    } else if (rng_.chance(0.45)) {
      const Colour near = shade(rng_, discs.inks[0].colour, rng_.between(35, 110));
      if (contrast(near, hole) > 50) discs.inks[1].colour = near;
    }
    if (!theme_.has_round_cells()) {
      discs.size *= rng_.between(0.65, 1);
      if (rng_.chance(0.25)) discs.disc_rounding = theme_.grid.rounding;
    }
    discs.gloss = rng_.maybe(0.25, rng_.between(0.15, 0.8));
    if (rng_.chance(0.1)) discs.inks[0].grain = discs.inks[1].grain = rng_.between(0.15, 0.5);
    discs.fills_cell = rng_.chance(0.3);
    theme_.grid.inset = rng_.maybe(0.25, rng_.between(0.1, 0.6));
  }

  // As in a terminal, or on a grid of buttons.
  void design_lettered_rack() {
    design_grid();
    if (theme_.grid.cells == Cells::gridless || rng_.chance(0.3)) {
      theme_.grid = {.cells = Cells::columns, .ink = grid_ink(60), .width = rng_.scale(0.02, 0.08)};
      theme_.grid.placeholder = rng_.pick({' ', '.', '-'});
      theme_.grid.breaks = rng_.maybe(0.5, rng_.between(0.05, 0.2));
      theme_.cell_colour = ground().colour;
    }
    design_marks();
    MarkStyle& marks = theme_.marks;
    marks.size = std::max(marks.size, 0.35);
    if (rng_.chance(0.5)) return;
    marks.pieces = Pieces::letters;
    using Pair = std::array<std::string, 2>;
    marks.letters =
        rng_.pick({Pair{"R", "Y"}, Pair{"R", "Y"}, Pair{"R", "B"}, Pair{"1", "2"}, Pair{"A", "B"}});
  }

  void design_gomoku() {
    GridStyle& grid = theme_.grid;
    const double style = rng_.between(0, 1);
    if (style < 0.16) {  // Caro: crosses and noughts on squares.
      design_grid();
      if (grid.cells == Cells::gridless || grid.cells == Cells::lines) grid.cells = Cells::boxed;
      grid.numbered = false;
      grid.placeholder = ' ';
      design_marks();
      theme_.marks.size = std::max(theme_.marks.size, 0.4);
      return;
    }
    if (style < 0.2 && wild_) {
      design_rack();
      design_discs();
      return;
    }
    if (rng_.chance(0.7)) {
      const Colour wood = Colour{255, rng_.between(170, 235), rng_.between(70, 200)};
      theme_.panel = {rarely(0.5) ? Pattern::wood : rng_.pick({Pattern::flat, Pattern::gradient}),
                      wood * rng_.between(0.6, 1), rng_.scale(8, 50)};
    }
    if (rarely(0.12)) theme_.panel = {Pattern::flat, Colour::all(rng_.pick({255, 255, 240}))};
    theme_.cell_colour = ground().colour;
    grid.cells = style < 0.27 ? Cells::tiles : style < 0.38 ? Cells::boxed : Cells::crossings;
    const bool is_light = cv::sum(ground().colour)[0] > 300;
    grid.ink = is_light && rng_.chance(0.75)
                   ? Ink{ground().colour * rng_.maybe(0.6, rng_.between(0, 0.75))}
                   : grid_ink(20);
    grid.width = rng_.scale(0.015, 0.09);
    if (grid.cells == Cells::tiles) {
      grid.ink = {shade(rng_, ground().colour, rng_.scale(15, 120))};
      grid.rounding = rng_.maybe(0.4, 0.12);
      theme_.cell_colour = grid.ink.colour;
    }
    if (grid.cells == Cells::crossings) {
      grid.overshoot =
          wild_ ? rng_.pick({0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 1.0}) : 0;
      grid.star_points = rng_.maybe(0.65, rng_.between(0.12, 0.34));
    }
    grid.frame = rng_.maybe(grid.overshoot == 1 ? 0.7 : 0.3, grid.width * rng_.between(1.5, 3));
    grid.coordinates = grid.overshoot < 1 && rng_.chance(0.35);
    theme_.panel_margin = grid.overshoot == 1 ? 0.5 + rng_.maybe(0.2, 0.3)
                          : grid.coordinates  ? rng_.between(0.7, 1.2)
                                              : rng_.maybe(0.75, rng_.between(-0.35, 0.9));
    design_stones();
  }

  void design_stones() {
    MarkStyle& stones = theme_.marks;
    stones.pieces = Pieces::discs;
    stones.size = rng_.between(0.5, 1) * (theme_.grid.cells == Cells::crossings ? 1 : 0.93);
    if (rng_.chance(0.5)) stones.size = std::max(stones.size, 0.85);
    stones.inks[0] =
        stones.inks[1] = {.shadow = pitch_ * rng_.maybe(0.4, rng_.between(0.02, 0.09))};
    stones.inks[0].colour = Colour::all(rng_.maybe(0.6, rng_.between(0, 65)));
    stones.inks[1].colour = Colour::all(255 - rng_.maybe(0.6, rng_.between(0, 50)));
    if (rarely(0.1)) {
      stones.inks[0].colour = colour_apart(rng_, {theme_.cell_colour}, 90);
      stones.inks[1].colour = colour_apart(rng_, {theme_.cell_colour, stones.inks[0].colour}, 90);
    }
    const bool has_rims = rng_.chance(0.35);
    for (Ink& ink : stones.inks) {
      if (!has_rims && contrast(ink.colour, theme_.cell_colour) > 45) continue;
      ink.outline = pitch_ * 0.025;
      ink.outline_colour = cv::sum(theme_.cell_colour)[0] > 250 ? Colour::all(rng_.between(0, 130))
                                                                : Colour::all(170);
    }
    stones.gloss = rng_.maybe(0.55, rng_.between(0.15, 0.8));
    stones.move_numbers = rarely(0.22);
    if (rng_.chance(0.6)) theme_.last_badge = any_badge();
    if (rarely(0.2))
      theme_.empty_badge = rng_.pick({Badge::cross, Badge::cross, Badge::square, Badge::dot});
    theme_.badge_ink = {rng_.pick({Colour{240, 30, 30}, Colour{240, 30, 30}, any_colour(rng_)})};
  }

  Badge any_badge() {
    using enum Badge;
    return rng_.pick({dot, dot, ring, ring, halo, halo, square, cross, star});
  }

  // What apps add to a plain board.
  void design_extras(const Board& board) {
    const auto& [x, o] = theme_.marks.inks;
    if (theme_.marks.pieces == Pieces::discs) {
      if (rng_.chance(0.55)) theme_.win_badge = any_badge();
      if (board.gravity && rng_.chance(0.12)) theme_.last_badge = any_badge();
      if (board.gravity) theme_.badge_ink = {colour_apart(rng_, {x.colour, o.colour}, 60)};
    } else if (rng_.chance(0.15)) {
      theme_.win_ink = colour_apart(rng_, {theme_.win_tint.value_or(theme_.cell_colour)}, 90);
    }
    if (clutter() < 30 && !theme_.losers_fade)
      theme_.preview = rng_.maybe(0.1, rng_.between(0.12, 0.45));
    const auto is_vivid = [](const Colour& colour) {
      return contrast(colour, Colour::all(cv::sum(colour)[0] / 3)) > 70;
    };
    theme_.grey_preview = is_vivid(x.colour) && is_vivid(o.colour) && rng_.chance(0.5);
    theme_.grid.drop_buttons = board.gravity && rng_.chance(0.25);
  }

  void design_pictures() {
    MarkStyle& marks = theme_.marks;
    marks.pieces = Pieces::pictures;
    marks.size = std::max(marks.size, 0.5);
    marks.picture_seed = rng_.next();
  }

  void design_win(bool has_discs) {
    const auto& [x, o] = theme_.marks.inks;
    if (!has_discs && rng_.chance(0.4)) {
      theme_.win_tint = colour_apart(rng_, {x.colour, o.colour}, 90);
    }
    if (rng_.chance(0.55)) {
      theme_.strike = ink(rng_.pick({x.colour, colour_apart(rng_, {theme_.cell_colour}, 70)}));
      theme_.strike_width = std::min(rng_.scale(0.015, 0.15), theme_.marks.size / (wild_ ? 4 : 8));
    }
    theme_.confetti = rarely(0.2);
    theme_.losers_fade = !has_discs && clutter() == 0 && rarely(0.1);
    theme_.pointer = rarely(0.14);
  }

  Rng rng_;
  bool wild_;
  double pitch_;
  bool by_hand_ = false;
  bool neon_ = false;
  Theme theme_;
};

}  // namespace

Theme choose_theme(Rng rng, const Scene& scene, double pitch) {
  Theme theme =
      Designer(rng, scene.variety, pitch).design(scene.board.value_or(Board{}), scene.pictures);
  if (!scene.mouse) {
    theme.pointer = false;
    theme.preview = 0;
  }
  return theme;
}

}  // namespace oxo::screens
