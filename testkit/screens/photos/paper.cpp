#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <span>

#include "testkit/screens/photos/parts.hpp"

namespace oxo::screens {
namespace {

// One of a grid's lines, as its place across the board at each place along it.
struct Line {
  double place;
  double lean;
  double sway;
  double phase;
  double waves;

  [[nodiscard]] double at(double along) const {
    return place + lean * along + sway * std::sin(phase + waves * along);
  }
};

// The board lies round the origin. Its outermost lines are drawn only if it is boxed; otherwise
// they say how far the others, and the marks, reach.
class PaperPainter {
 public:
  PaperPainter(Canvas& canvas, const Board& board, Rng& rng)
      : canvas_(canvas),
        board_(board),
        rng_(rng),
        boxed_(rng.chance(board.columns > 3 ? 0.6 : 0.3)),
        haste_(rng.pick({0.1, 0.5, 1.0, 1.0})),
        uprights_(choose_lines(board.columns, 1)),
        levels_(choose_lines(board.rows, std::exp(rng.within(0.3 * haste_)))),
        area_(Point{uprights_.front().place, levels_.front().place},
              Point{uprights_.back().place, levels_.back().place}),
        view_(random_view(area_, canvas.size(), board.columns > 3 ? 0.7 : 0.45,
                          rng.within(rng.pick({0.1, 0.25, 0.6}) * haste_), rng)) {}

  double paint_sheet() {
    const bool is_dark = rng_.chance(0.07);
    paper_ = is_dark ? blend(Colour::all(45), any_colour(rng_), 0.15)
                     : blend(Colour::all(rng_.between(175, 250)), any_colour(rng_),
                             rng_.pick({0.0, 0.05, 0.05, 0.3}));
    const Area all({}, canvas_.size());
    draw_wallpaper(canvas_, all,
                   {rng_.pick({Pattern::flat, Pattern::flat, Pattern::clouds, Pattern::speckle}),
                    paper_, rng_.scale(2, 16)},
                   view_.pitch, Rng(rng_.next()));
    choose_pens(is_dark);
    const double ruling = rng_.chance(0.45) ? paint_ruling() : 0;
    if (rng_.chance(0.05)) {  // Crayon.
      const Ink crayon{
          .colour = blend(any_colour(rng_), paper_, 0.4), .opacity = 0.5, .grain = 0.7};
      for (int left = 25; left > 0; --left) {
        const double size = rng_.between(0.5, 4);
        paint_stroke(canvas_, view_(wobbled(arc(area_around({}, size, size)), 0.2, rng_)),
                     view_.pitch * 0.1, crayon);
      }
    }
    // What was wiped off, or shows through from the other side.
    for (int left = rng_.pick({0, 0, 0, 3, 10}); left > 0; --left) {
      const Point start{rng_.within(2.5), rng_.within(2.5)};
      const Point end = start + Point{rng_.within(1.5), rng_.within(1.5)};
      paint_stroke(canvas_, view_(wobbled(segment(start, end), rng_.between(0, 0.4), rng_)),
                   width_ * rng_.scale(1, 4), {pens_[0].colour, rng_.between(0.01, 0.07)});
    }
    if (rng_.chance(0.4)) paint_surroundings();
    return ruling;
  }

  // Words, marks and strokes, clear of the board if there is one.
  void paint_notes(int count, bool avoids_board) {
    for (int left = count; left > 0; --left) {
      const Point centre{rng_.within(area_.width * 0.9), rng_.within(area_.height * 0.9)};
      if (avoids_board && grown(area_, 0.75).contains(centre)) continue;
      const int kind = rng_.below(5);
      if (kind == 0) {
        paint_mark(rng_.pick({'x', 'o'}), centre, {0.5, 0.5});
      } else if (kind == 1 && !avoids_board) {
        const Point reach =
            rng_.chance(0.5) ? Point{1.5, rng_.within(0.2)} : Point{rng_.within(0.2), 1.5};
        draw(wobbled(segment(centre - reach, centre + reach), 0.05, rng_), pens_[2], width_);
      } else {
        const Area words = area_around(view_(centre), view_.pitch * 1.3, view_.pitch * 0.4);
        Stencil(canvas_, words, pens_[2])
            .write(rng_.pick({"Player 1", "X wins", "3 : 2", "to do", "No. 10", "x + y"}), words,
                   rng_.pick({cv::FONT_HERSHEY_SIMPLEX, cv::FONT_HERSHEY_SCRIPT_SIMPLEX}), 0.07)
            .paint();
      }
    }
  }

