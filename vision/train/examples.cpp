#include "vision/train/examples.hpp"

#include <opencv2/imgproc.hpp>

#include "testkit/screens/rng.hpp"
#include "testkit/screens/screens.hpp"
#include "vision/detect/detector.hpp"
#include "vision/track/borders.hpp"

namespace oxo::vision {
namespace {

using screens::Rng;

Area area_of(const screens::Rect& rect) { return {rect.x, rect.y, rect.width, rect.height}; }

screens::Scene choose_scene(std::uint64_t seed, Rng& rng) {
  screens::Scene scene = screens::random_scene(seed, static_cast<int>(rng.scale(140, 340)));
  if (!scene.board && rng.chance(0.2)) scene.cover = screens::Cover::advert;
  if (!scene.board) return scene;
  if (scene.board->columns > 4) scene = screens::random_scene(seed, 220 + rng.below(130));
  const int cell = rng.below(scene.board->columns * scene.board->rows);
  if (rng.chance(0.06)) {
    scene.cover = screens::Cover::dialog;
  } else if (rng.chance(0.15) && scene.board->winning_line.empty() && !scene.board->gravity) {
    scene.half_drawn = cell;
  }
  return scene;
}

/// The picture as it may look after being scaled and shared.
Image degraded(const screens::Picture& picture, Rng& rng) {
  Image image{picture.width, picture.height, picture.rgb};
  if (rng.chance(0.25)) image = *decode_image(screens::to_jpeg(picture, 55 + rng.below(40)));
  cv::Mat pixels(image.height, image.width, CV_8UC3, image.rgb.data());
  if (rng.chance(0.2)) cv::GaussianBlur(pixels, pixels, {3, 3}, rng.between(0.4, 1));
  if (rng.chance(0.1)) pixels *= rng.between(0.45, 0.9);
  return image;
}

class Sampler {
 public:
  explicit Sampler(std::uint64_t seed)
      : rng_(seed, 1),
        scene_(choose_scene(seed, rng_)),
        screen_(screens::draw(scene_)),
        image_(degraded(screen_.picture, rng_)),
        pyramid_(image_) {}

  Examples take(const Network& detector) {
    if (scene_.board && !is_visible()) return {};
    if (scene_.board) {
      take_blocks();
      take_cells();
    }
    for (int left = screen_.keys.empty() || screen_.cover ? 0 : 8; left > 0; --left) {
      add_cell(area_of(screen_.keys[rng_.below(std::ssize(screen_.keys))]), CellClass::other);
    }
    // Keypads and squared paper are true lattices: what rules them out is content and extent.
    if (screen_.keys.empty() && !screen_.squared_paper) {
      for (int left = scene_.board ? 2 : 8; left > 0; --left) add_block(anywhere());
      if (!scene_.board || rng_.chance(0.35)) take_hard_negatives(detector);
    }
    return examples_;
  }

 private:
  int columns() const { return scene_.board->columns; }
  int rows() const { return scene_.board->rows; }
  Area cell(int index) const { return area_of(screen_.cells[index]); }

  /// A cell as an even lattice would have it; it may lie outside the board.
  Area even_cell(int column, int row) const {
    const Area board = spanning(cell(0), cell(columns() * rows() - 1));
    const Point pitch{board.width / columns(), board.height / rows()};
    return {board.x + column * pitch.x, board.y + row * pitch.y, pitch.x, pitch.y};
  }

  /// A faint grid can vanish when degraded, and would then teach that a blank screen is a board.
  bool is_visible() {
    const Area middle = even_cell(1, 1);
    return measure_borders(pyramid_, {1, 1, middle.x, middle.y, middle.width, middle.height})[0]
               .contrast >= 4;
  }

  Area anywhere() {
    const double side = std::min(image_.width, image_.height) * rng_.scale(0.06, 0.35);
    return area_around(
        {rng_.between(side, image_.width - side), rng_.between(side, image_.height - side)},
        {side, side});
  }

  Area jittered(const Area& area, double reach) {
    const Point shift{rng_.within(reach) * area.width, rng_.within(reach) * area.height};
    return area_around(centre_of(area) + shift, {area.width * std::exp(rng_.within(reach)),
                                                 area.height * std::exp(rng_.within(reach))});
  }

  /// Near `area`: as far off as the scan's square windows are, or as close as a refined one.
  Area near(const Area& area) {
    if (rng_.chance(0.5)) return jittered(area, rng_.between(0, 0.12));
    const double side = std::sqrt(area.area()) * std::exp(rng_.within(0.17));
    const Point shift{rng_.within(0.24), rng_.within(0.24)};
    return area_around(centre_of(area) + shift * side, {side, side});
  }

