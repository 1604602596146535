#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "testkit/screens/parts.hpp"

namespace oxo::screens {
namespace {

std::string any_phrase(Rng& rng) {
  return rng.pick({"Tic Tac Toe", "X to move", "Player O", "NEW GAME", "Restart", "X  2 : 1  O",
                   "Settings", "You win!", "Easy", "PLAY", "Draws", "Sound and music", "X O X",
                   "Score: 10", "Two players on one device", "MENU"});
}

void write(const Canvas& canvas, const std::string& text, const Area& area, const Colour& behind,
           Rng rng) {
  const int font = rng.below(cv::FONT_HERSHEY_SCRIPT_COMPLEX);
  const Ink ink{colour_apart(rng, {behind}, 80)};
  Stencil(canvas, grown(area, area.height / 2), ink)
      .write(text, area, font, rng.between(0.05, 0.18))
      .paint();
}

Area middle_of(const Area& area, double width, double height) {
  return area_around(centre_of(area), area.width * width, area.height * height);
}

// Draws a filled or outlined button, and returns the colour that lies behind its label.
Colour draw_button(const Canvas& canvas, const Area& area, const Theme& theme, Rng rng) {
  const Colour& behind = theme.wallpaper.colour;
  const Ink ink = rng.chance(0.5) ? theme.grid.ink : Ink{shade(rng, behind, rng.scale(10, 200))};
  const double rounding = rng.pick({theme.grid.rounding, theme.grid.rounding, 0.15, 0.5});
  if (rng.chance(0.2)) {
    paint_frame(canvas, area, rounding, rng.between(1, 3), ink);
    return behind;
  }
  paint_box(canvas, area, rounding, ink);
  return ink.colour;
}

// A tile over or under each column of the board, with a caption and a number.
void draw_scores(const Canvas& canvas, const Area& row, const Layout& layout, const Theme& theme,
                 Rng& rng) {
  const Rng look(rng.next());
  const bool boxed = rng.chance(0.8);
  const double gap = layout.pitch() * std::max(0.04, theme.grid.width);
  for (int column = 0; column < layout.columns(); ++column) {
    const Area cell = layout.cell(column);
    const Area tile{cell.x + gap / 2, row.y, cell.width - gap, row.height};
    const Colour behind = boxed ? draw_button(canvas, tile, theme, look) : theme.wallpaper.colour;
    const Point line{0, tile.height * 0.2};
    write(canvas, rng.pick({"X (YOU)", "TIES", "O (CPU)", "Wins", "X", "O", "Drop"}),
          middle_of(tile, 0.7, 0.2) - line, behind, look);
    write(canvas, std::to_string(rng.below(13)), middle_of(tile, 0.6, 0.3) + line, behind, look);
  }
}

// Marks or discs outside the board: whose turn it is, a side to choose, a disc about to drop.
void draw_tokens(const Canvas& canvas, const Area& row, const Layout& layout, const Theme& theme,
                 Rng& rng) {
  const int first = rng.below(layout.columns());
  const int second = rng.chance(0.5) ? first : layout.columns() - 1 - first;
  const bool boxed = rng.chance(0.3);
  for (const auto& [column, mark] : {std::pair{first, 'x'}, std::pair{second, 'o'}}) {
    const Area cell{layout.cell(column).x, row.y, layout.cell(column).width, row.height};
    if (boxed) draw_button(canvas, middle_of(cell, 0.85, 1), theme, rng);
    draw_piece(canvas, mark, cell, theme.marks, false, rng);
    if (first == second) break;
  }
}

void draw_buttons(const Canvas& canvas, const Area& row, const Theme& theme, Rng& rng) {
  const int count = rng.pick({1, 1, 1, 2, 2, 3, 4});
  const Rng look(rng.next());
  const double share = rng.between(0.5, 0.97);
  for (int at = 0; at < count; ++at) {
    const double width = row.width / count;
    const Area button = middle_of({row.x + at * width, row.y, width, row.height}, share, 1);
    write(canvas, any_phrase(rng), middle_of(button, 0.7, 0.35),
          draw_button(canvas, button, theme, look), look);
  }
}

enum class Row : std::uint8_t { text, buttons, scores, tokens, bar, rule, banner, space };

void draw_row(const Canvas& canvas, Row kind, const Area& row, const Layout& layout,
              const Theme& theme, Rng rng) {
  const Colour& behind = theme.wallpaper.colour;
  const Area as_wide_as_board = row & Area{layout.area().x, row.y, layout.area().width, row.height};
  switch (kind) {
    case Row::text: write(canvas, any_phrase(rng), middle_of(row, 0.9, 0.6), behind, rng); break;
    case Row::buttons:
      draw_buttons(canvas, as_wide_as_board.empty() ? row : as_wide_as_board, theme, rng);
      break;
    case Row::scores: draw_scores(canvas, row, layout, theme, rng); break;
    case Row::tokens: draw_tokens(canvas, row, layout, theme, rng); break;
    case Row::bar: {
      const Colour colour = any_colour(rng);
      paint_box(canvas, row, 0, {colour});
      write(canvas, any_phrase(rng), middle_of(row, 0.5, 0.35), colour, rng);
      break;
    }
    case Row::rule: paint_stroke(canvas, {row.tl(), {row.br().x, row.y}}, 1, theme.grid.ink); break;
    case Row::banner: draw_advert(canvas, middle_of(row, 0.9, 1), rng); break;
    case Row::space: break;
  }
}

}  // namespace

void draw_widgets(const Canvas& canvas, const Area& area, bool upwards, const Layout& layout,
                  const Theme& theme, Rng rng) {
  using enum Row;
  const bool beside_board = (area & Area{layout.area().x, area.y, layout.area().width, 1}).empty();
  const double pitch = layout.pitch();
  double used = pitch * rng.scale(0.03, 0.7);
  for (;;) {
    const Row kind = beside_board
                         ? rng.pick({text, buttons, space})
                         : rng.pick({text, text, text, buttons, buttons, buttons, scores, scores,
                                     tokens, tokens, bar, rule, banner, space, space});
    const double height = std::max(8.0, pitch * rng.between(0.3, kind == tokens ? 1 : 0.8));
    const double gap = pitch * rng.scale(0.08, 0.6);
    for (int copies = kind == buttons ? rng.pick({1, 1, 2, 4}) : 1; copies > 0; --copies) {
      if (used + height > area.height) return;
      const double y = upwards ? area.br().y - used - height : area.y + used;
      draw_row(canvas, kind, {area.x, y, area.width, height}, layout, theme, rng);
      used += height + gap;
    }
    rng = Rng(rng.next());
  }
}

void draw_drop_buttons(const Canvas& canvas, const Layout& layout, const Theme& theme, Rng rng) {
  const Rng look(rng.next());
  const Area first = layout.cell(0);
  const double height = first.height * (rng.chance(0.6) ? 1 : rng.between(0.5, 1));
  const double gap = first.height * rng.maybe(0.5, rng.between(0, 0.4));
  const double y = rng.chance(0.85) ? first.y - gap - height : layout.area().br().y + gap;
  const int label = rng.below(6);
  const bool is_boxed = label == 4 || rng.chance(0.75);
  const double share = rng.between(0.3, 0.55);
  const Ink arrow{colour_apart(rng, {theme.wallpaper.colour, theme.grid.ink.colour}, 70)};
  for (int column = 0; column < layout.columns(); ++column) {
    const Area cell{layout.cell(column).x, y, layout.cell(column).width, height};
    const Area button = grown(cell, -layout.pitch() * std::clamp(theme.grid.width, 0.04, 0.25) / 2);
    if (label == 5) {  // Discs of their own colour, on a band of its own.
      Rng colours = look;
      paint_box(canvas, grown(cell, 0.5), 0, {any_colour(colours)});
      const double size = std::min(button.width, button.height) * (share + 0.4);
      paint_box(canvas, area_around(centre_of(cell), size, size), 0.5,
                {rng.chance(0.12) ? theme.marks.inks[0].colour : arrow.colour});
      continue;
    }
    const Colour behind =
        is_boxed ? draw_button(canvas, button, theme, look) : theme.wallpaper.colour;
    const Area sign = middle_of(cell, share, share);
    if (label < 2) {
      Stencil(canvas, sign, arrow)
          .fill({sign.tl(), {sign.br().x, sign.y}, {centre_of(sign).x, sign.br().y}})
          .paint();
    } else {
      const std::string text =
          label == 2 ? std::to_string(column + 1) : Rng(look).pick({"Drop", "V", "+"});
      write(canvas, text, middle_of(cell, 0.7, share), behind, look);
    }
  }
}

void draw_keys(const Canvas& canvas, const Layout& layout, const Theme& theme, Rng rng) {
  const Rng look(rng.next());
  const double size = rng.between(0.25, 0.55);
  const int labels = rng.below(3);
  for (int index = 0; index < layout.columns() * layout.rows(); ++index) {
    const Area key = middle_of(layout.cell(index), 0.92, 0.92);
    const Colour behind = draw_button(canvas, key, theme, look);
    if (labels == 0) {
      write(canvas, std::to_string(index + 1), middle_of(key, 0.8, size), behind, look);
    } else if (labels == 1) {
      write(canvas, rng.pick({"Easy", "Level 2", "A", "H", "E", "+", "=", "?", "3x3", "S", "Win"}),
            middle_of(key, 0.8, size), behind, look);
    } else {
      draw_advert(canvas, middle_of(key, size + 0.2, size + 0.2), Rng(rng.next()));
    }
  }
}

void draw_dialog(const Canvas& canvas, const Area& area, Rng rng) {
  const Colour colour = any_colour(rng);
  paint_box(canvas, area, rng.between(0, 0.1), {.colour = colour, .shadow = rng.maybe(0.5, 3)});
  const Point line{0, area.height * 0.22};
  write(canvas, any_phrase(rng), middle_of(area, 0.8, 0.2) - line, colour, rng);
  write(canvas, "Play again", middle_of(area, 0.5, 0.14) + line, colour, rng);
}

void draw_advert(const Canvas& canvas, const Area& area, Rng rng) {
  const Wallpaper art{Pattern::collage, any_colour(rng), 150};
  draw_wallpaper(canvas, area, art, std::min(area.width, area.height) / 3, rng);
  write(canvas, "INSTALL", middle_of(area, 0.7, 0.3), art.colour, rng);
}

}  // namespace oxo::screens
