#include <algorithm>

#include "testkit/screens/photos/parts.hpp"

namespace oxo::screens {
namespace {

// A rack is two plates with holes, and the discs stand between them. Seen from the side, each of
// the three layers is shifted against the one before.
class RackPainter {
 public:
  RackPainter(Canvas& canvas, const Board& board, Rng& rng)
      : canvas_(canvas),
        board_(board),
        rng_(rng),
        row_height_(rng.chance(0.6) ? rng.between(0.84, 1) : 1),
        cells_(0, 0, board.columns, board.rows * row_height_),
        view_(random_view(cells_, canvas.size(), 0.55, 0, rng)),
        hole_(row_height_ * rng.between(0.52, 0.9)),
        depth_(Point{rng.within(1), rng.within(1)} * rng.scale(0.02, 0.2)),
        spread_(rng.between(0, 0.035)),
        light_(rng.between(0, 1)) {
    choose_colours();
  }

  Path paint() {
    draw_room(canvas_, view_.pitch, rng_);
    if (rng_.chance(0.12)) paint_backdrop();
    if (rng_.chance(0.3)) paint_loose_discs(cells_.height - 0.5, 0.45, 1 + rng_.below(6));
    const Path outline = choose_outline();
    const double opacity = rng_.chance(0.2) ? rng_.between(0.4, 0.85) : 1;
    paint_plate(outline, 1, {plastic_ * rng_.between(0.4, 1.1), opacity});
    const std::uint64_t seed = rng_.next();
    std::uint64_t cell = 0;
    for_each_cell([&](Point centre, char mark) {
      rng_ = Rng(seed, ++cell);
      if (mark == '.') return;
      // Discs are a little smaller than the rows are high, and have play.
      const Point play{rng_.within(0.03), rng_.within(0.03)};
      paint_disc(centre + play + parallax(centre) * 0.4, hole_ * 1.14, 1, mark == 'x' ? 0 : 1);
    });
    rng_ = Rng(seed);
    paint_shadows_in_holes();
    paint_plate(
        outline, 0,
        {.colour = plastic_, .opacity = opacity, .sheen = rng_.maybe(0.5, rng_.between(0, 0.25))});
    paint_mouldings();
    paint_stand();
    Path mesh;
    for (int row = 0; row <= board_.rows; ++row) {
      for (int column = 0; column <= board_.columns; ++column) {
        mesh.push_back(view_(Point{1.0 * column, row * row_height_}));
      }
    }
    return mesh;
  }

 private:
  Colour about(const Colour& colour, double reach) {
    return clamped(colour + Colour{rng_.within(reach), rng_.within(reach), rng_.within(reach)});
  }

  static Colour clamped(Colour colour) {
    for (double& channel : colour.val) channel = std::clamp(channel, 0.0, 255.0);
    return colour;
  }

  void choose_colours() {
    const Colour blue = Colour{25, 60, 175} * rng_.between(0.45, 1.3);
    const Colour red{210, 40, 35};
    const Colour yellow{230, 200, 40};
    const Colour wood{215, 175, 115};
    const Colour black{30, 30, 32};
    const Colour white{230, 230, 225};
    plastic_ = about(rng_.pick({blue, blue, blue, blue, yellow, wood, wood, white, black,
                                any_colour(rng_), any_colour(rng_)}),
                     20);
    const auto any_disc = [&] {
      return about(rng_.pick({red, red, yellow, blue, black, white, Colour{40, 160, 70},
                              Colour{50, 140, 210}, Colour{240, 120, 30}, any_colour(rng_)}),
                   25);
    };
    discs_ = {about(rng_.chance(0.25) ? Colour{230, 85, 40} : red, 25), about(yellow, 25)};
    if (rng_.chance(0.4)) discs_ = {any_disc(), any_disc()};
    if (rng_.chance(0.08)) discs_[1] = shade(rng_, discs_[0], rng_.between(70, 110));
    if (rng_.chance(0.05)) discs_ = {about(black, 12), about(white, 12)};
    while (contrast(discs_[0], discs_[1]) < 70 || contrast(discs_[0], plastic_) < 40 ||
           contrast(discs_[1], plastic_) < 40) {
      discs_ = {any_disc(), any_disc()};
    }
    if (rng_.chance(0.14)) stickers_ = {any_colour(rng_), any_colour(rng_)};
    if (stickers_ && contrast((*stickers_)[0], (*stickers_)[1]) < 90) stickers_.reset();
    relief_ = rng_.maybe(0.7, rng_.scale(0.06, 0.4));
    ring_ = rng_.between(0.45, 0.85);
    emblem_ = rng_.below(4);
    disc_opacity_ = rng_.chance(0.1) ? rng_.between(0.75, 0.95) : 1;
  }

  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (int index = 0; index < board_.columns * board_.rows; ++index) {
      const int row = index / board_.columns;
      visit(Point{index % board_.columns + 0.5, (row + 0.5) * row_height_},
            board_.cells[static_cast<std::size_t>(index)]);
    }
  }

