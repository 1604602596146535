#include <algorithm>

#include "testkit/screens/parts.hpp"

namespace oxo::screens {
namespace {

class BoardPainter {
 public:
  BoardPainter(const Canvas& canvas, const Board& board, const Layout& layout, const Theme& theme,
               Rng rng)
      : canvas_(canvas),
        board_(board),
        layout_(layout),
        theme_(theme),
        grid_(theme.grid),
        pitch_(layout.pitch()),
        seed_(rng.next()) {}

  void paint(std::optional<int> half_drawn) const {
    const int count = board_.columns * board_.rows;
    for (int index = 0; index < count; ++index) paint_cell(index);
    if (grid_.cells == Cells::lines || grid_.cells == Cells::boxed) paint_lines();
    if (grid_.frame > 0) {
      paint_frame(canvas_, grown(layout_.area(), pitch_ * grid_.frame * 1.5), grid_.rounding / 8,
                  pitch_ * grid_.frame, grid_.ink);
    }
    for (int index = 0; index < count; ++index) paint_content(index, index == half_drawn);
    if (theme_.pointer) paint_pointer(Rng(seed_).below(count));
    if (board_.winning_line.empty()) return;
    if (theme_.strike) paint_strike(*theme_.strike);
    if (theme_.confetti) paint_confetti();
  }

 private:
  [[nodiscard]] char mark_at(int index) const {
    return board_.cells[static_cast<std::size_t>(index)];
  }

  [[nodiscard]] bool has_won(int index) const {
    return std::ranges::count(board_.winning_line, index) > 0;
  }

  [[nodiscard]] std::optional<Colour> tint_of(int index) const {
    if (theme_.win_tint && has_won(index)) return theme_.win_tint;
    const Colour& ink = theme_.marks.inks[mark_at(index) == 'x' ? 0 : 1].colour;
    if (grid_.marks_tint_cells && mark_at(index) != '.') {
      Rng rng(seed_, static_cast<std::uint64_t>(mark_at(index)));
      return colour_apart(rng, {ink}, 90);
    }
    if (grid_.chequered && (index / board_.columns + index % board_.columns) % 2 == 1) {
      return blend(theme_.cell_colour, theme_.marks.inks[0].colour, 0.2);
    }
    return std::nullopt;
  }

  void paint_cell(int index) const {
    const std::optional<Colour> tint = tint_of(index);
    Area tile = grown(layout_.cell(index), -pitch_ * grid_.width / 2);
    if (board_.gravity && theme_.has_round_cells()) {
      const double diameter = std::min(tile.width, tile.height);
      tile = area_around(centre_of(tile), diameter, diameter);
    }
    if (grid_.cells == Cells::tiles) {
      if (grid_.marks_replace_tiles && mark_at(index) != '.') return;
      Ink ink = grid_.ink;
      ink.colour = tint.value_or(ink.colour);
      if (grid_.bevelled) {
        const Point relief = Point{1, 1} * std::max(1.0, pitch_ * 0.025);
        paint_box(canvas_, tile - relief, grid_.rounding, {Colour::all(255), 0.5});
        paint_box(canvas_, tile + relief, grid_.rounding, {{}, 0.5});
      }
      paint_box(canvas_, tile, grid_.rounding, ink);
      return;
    }
    if (tint) paint_box(canvas_, tile, grid_.rounding, {*tint});
    if (grid_.cells == Cells::outlines) {
      const double width = pitch_ * Rng(seed_).scale(0.012, 0.05);
      paint_frame(canvas_, grown(tile, -width / 2), grid_.rounding, width, grid_.ink);
    }
  }

  // One line of the grid, which passes `cells` cells.
  void cut_line(Stencil& stencil, Point from, Point to, int cells, Rng& rng) const {
    const Point step = (to - from) / cells;
    const double width = pitch_ * grid_.width;
    if (grid_.dashed || grid_.breaks > 0) {
      const int pieces = grid_.dashed ? cells * 5 : cells;
      const Point piece = (to - from) / pieces;
      const double gap = grid_.dashed ? 0.25 : grid_.breaks;
      for (int at = 0; at < pieces; ++at) {
        stencil.stroke({from + piece * (at + gap), from + piece * (at + 1 - gap)}, width);
      }
      return;
    }
    const Point lean = Point{-step.y, step.x} * rng.within(grid_.wobble);
    const Point start = from - lean - step * (grid_.overshoot + rng.within(2 * grid_.wobble));
    const Point end = to + lean + step * (grid_.overshoot + rng.within(2 * grid_.wobble));
    const Path path = wobbled(segment(start, end), pitch_ * grid_.wobble, rng);
    stencil.stroke(path, width);
    // A pen that goes over its line again leaves it uneven.
    if (grid_.wobble > 0.07) {
      stencil.stroke(wobbled(path, pitch_ * grid_.wobble / 2, rng), width * 0.7);
    }
  }