  bool is_hidden(int column, int row) const {
    const Point centre = centre_of(even_cell(column, row));
    return screen_.cover && screen_.cover->contains(centre.x, centre.y);
  }

  bool is_block_hidden(int column, int row) const {
    for (int at = 0; at < 9; ++at) {
      if (is_hidden(column + at % 3 - 1, row + at / 3 - 1)) return true;
    }
    return false;
  }

  /// Labels a window by the block that it is nearest to. One that is neither close nor clearly
  /// off has no right output, and is left out.
  void add_block(const Area& window) {
    std::optional<BoxDelta> delta;
    for (int row = 1; scene_.board && row < rows() - 1; ++row) {
      for (int column = 1; column < columns() - 1; ++column) {
        const Area truth = even_cell(column, row);
        const Point shift = centre_of(truth) - centre_of(window);
        const double offset =
            std::max(std::abs(shift.x) / window.width, std::abs(shift.y) / window.height);
        const double growth = std::abs(std::log(truth.area() / window.area())) / 2;
        if (offset > 0.38 || growth > 0.32 || is_block_hidden(column, row)) continue;
        if (offset > 0.26 || growth > 0.2) return;
        delta = delta_between(window, truth);
      }
    }
    examples_.blocks.push_back({block_patch(pyramid_, window), delta});
  }

  /// Random places are nearly all easy. A scan finds the few that are not.
  void take_hard_negatives(const Network& detector) {
    const double pitch = rng_.scale(18, std::min(image_.width, image_.height) / 3.0);
    std::vector<Block> blocks = scan(pyramid_, pitch, detector);
    blocks.resize(std::min<std::size_t>(blocks.size(), 4));
    for (const Block& block : blocks) add_block(block.cell);
  }

  void take_blocks() {
    for (int round = 0; round < 5; ++round) {
      const int column = 1 + rng_.below(columns() - 2);
      const int row = 1 + rng_.below(rows() - 2);
      add_block(near(even_cell(column, row)));
      // One cell too far is the mistake that would give a board the wrong size or place.
      if (round < 4) {
        add_block(near(round < 2 ? even_cell(column, round * (rows() - 1))
                                 : even_cell(rng_.below(2) * (columns() - 1), rng_.below(rows()))));
      }
      const Area any = jittered(even_cell(rng_.below(columns()), rng_.below(rows())), 0.1);
      const double growth = rng_.pick({0.5, 1.0, 1.0, 1.5, 2.0, rng_.scale(0.3, 2)});
      const Point shift{any.width * rng_.below(2), any.height * rng_.below(2)};
      if (round < 3 && (!screen_.squared_paper || growth >= 0.7)) {
        add_block(area_around(centre_of(any) + shift * 0.5, any.extent() * growth));
      }
    }
  }

  void add_cell(const Area& area, CellClass content) {
    examples_.cells.push_back(
        {cell_patch(pyramid_, jittered(area, rng_.between(0, 0.11))), content});
  }

  std::optional<CellClass> content_of(int index) const {
    const char mark = scene_.board->cells[index];
    if (screen_.cover) {
      const double hidden =
          intersection(area_of(*screen_.cover), cell(index)).area() / cell(index).area();
      if (hidden > 0.45 && hidden < 0.8) return CellClass::other;
      if (hidden > 0.15) return std::nullopt;
    }

    if (mark == '.') return screen_.round_cells ? CellClass::round : CellClass::blank;
    if (index == scene_.half_drawn) return CellClass::other;
    if (scene_.board->gravity) return CellClass::round;
    if (mark == 'x') return CellClass::x;
    return screen_.solid_noughts ? CellClass::round : CellClass::o;
  }

  void take_cells() {
    const int count = columns() * rows();
    const int first = scene_.half_drawn.value_or(rng_.below(count));
    const int step = std::max(1, count / 9);
    for (int taken = 0; taken < (scene_.board->gravity ? 2 : 9); ++taken) {
      const int index = (first + taken * step) % count;
      if (const auto content = content_of(index)) add_cell(cell(index), *content);
    }
    if (rng_.chance(0.25)) {  // Four cells round a crossing.
      const Area corner = even_cell(1 + rng_.below(columns() - 1), 1 + rng_.below(rows() - 1));
      add_cell(area_around(corner.top_left(), corner.extent() * rng_.pick({1.0, 2.0})),
               CellClass::other);
    }
  }

  Rng rng_;
  screens::Scene scene_;
  screens::Screen screen_;
  Image image_;
  Pyramid pyramid_;
  Examples examples_;
};

}  // namespace

Examples examples_from(std::uint64_t seed, const Network& detector) {
  return Sampler(seed).take(detector);
}

}  // namespace oxo::vision