  [[nodiscard]] Point parallax(Point point) const {
    return depth_ + (centre_of(cells_) - point) * spread_;
  }

  [[nodiscard]] Path circle(Point centre, double size, double from = 0, double to = 1) const {
    return view_(arc(area_around(centre, size, size), from, to));
  }

  [[nodiscard]] Stencil stencil(const Ink& ink) const {
    return {canvas_, Area({}, canvas_.size()), ink};
  }

  // A card of one colour behind the rack, as people set up for a robot's camera.
  void paint_backdrop() {
    const Colour colour = colour_apart(rng_, {discs_[0], discs_[1], plastic_}, 70);
    fill_path(canvas_, view_(rounded_box(grown(cells_, rng_.between(0.5, 4)), 0)),
              {.colour = colour, .sheen = rng_.between(0, 0.3)});
  }

  Path choose_outline() {
    const double side = rng_.scale(0.05, 1.1);
    const double top = rng_.scale(0.03, 0.6);
    return rounded_box(
        {-side, -top, cells_.width + 2 * side, cells_.height + top + rng_.scale(0.05, 0.8)},
        rng_.maybe(0.5, side * 0.12));
  }

  void paint_plate(Path outline, double depth, const Ink& ink) const {
    for (Point& point : outline) point += parallax(point) * depth;
    Stencil plate = stencil(ink);
    plate.fill(view_(outline));
    for_each_cell(
        [&](Point centre, char) { plate.erase(circle(centre + parallax(centre) * depth, hole_)); });
    plate.paint();
  }

  void paint_disc(Point centre, double size, double squash, std::size_t side) {
    const auto face = [&](double share, double from = 0, double to = 1) {
      return view_(arc(area_around(centre, size * share, size * share * squash), from, to));
    };
    const double shade = rng_.between(0.82, 1.05);
    fill_path(canvas_, face(1),
              {.colour = clamped(discs_[side] * shade),
               .opacity = disc_opacity_,
               .sheen = rng_.maybe(0.4, rng_.scale(0.02, 0.25))});
    if (stickers_) fill_path(canvas_, face(0.62), {clamped((*stickers_)[side] * shade)});
    if (relief_ == 0) return;
    const double width = view_.pitch * 0.04;
    paint_stroke(canvas_, face(ring_ * 0.85), width, {{}, relief_});
    if (emblem_ == 1) paint_stroke(canvas_, face(ring_ * 0.45), width, {{}, relief_});
    if (emblem_ == 2) {  // A star.
      const double turn = rng_.between(0, 1);
      Path star;
      for (int tip = 0; tip <= 5; ++tip) {
        star.push_back(face(ring_ * 0.7, turn + tip * 0.4, turn + tip * 0.4).front());
      }
      paint_stroke(canvas_, star, width, {{}, relief_});
    }
    if (rng_.chance(0.4)) {
      paint_stroke(canvas_, face(ring_ * 0.8, light_, light_ + rng_.between(0.05, 0.3)), width,
                   {Colour::all(255), rng_.between(0.1, 0.7)});
    }
  }