  void paint_lines() const {
    const Area area = layout_.area();
    const std::size_t skip = grid_.cells == Cells::boxed ? 0 : 1;
    Rng rng(seed_);
    Stencil stencil(canvas_, grown(area, pitch_ * 0.4), grid_.ink);
    for (std::size_t at = skip; at + skip < layout_.xs.size(); ++at) {
      cut_line(stencil, {layout_.xs[at], area.y}, {layout_.xs[at], area.br().y}, board_.rows, rng);
    }
    for (std::size_t at = skip; at + skip < layout_.ys.size(); ++at) {
      cut_line(stencil, {area.x, layout_.ys[at]}, {area.br().x, layout_.ys[at]}, board_.columns,
               rng);
    }
    stencil.paint();
  }

  void paint_content(int index, bool half_drawn) const {
    const Area cell = layout_.cell(index);
    const char mark = mark_at(index);
    if (grid_.numbered) {
      const Area corner = area_around(cell.tl() + Point{0.2, 0.2} * pitch_, pitch_ / 6, pitch_ / 9);
      Stencil(canvas_, corner, {theme_.marks.inks[0].colour})
          .write(std::to_string(index + 1), corner, 0, 0.1)
          .paint();
    }
    if (mark == '.') {
      if (grid_.placeholder == ' ') return;
      const double length = pitch_ * (grid_.placeholder == '-' ? 0.18 : 0.06);
      paint_box(canvas_, area_around(centre_of(cell), length, pitch_ * 0.06), 0.4,
                {theme_.marks.inks[0].colour});
    } else if (board_.gravity) {
      draw_disc(canvas_, mark, cell - Point{0, half_drawn ? cell.height * 1.5 : 0}, theme_.marks);
    } else {
      MarkStyle style = theme_.marks;
      if (theme_.losers_fade && !board_.winning_line.empty() && !has_won(index)) {
        for (Ink& ink : style.inks) ink = {ink.colour, 0.4};
      }
      draw_mark(canvas_, mark, cell, style, half_drawn,
                Rng(seed_, static_cast<std::uint64_t>(index)));
    }
  }

  void paint_pointer(int index) const {
    const Area cell = layout_.cell(index);
    Rng rng(seed_, 1);
    if (!board_.gravity) {
      paint_box(canvas_, grown(cell, -pitch_ * grid_.width / 2), grid_.rounding,
                {any_colour(rng), 0.15});
    }
    const Point tip = centre_of(cell) + Point{rng.within(0.4), rng.within(0.4)} * pitch_;
    const double size = pitch_ * rng.scale(0.1, 0.42);
    const Colour colour = Colour::all(rng.pick({255, 255, 0}));
    Stencil pointer(canvas_, grown(cell, size * 1.3),
                    {.colour = colour, .outline = 1, .outline_colour = Colour::all(255) - colour});
    if (rng.chance(0.6)) {
      pointer.fill({tip, tip + Point{0.7, 0.7} * size, tip + Point{0, size}})
          .stroke({tip + Point{0.25, 0.7} * size, tip + Point{0.45, 1.1} * size}, size / 7);
    } else {  // A hand.
      pointer.stroke({tip, tip + Point{0, size / 2}}, size / 6)
          .fill(rounded_box({tip + Point{-0.2, 0.4} * size, tip + Point{0.55, 1} * size}, 0.35));
    }
    pointer.paint();
  }

  void paint_strike(const Ink& ink) const {
    const auto [first, last] = std::ranges::minmax(board_.winning_line);
    const Point from = centre_of(layout_.cell(first));
    const Point to = centre_of(layout_.cell(last));
    Rng rng(seed_);
    const Point beyond = (to - from) / static_cast<double>(board_.winning_line.size() - 1) *
                         rng.maybe(0.75, rng.between(0.2, 0.5));
    paint_stroke(canvas_, wobbled(segment(from - beyond, to + beyond), pitch_ * grid_.wobble, rng),
                 pitch_ * theme_.strike_width, ink);
  }

  void paint_confetti() const {
    const Area area = grown(layout_.area(), pitch_);
    Rng rng(seed_);
    for (int left = 20 + rng.below(100); left > 0; --left) {
      const Point at = area.tl() + Point{rng.between(0, area.width), rng.between(0, area.height)};
      const Point size = Point{rng.between(0.03, 0.1), rng.between(0.03, 0.1)} * pitch_;
      paint_box(canvas_, {at, at + size}, 0.3, {any_colour(rng)});
    }
  }

  const Canvas& canvas_;
  const Board& board_;
  const Layout& layout_;
  const Theme& theme_;
  const GridStyle& grid_;
  double pitch_;
  std::uint64_t seed_;
};

}  // namespace

void draw_board(const Canvas& canvas, const Board& board, const Layout& layout, const Theme& theme,
                std::optional<int> half_drawn, Rng rng) {
  BoardPainter(canvas, board, layout, theme, rng).paint(half_drawn);
}

}  // namespace oxo::screens
