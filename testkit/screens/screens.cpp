#include "testkit/screens/screens.hpp"

#include <algorithm>

#include "testkit/screens/parts.hpp"

namespace oxo::screens {
namespace {

// Each part of a screen draws its own numbers.
enum Stream : std::uint8_t { of_layout, of_theme, of_walls, of_board, of_cover, of_widgets };

Rect to_rect(const Area& area) { return {area.x, area.y, area.width, area.height}; }

std::vector<Rect> cells_of(const Layout& layout) {
  std::vector<Rect> cells;
  cells.reserve(layout.columns() * layout.rows());
  for (int index = 0; index < layout.columns() * layout.rows(); ++index) {
    cells.push_back(to_rect(layout.cell(index)));
  }
  return cells;
}

std::vector<double> divide(double start, double length, int count, double unevenness, Rng& rng) {
  std::vector<double> edges{start};
  for (int edge = 1; edge < count; ++edge) {
    edges.push_back(start + length * (edge + rng.within(unevenness)) / count);
  }
  edges.push_back(start + length);
  return edges;
}

Layout lay_out(const Area& app, const Board& board, bool wild, Rng& rng) {
  const bool is_small = !board.gravity && !board.is_gomoku();
  const bool stretched = wild && rng.chance(is_small ? 0.3 : board.gravity ? 0.22 : 0.05);
  const double aspect = stretched ? std::exp(rng.chance(0.18) ? rng.between(-0.6, 0.8)
                                                              : rng.within(0.25) + rng.within(0.25))
                                  : 1;
  const double fitting = std::min(app.width / board.columns, app.height / board.rows / aspect);
  const double smallest = wild && is_small ? 0.45 : 0.7;
  const double pitch = fitting * std::min(1.0, rng.between(smallest, 1.08));
  const cv::Size2d size{pitch * board.columns, pitch * aspect * board.rows};
  const double left = (app.width - size.width) * (rng.chance(0.75) ? 0.5 : rng.between(0, 1));
  const double top = (app.height - size.height) * rng.between(0.2, 0.8);
  const double unevenness = wild && is_small ? rng.maybe(0.15, 0.1) : 0;
  return {divide(app.x + left, size.width, board.columns, unevenness, rng),
          divide(app.y + top, size.height, board.rows, unevenness, rng)};
}

// Draws a device or a desktop round the app, and returns the room that is left for it.
Area draw_surround(Canvas& canvas, Rng& rng) {
  const Area all({}, canvas.size());
  const double margin = std::min(all.width, all.height) * rng.between(0.03, 0.12);
  canvas.setTo(any_colour(rng));
  paint_box(canvas, grown(all, -margin * rng.between(0.2, 0.8)), rng.between(0, 0.12),
            {any_colour(rng)});
  return grown(all, -margin);
}

void draw_panel(const Canvas& canvas, const Area& area, const Wallpaper& panel, double pitch,
                Rng rng) {
  if (panel.pattern == Pattern::flat) {
    paint_box(canvas, area, rng.maybe(0.5, 0.04), {panel.colour});
  } else {
    draw_wallpaper(canvas, area, panel, pitch, rng);
  }
}

void draw_widgets_around(const Canvas& canvas, const Area& app, const Area& taken,
                         const Layout& layout, const Theme& theme, Rng rng) {
  const auto fill = [&](const Area& area, bool upwards) {
    const Rng own(rng.next());
    if (area.width > layout.pitch() && rng.chance(0.85)) {
      draw_widgets(canvas, area, upwards, layout, theme, own);
    }
  };
  fill({app.x, app.y, app.width, taken.y - app.y}, true);
  fill({app.x, taken.br().y, app.width, app.br().y - taken.br().y}, false);
  fill({app.x, taken.y, taken.x - app.x - 4, taken.height}, false);
  fill({taken.br().x + 4, taken.y, app.br().x - taken.br().x - 4, taken.height}, false);
}

std::optional<Rect> draw_cover(Canvas& canvas, Cover cover, const Layout& layout, Rng rng) {
  if (cover == Cover::none) return std::nullopt;
  const Area board = layout.area();
  Area area({}, canvas.size());
  if (cover == Cover::advert) {
    draw_advert(canvas, area, rng);
    return to_rect(area);
  }
  if (cover == Cover::dimmed || rng.chance(0.6)) canvas *= rng.between(0.4, 0.7);
  if (cover == Cover::dimmed) {
    area = {board.x, board.br().y + layout.pitch() / 4, board.width, board.height / 3};
  } else {
    const Point centre = centre_of(board) + Point{0, board.height * rng.within(0.3)};
    area = area_around(centre, board.width * rng.between(0.6, 1.1),
                       board.height * rng.between(0.4, 0.8));
  }
  draw_dialog(canvas, area, rng);
  return to_rect(area);
}

}  // namespace

Screen draw(const Scene& scene) {
  Screen screen;
  screen.picture = {scene.width, scene.height, {}};
  screen.picture.rgb.resize(static_cast<std::size_t>(scene.width) *
                            static_cast<std::size_t>(scene.height) * 3);
  Canvas canvas = cv::Mat(scene.height, scene.width, CV_8UC3, screen.picture.rgb.data());

  Rng rng(scene.theme, of_layout);
  const bool wild = scene.variety == Variety::wild;
  const Area app = wild && rng.chance(0.2) ? draw_surround(canvas, rng) : Area({}, canvas.size());
  const Board board = scene.board.value_or(Board{});
  const Layout layout = lay_out(app, board, wild, rng);
  const double pitch = layout.pitch();
  Theme theme = choose_theme(Rng(scene.theme, of_theme), scene, pitch);
  // Without a grid, only a crowd of marks shows where a board is.
  if (theme.grid.cells == Cells::gridless &&
      std::ranges::count(board.cells, '.') > board.rows / 2) {
    theme.grid.cells = Cells::lines;
  }
  // Numbers in all its cells would make it a keypad.
  if (theme.grid.placeholder == '1' &&
      std::ranges::count(board.cells, '.') + 2 > std::ssize(board.cells)) {
    theme.grid.placeholder = ' ';
  }
  screen.lettered = theme.marks.pieces == Pieces::noughts_and_crosses;
  if (theme.grid.cells == Cells::crossings) {
    screen.lines = theme.grid.overshoot == 1 ? Lines::on_to_a_frame : Lines::through_cells;
  }
  screen.round_cells = theme.has_round_cells();
  screen.squared_paper = theme.wallpaper.pattern == Pattern::squared ||
                         (theme.panel && theme.panel->pattern == Pattern::squared);

  const Rng walls(scene.theme, of_walls);
  const Rng widgets(scene.theme, of_widgets);
  const Area taken = grown(layout.area(), pitch * theme.panel_margin);
  draw_wallpaper(canvas, app, theme.wallpaper, pitch, walls);
  if (scene.board) {
    const Area with_buttons = grown(taken, theme.grid.drop_buttons ? pitch * 1.4 : 0);
    draw_widgets_around(canvas, app, with_buttons, layout, theme, widgets);
    if (theme.panel) draw_panel(canvas, taken & app, *theme.panel, pitch, walls);
    if (theme.grid.drop_buttons) draw_drop_buttons(canvas, layout, theme, widgets);
    draw_board(canvas, board, layout, theme, scene.half_drawn, Rng(scene.theme, of_board));
    screen.cells = cells_of(layout);
  } else if (rng.chance(0.35)) {
    draw_widgets_around(canvas, app, taken, layout, theme, widgets);
    draw_keys(canvas, layout, theme, widgets);
    screen.keypad = true;
  } else {
    draw_widgets(canvas, app, false, layout, theme, widgets);
  }
  if (scene.board || screen.keypad) {
    for (const double y : layout.ys) {
      for (const double x : layout.xs) screen.mesh.push_back({x, y});
    }
  }
  screen.cover = draw_cover(canvas, scene.cover, layout, Rng(scene.theme, of_cover));
  return screen;
}

}  // namespace oxo::screens