  Path paint_board(bool has_lines) {
    if (has_lines) paint_lines(uprights_, levels_, false);
    if (has_lines) paint_lines(levels_, uprights_, true);
    const double size = rng_.between(0.28, 0.85);
    const std::uint64_t seed = rng_.next();
    for (int index = 0; index < board_.columns * board_.rows; ++index) {
      const char mark = board_.cells[static_cast<std::size_t>(index)];
      if (mark == '.') continue;
      rng_ = Rng(seed, static_cast<std::uint64_t>(index));
      const Area cell = cell_at(index);
      const double share = size * rng_.between(0.75, 1.25);
      const Point extent{share * std::min(cell.width, 1.2) * rng_.between(0.75, 1.1),
                         share * std::min(cell.height, 1.2) * rng_.between(0.85, 1.15)};
      const Point stray{rng_.within(0.04 + std::max(0.0, cell.width - extent.x) * 0.4),
                        rng_.within(0.04 + std::max(0.0, cell.height - extent.y) * 0.4)};
      paint_mark(mark, centre_of(cell) + stray, extent);
    }
    rng_ = Rng(~seed);
    if (!board_.winning_line.empty() && rng_.chance(0.4)) {
      const auto [first, last] = std::ranges::minmax(board_.winning_line);
      const Point from = centre_of(cell_at(first));
      const Point to = centre_of(cell_at(last));
      const Point beyond = (to - from) * rng_.between(0.05, 0.25);
      draw(wobbled(segment(from - beyond, to + beyond), 0.08, rng_), pens_[rng_.pick({0U, 1U, 2U})],
           width_);
    }
    Path mesh;
    for (int row = 0; row <= board_.rows; ++row) {
      for (int column = 0; column <= board_.columns; ++column)
        mesh.push_back(crossing(column, row));
    }
    return view_(mesh);
  }

 private:
  std::vector<Line> choose_lines(int cells, double pitch) {
    const double outer = boxed_ ? 1 : std::exp(haste_ * rng_.between(-0.35, 0.42));
    const bool is_wavy = rng_.chance(0.08);
    std::vector<Line> lines;
    double place = 0;
    for (int line = 0; line <= cells; ++line) {
      lines.push_back({place, haste_ * rng_.within(0.3 / cells),
                       haste_ * rng_.between(0, is_wavy ? 0.045 : 0.08), rng_.within(CV_PI),
                       is_wavy ? rng_.between(3, 9) : rng_.between(0.5, 1.8)});
      const bool is_outer = line == 0 || line == cells - 1;
      place += pitch * (is_outer ? outer * std::exp(haste_ * rng_.within(0.22))
                                 : std::exp(haste_ * rng_.within(0.1)));
    }
    const double middle = lines.back().place / 2;
    for (Line& line : lines) line.place -= middle;
    return lines;
  }

  [[nodiscard]] Point crossing(int column, int row) const {
    Point point;
    for (int round = 0; round < 5; ++round) {
      point.x = uprights_[static_cast<std::size_t>(column)].at(point.y);
      point.y = levels_[static_cast<std::size_t>(row)].at(point.x);
    }
    return point;
  }

  [[nodiscard]] Area cell_at(int index) const {
    const int column = index % board_.columns;
    const int row = index / board_.columns;
    const Point a = crossing(column, row);
    const Point b = crossing(column + 1, row);
    const Point c = crossing(column, row + 1);
    const Point d = crossing(column + 1, row + 1);
    return {Point{a.x + c.x, a.y + b.y} / 2, Point{b.x + d.x, c.y + d.y} / 2};
  }

  void choose_pens(bool is_dark) {
    const auto any_pen = [&] {
      const Colour colour =
          is_dark ? blend(Colour::all(240), any_colour(rng_), 0.2)
                  : rng_.pick({Colour{20, 20, 25}, Colour{20, 20, 25}, Colour{35, 45, 140},
                               Colour{30, 70, 180}, Colour{190, 35, 45}, Colour{20, 130, 90},
                               Colour{90, 90, 95}, colour_apart(rng_, {paper_}, 110)});
      return Ink{.colour = colour,
                 .opacity = rng_.between(0.35, 1),
                 .grain = rng_.maybe(0.3, rng_.between(0.1, 0.6)),
                 .taper = rng_.maybe(0.5, rng_.between(0.2, 0.8))};
    };
    pens_.fill(any_pen());
    if (rng_.chance(0.35)) pens_ = {any_pen(), any_pen(), any_pen()};
    width_ = std::max(0.6, view_.pitch * rng_.scale(0.01, 0.15));
  }

  double paint_ruling() {
    const double spacing = std::max(4 / view_.pitch, rng_.scale(0.1, 0.55));
    const int kind = rng_.pick({0, 0, 0, 1, 1, 2});  // Squares, lines or dots.
    const Colour colour = rng_.pick({Colour{70, 110, 190}, Colour{90, 90, 110}});
    // It is never as bold as the pen.
    const double opacity = pens_[2].opacity * std::min(1.0, width_) * rng_.scale(0.08, 0.55);
    Stencil print(canvas_, Area({}, canvas_.size()), {colour, kind == 2 ? opacity * 1.8 : opacity});
    const double reach = std::max(area_.width, area_.height);
    const double lean = rng_.within(rng_.pick({0.1, 0.1, 0.1, 0.8}));
    const auto place = [&](double x, double y) {
      return view_(Point{x, y} * std::cos(lean) + Point{y, -x} * std::sin(lean));
    };
    const int count = static_cast<int>(reach / spacing);
    for (int line = -count; line <= count; ++line) {
      const double at = line * spacing;
      if (kind < 2) print.stroke({place(-reach, at), place(reach, at)}, 1);
      if (kind == 0) print.stroke({place(at, -reach), place(at, reach)}, 1);
      for (int dot = -count; kind == 2 && dot <= count; ++dot) {
        print.stroke({place(dot * spacing, at), place(dot * spacing + 0.01, at)}, 1);
      }
    }
    print.paint();
    return kind == 1 ? 0 : spacing * view_.pitch;
  }

