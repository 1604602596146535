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
    if (grid_.cells == Cells::lines || grid_.cells == Cells::boxed || grid_.cells == Cells::columns)
      paint_lines();
    if (grid_.coordinates) paint_coordinates();
    if (grid_.cells == Cells::crossings) {
      paint_crossings();
    } else if (grid_.frame > 0) {
      paint_frame(canvas_, grown(layout_.area(), pitch_ * grid_.frame * 1.5), grid_.rounding / 8,
                  pitch_ * grid_.frame, grid_.ink);
    }
    for (int index = 0; index < count; ++index) paint_content(index, index == half_drawn);
    if (theme_.preview > 0) paint_preview();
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
    tile = area_around(centre_of(tile), tile.width * (1 - std::max(0.0, 1.5 * grid_.squeeze)),
                       tile.height * (1 + std::min(0.0, 1.5 * grid_.squeeze)));
    const bool is_hole = theme_.marks.pieces == Pieces::discs && theme_.has_round_cells();
    if (is_hole && !theme_.marks.fills_cell) {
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
      if (is_hole && theme_.marks.fills_cell) {
        Stencil(canvas_, tile, ink).fill(arc(grown(tile, -0.4))).paint();
      } else {
        paint_box(canvas_, tile, grid_.rounding, ink);
      }
      if (is_hole && grid_.inset > 0) {
        const double width = pitch_ * Rng(seed_).scale(0.04, 0.14);
        paint_stroke(canvas_, arc(grown(tile, -width / 2), 0.45, Rng(seed_, 2).pick({1.05, 1.45})),
                     width, {{}, grid_.inset});
      }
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
    const std::size_t skip = grid_.cells == Cells::lines ? 1 : 0;
    Rng rng(seed_);
    Stencil stencil(canvas_, grown(area, pitch_ * 0.4), grid_.ink);
    for (std::size_t at = skip; at + skip < layout_.xs.size(); ++at) {
      cut_line(stencil, {layout_.xs[at], area.y}, {layout_.xs[at], area.br().y}, board_.rows, rng);
    }
    for (std::size_t at = skip; grid_.cells != Cells::columns && at + skip < layout_.ys.size();
         ++at) {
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
      paint_placeholder(index);
      return;
    }
    MarkStyle style = theme_.marks;
    for (Ink& ink : style.inks) {
      if (theme_.losers_fade && !board_.winning_line.empty() && !has_won(index))
        ink = {ink.colour, 0.4};
      if (theme_.win_ink && has_won(index)) ink.colour = *theme_.win_ink;
    }
    const bool falls = half_drawn && board_.gravity;
    draw_piece(canvas_, mark, cell - Point{0, falls ? cell.height * 1.5 : 0}, style,
               half_drawn && !falls, Rng(seed_, static_cast<std::uint64_t>(index)));
    if (half_drawn) return;
    const Area piece = area_around(centre_of(cell), pitch_ * style.size, pitch_ * style.size);
    if (has_won(index)) draw_badge(canvas_, theme_.win_badge, piece, theme_.badge_ink, Rng(seed_));
    if (index == board_.last_move)
      draw_badge(canvas_, theme_.last_badge, piece, theme_.badge_ink, Rng(seed_));
  }

  void paint_placeholder(int index) const {
    const Area cell = layout_.cell(index);
    const Colour& colour = theme_.marks.inks[0].colour;
    Rng rng(seed_);
    if (Rng(seed_, 100 + static_cast<std::uint64_t>(index)).chance(0.04)) {
      draw_badge(canvas_, theme_.empty_badge, cell, theme_.badge_ink, rng);
    }
    if (grid_.placeholder == '1') {
      const double height = pitch_ * rng.between(0.15, 0.45);
      Stencil(canvas_, cell, {colour, rng.between(0.25, 0.9)})
          .write(std::to_string(index + 1), area_around(centre_of(cell), pitch_ * 0.7, height), 0,
                 0.1)
          .paint();
    } else if (grid_.placeholder == '*') {
      const Ink faint{colour, rng.between(0.06, 0.2)};
      const Area area = grown(cell, -pitch_ * rng.between(0.1, 0.25));
      draw_badge(canvas_, rng.pick({Badge::cross, Badge::star, Badge::dot}), area, faint, rng);
      if (rng.chance(0.6)) draw_badge(canvas_, Badge::halo, area, faint, rng);
    } else if (grid_.placeholder != ' ') {
      const double length = pitch_ * (grid_.placeholder == '-' ? 0.18 : 0.06);
      paint_box(canvas_, area_around(centre_of(cell), length, pitch_ * 0.06), 0.4, {colour});
    }
  }

  // A pale piece where the next move would go. Only a solid one beside it shows that it is pale.
  void paint_preview() const {
    const int count = board_.columns * board_.rows;
    Rng rng(seed_, 3);
    int index = rng.below(count);
    if (!board_.winning_line.empty() || mark_at(index) != '.' ||
        std::ranges::count(board_.cells, '.') + 2 > count) {
      return;
    }
    while (board_.gravity && index + board_.columns < count &&
           mark_at(index + board_.columns) == '.') {
      index += board_.columns;
    }
    MarkStyle style = theme_.marks;
    for (Ink& ink : style.inks)
      ink = theme_.grey_preview ? Ink{Colour::all(128), 2.2 * theme_.preview}
                                : Ink{ink.colour, theme_.preview};
    style.plate.reset();
    draw_piece(canvas_, rng.pick({'x', 'o'}), layout_.cell(index), style, false, rng);
  }

  // A gomoku board, whose lines run through the middles of the cells.
  void paint_crossings() const {
    const int count = board_.columns * board_.rows;
    const Area lines = grown({centre_of(layout_.cell(0)), centre_of(layout_.cell(count - 1))},
                             pitch_ * grid_.overshoot);
    const double width = std::max(0.7, pitch_ * grid_.width);
    Stencil stencil(canvas_, grown(lines, pitch_), grid_.ink);
    for (int at = 0; at < board_.columns; ++at) {
      const Point middle = centre_of(layout_.cell(at * (board_.columns + 1)));
      stencil.stroke({{middle.x, lines.y}, {middle.x, lines.br().y}}, width);
      stencil.stroke({{lines.x, middle.y}, {lines.br().x, middle.y}}, width);
    }
    if (grid_.frame > 0 || grid_.overshoot == 1) {
      stencil.stroke(rounded_box(lines, 0), std::max(width, pitch_ * grid_.frame));
    }
    const int near = board_.columns < 13 ? 2 : 3;
    const std::array places{near, board_.columns / 2, board_.columns - 1 - near};
    const bool has_nine = Rng(seed_).chance(0.4);
    for (std::size_t at = 0; at < 9 && grid_.star_points > 0; at += has_nine ? 1 : 2) {
      const Area cell = layout_.cell(places[at / 3] * board_.columns + places[at % 3]);
      stencil.fill(arc(
          area_around(centre_of(cell), pitch_ * grid_.star_points, pitch_ * grid_.star_points)));
    }
    stencil.paint();
  }

  void paint_coordinates() const {
    Rng rng(seed_, 4);
    const double away = pitch_ * rng.between(grid_.cells == Cells::crossings ? 0.55 : 0.85, 1.05);
    const double height = pitch_ * rng.between(0.25, 0.45);
    const int sides = rng.pick({0b0011, 0b0110, 0b1111});
    Stencil stencil(canvas_, grown(layout_.area(), pitch_), {grid_.ink.colour});
    const auto write = [&](int side, const std::string& text, int index, Point outwards) {
      const Point centre = centre_of(layout_.cell(index)) + outwards * away;
      if ((sides >> side) % 2 == 1)
        stencil.write(text, area_around(centre, pitch_ * 0.7, height), 0, 0.1);
    };
    const int size = board_.columns;
    for (int at = 0; at < size; ++at) {
      const std::string letter(1, static_cast<char>('A' + at));
      write(0, letter, at, {0, -1});
      write(1, std::to_string(size - at), at * size, {-1, 0});
      write(2, letter, (size - 1) * size + at, {0, 1});
      write(3, std::to_string(size - at), at * size + size - 1, {1, 0});
    }
    stencil.paint();
  }

  void paint_pointer(int index) const {
    const Area cell = layout_.cell(index);
    Rng rng(seed_, 1);
    if (theme_.marks.pieces != Pieces::discs) {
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