  void paint_shadows_in_holes() {
    if (rng_.chance(0.4)) return;
    Stencil shadows = stencil({{}, rng_.between(0.1, 0.55)});
    const double width = view_.pitch * rng_.scale(0.05, 0.22);
    const bool reaches_the_wall = rng_.chance(0.3);
    for_each_cell([&](Point centre, char mark) {
      if (mark == '.' && !reaches_the_wall) return;
      shadows.stroke(circle(centre, hole_, light_ + 0.45, light_ + 0.9), width);
    });
    shadows.paint();
  }

  // The raised rims of the holes, and the ribs between the columns.
  void paint_mouldings() {
    const double rim = hole_ * rng_.between(1, 1.18);
    const double width = view_.pitch * rng_.scale(0.02, 0.08);
    const bool ribbed = rng_.chance(0.35);
    const bool barred = rng_.chance(0.1);
    for (const double tone : {0, 1}) {
      if (rng_.chance(0.25)) continue;
      Stencil edges = stencil({Colour::all(255 * tone), rng_.scale(0.07, 0.45)});
      const double start = light_ + tone / 2;
      const double length = rng_.between(0.2, 1);
      for_each_cell([&](Point centre, char) {
        edges.stroke(circle(centre, rim, start, start + length * rng_.between(0.7, 1)), width);
      });
      for (int column = 0; ribbed && column <= board_.columns; ++column) {
        const double x = column + tone * 0.05;
        edges.stroke(view_(Path{{x, 0}, {x, cells_.height}}), width);
      }
      for (int row = 0; barred && row <= board_.rows; ++row) {
        const double y = row * row_height_ + tone * 0.05;
        edges.stroke(view_(Path{{0, y}, {cells_.width, y}}), width);
      }
      edges.paint();
    }
  }

  void paint_loose_discs(double top, double reach, int count) {
    for (int left = count; left > 0; --left) {
      paint_disc({rng_.between(-1, cells_.width + 1), top + rng_.between(0, reach)}, hole_ * 1.2,
                 rng_.between(0.3, top < cells_.height ? 0.5 : 1), rng_.pick({0U, 1U}));
    }
  }

  void paint_stand() {
    const Ink ink{.colour = rng_.chance(0.7) ? plastic_ * rng_.between(0.6, 1) : any_colour(rng_),
                  .sheen = rng_.between(0, 0.2)};
    if (rng_.chance(0.6)) {
      const double top = cells_.height * rng_.between(0, 0.8);
      const double width = rng_.between(0.2, 0.6);
      for (const double x : {-0.15 - width, cells_.width + 0.15}) {
        fill_path(canvas_, view_(rounded_box({x, top, width, cells_.height + 1.5 - top}, 0.2)),
                  ink);
      }
    }
    if (rng_.chance(0.5)) {
      const Area tray{-0.8, cells_.height + rng_.between(0.05, 0.6), cells_.width + 1.6,
                      rng_.scale(0.2, 2)};
      fill_path(canvas_, view_(rounded_box(tray, 0.15)), ink);
    }
    if (rng_.chance(0.45)) paint_loose_discs(cells_.height + 0.55, 1.2, 2 + rng_.below(16));
  }

  Canvas& canvas_;
  const Board& board_;
  Rng& rng_;
  double row_height_;
  Area cells_;
  View view_;
  double hole_;    // Its diameter.
  Point depth_;    // How far the back plate is shifted in the middle.
  double spread_;  // How that changes from one cell to the next.
  double light_;   // Where it comes from, in turns.
  Colour plastic_;
  std::array<Colour, 2> discs_;
  std::optional<std::array<Colour, 2>> stickers_;
  double relief_ = 0;
  double ring_ = 0;
  int emblem_ = 0;
  double disc_opacity_ = 1;
};

}  // namespace

Path draw_rack(Canvas& canvas, const Board& board, Rng& rng) {
  return RackPainter(canvas, board, rng).paint();
}

}  // namespace oxo::screens