  // The table round the sheet.
  void paint_surroundings() {
    const auto margin = [&] { return rng_.scale(0.15, 1.6); };
    const Area sheet{area_.tl() - Point{margin(), margin()},
                     area_.br() + Point{margin(), margin()}};
    const Path outline = view_(rounded_box(sheet, 0));
    cv::Mat1b outside(canvas_.size(), 255);
    cv::fillConvexPoly(outside, std::vector<cv::Point>(outline.begin(), outline.end()), 0);
    Canvas room(canvas_.size());
    draw_room(room, view_.pitch / 2, rng_);
    room.copyTo(canvas_, outside);
  }

  void draw(const Path& path, Ink pen, double width) {
    pen.opacity *= rng_.between(0.7, 1);
    paint_stroke(canvas_, view_(path), width * rng_.between(0.85, 1.15), pen);
  }

  void paint_lines(const std::vector<Line>& lines, const std::vector<Line>& others, bool level) {
    constexpr int steps = 40;
    const std::size_t skip = boxed_ ? 0 : 1;
    const auto past = [&] {
      return haste_ * (boxed_ ? rng_.between(-0.04, 0.1) : rng_.between(-0.35, 0.3));
    };
    for (const Line& line : std::span(lines).subspan(skip, lines.size() - 2 * skip)) {
      const double from = others.front().at(line.place) - past();
      const double to = others.back().at(line.place) + past();
      Path path;
      for (int step = 0; step <= steps; ++step) {
        const double along = from + (to - from) * step / steps;
        path.push_back(level ? Point{along, line.at(along)} : Point{line.at(along), along});
      }
      if (rng_.chance(0.5)) std::ranges::reverse(path);
      draw(path, pens_[2], width_);
      if (rng_.chance(0.06)) draw(wobbled(path, 0.04, rng_), pens_[2], width_);
    }
  }

  void paint_mark(char mark, Point centre, Point extent) {
    const Ink& pen = pens_[mark == 'x' ? 0 : 1];
    const double width = std::min(width_, view_.pitch * std::min(extent.x, extent.y) / 4.2);
    const double slant = rng_.within(0.3);
    const double turn = rng_.within(0.25);
    const auto write = [&](Path path, double shake) {
      path = wobbled(path, shake, rng_);
      for (Point& point : path) {
        point = centre + Point{(point.x + (slant + turn) * point.y) * extent.x,
                               (point.y - turn * point.x) * extent.y};
      }
      draw(path, pen, width);
    };
    const auto tip = [&](double x, double y) {
      return Point{x + rng_.within(0.15), y + rng_.within(0.15)};
    };
    for (int pass = rng_.chance(0.12) ? 2 + rng_.below(3) : 1; pass > 0; --pass) {
      if (mark == 'x') {
        const Path first = segment(tip(-0.45, -0.5), tip(0.45, 0.5));
        const Path second = segment(tip(0.45, -0.5), tip(-0.45, 0.5));
        write(first, 0.07);
        write(second, 0.07);
        // A quick hand does not lift the pen.
        if (rng_.chance(0.06)) write(segment(first.back(), second.front()), 0.1);
      } else {
        const double start = rng_.between(0, 1);
        Path ring =
            arc(area_around({}, 1, 1), start,
                start + (rng_.chance(0.1) ? rng_.between(1.2, 2.1) : rng_.between(0.87, 1.2)));
        const double spiral = rng_.between(0, 0.3) / static_cast<double>(ring.size());
        for (double radius = 1; Point & point : ring) point *= radius -= spiral;
        write(ring, 0.07);
      }
    }
  }

  Canvas& canvas_;
  const Board& board_;
  Rng& rng_;
  bool boxed_;
  double haste_;  // From 0 for a ruler to 1 for a careless hand.
  std::vector<Line> uprights_;
  std::vector<Line> levels_;
  Area area_;
  View view_;
  Colour paper_;
  std::array<Ink, 3> pens_;  // Of X, of O and of the lines.
  double width_ = 1;         // Of a stroke, in pixels.
};

}  // namespace

Path draw_paper(Canvas& canvas, const std::optional<Board>& board, double& ruling, Rng& rng) {
  const bool has_marks = !board && rng.chance(0.3);
  const Board shown =
      has_marks ? Board{.cells = rng.pick({"xo.x.o.x.", "o.xxo..xo", ".xoo.xx.o", "xx.o.o.xo"})}
                : board.value_or(Board{});
  PaperPainter painter(canvas, shown, rng);
  ruling = painter.paint_sheet();
  painter.paint_notes(board || has_marks ? rng.pick({0, 0, 4, 12}) : rng.below(16),
                      board || has_marks);
  return board || has_marks ? painter.paint_board(!has_marks) : Path{};
}

}  // namespace oxo::screens
