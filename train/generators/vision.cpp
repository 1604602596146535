// Samples for the networks in vision/network: patches of generated pictures, whose labels are
// known. Each network gets a shard of its own.

#include <map>
#include <opencv2/imgproc.hpp>
#include <stdexcept>

#include "base/weights_file.hpp"
#include "testkit/screens/parts.hpp"
#include "testkit/screens/photos/photos.hpp"
#include "train/generators/command.hpp"
#include "train/generators/shard.hpp"
#include "vision/detect/detector.hpp"

namespace oxo::train {
namespace {

using namespace vision;
using screens::Rng;

/// A patch, and what its network should give for it. A label of -1 means that nothing is right.
struct Example {
  Patch patch;
  std::vector<float> labels;
};

/// By the name of the network that they are for.
using Examples = std::map<std::string, std::vector<Example>>;

struct Shot {
  screens::Photo photo;
  std::optional<int> half_drawn;
};

Shot choose_screenshot(std::uint64_t seed, Rng& rng) {
  screens::Scene scene = screens::random_scene(seed, static_cast<int>(rng.scale(140, 320)));
  if (!scene.board && rng.chance(0.2)) scene.cover = screens::Cover::advert;
  if (scene.board) {
    if (scene.board->columns > 4) scene = screens::random_scene(seed, 200 + rng.below(110));
    if (rng.chance(0.15)) scene.variety = screens::Variety::tidy;
    const int cell = rng.below(scene.board->columns * scene.board->rows);
    if (rng.chance(0.08)) {
      scene.cover = screens::Cover::dialog;
    } else if (rng.chance(0.3) && scene.board->winning_line.empty() && !scene.board->gravity) {
      scene.half_drawn = cell;
    }
  }
  return {{scene.board, screens::draw(scene)}, scene.half_drawn};
}

Shot choose_shot(std::uint64_t seed, Rng& rng) {
  using enum screens::Subject;
  if (rng.chance(0.46)) return choose_screenshot(seed, rng);
  const auto subject =
      rng.pick({paper, paper, paper, paper, rack, rack, rack, rack, screen, screen, none});
  const int side = (subject == none ? 160 : 210) + rng.below(70);
  // Large pictures are slow to draw, but only they have lines as fine as a phone's camera sees.
  return {screens::random_photo(seed, subject, rng.chance(0.15) ? 2 * side : side, true)};
}

Shot choose_rack(std::uint64_t seed, Rng& rng) {
  if (rng.chance(0.75)) return {screens::random_photo(seed, screens::Subject::rack, 190)};
  screens::Scene scene;
  while (!scene.board || !scene.board->gravity) scene = screens::random_scene(rng.next(), 190);
  if (rng.chance(0.3)) screens::fill_up(*scene.board, rng);
  return {{scene.board, screens::draw(scene)}};
}

/// The picture as it may look after being scaled and shared.
Image degraded(const screens::Picture& picture, Rng& rng) {
  Image image{picture.width, picture.height, picture.rgb};
  if (rng.chance(0.2)) image = *decode_image(screens::to_jpeg(picture, 55 + rng.below(40)));
  cv::Mat pixels(image.height, image.width, CV_8UC3, image.rgb.data());
  if (rng.chance(0.15)) cv::GaussianBlur(pixels, pixels, {3, 3}, rng.between(0.4, 1));
  if (rng.chance(0.1)) pixels *= rng.between(0.4, 0.9);
  return image;
}

Homography shift(double right, double down) { return onto({right, down, 1, 1}); }

class Sampler {
 public:
  Sampler(std::uint64_t seed, Shot (*choose)(std::uint64_t, Rng&))
      : rng_(seed, 100),
        shot_(choose(seed, rng_)),
        screen_(shot_.photo.screen),
        board_(shot_.photo.board.value_or(screens::Board{})),
        image_(degraded(screen_.picture, rng_)),
        pyramid_(image_) {
    if (screen_.mesh.empty()) return;
    std::vector<Match> matches;
    for (int row = 0; row <= board_.rows; ++row) {
      for (int column = 0; column <= board_.columns; ++column) {
        matches.push_back({{1.0 * column, 1.0 * row}, vertex(column, row)});
      }
    }
    plane_ = fit_plane(matches, 0.05);
    for (int row = 1; row < board_.rows - 1; ++row) {
      for (int column = 1; column < board_.columns - 1; ++column) add_true_block(column, row);
    }
  }

  /// Among the verifier's examples are the places that `proposer`, a scanner, would ask it about.
  Examples take(const std::optional<Network>& proposer) {
    if (shot_.photo.board) {
      if (!is_visible()) return {};
      take_blocks();
      take_cells();
      take_rack();
    } else if (screen_.keypad && !screen_.cover) {
      for (int left = 6; left > 0; --left) add_cell(cell(rng_.below(9)), CellClass::other);
    }
    for (int left = shot_.photo.board ? 1 : 4; left > 0; --left) {
      add_scanned(anywhere());
      add_verified(jittered(onto(anywhere()), 0.1));
    }
    for (int left = !proposer ? 0 : shot_.photo.board ? 1 : 3; left > 0; --left) {
      const double pitch = rng_.scale(15, std::min(image_.width, image_.height) / 3.0);
      std::vector<Block> blocks = scan(pyramid_, pitch, *proposer);
      blocks.resize(std::min<std::size_t>(blocks.size(), 4));
      for (const Block& block : blocks) add_verified(block.window());
    }
    return examples_;
  }

  /// A picture gives the disc finder only one example, so it needs more pictures than the others.
  Examples take_only_rack() {
    take_rack();
    return examples_;
  }

 private:
  /// A block of the board, and what the networks should call it.
  struct Truth {
    Block block;
    Homography window;
    float label;
  };

  Point vertex(int column, int row) const {
    const screens::Vertex& corner = screen_.mesh[row * (board_.columns + 1) + column];
    return {corner.x, corner.y};
  }

  Homography cell(int index) const {
    const int x = index % board_.columns;
    const int y = index / board_.columns;
    return between(unit_square,
                   {vertex(x, y), vertex(x + 1, y), vertex(x + 1, y + 1), vertex(x, y + 1)});
  }

  /// The share of a cell that something covers.
  double hidden_share(const Homography& window) const {
    if (!screen_.cover) return 0;
    int hidden = 0;
    for (int row = 0; row < 6; ++row) {
      for (int column = 0; column < 6; ++column) {
        const Point point = window(Point{column + 0.5, row + 0.5} * (1.0 / 6));
        hidden += screen_.cover->contains(point.x, point.y);
      }
    }
    return hidden / 36.0;
  }

  void add_true_block(int column, int row) {
    Block block;
    for (int at = 0; at < block_vertices; ++at) {
      block.vertices[at] = vertex(column - 1 + at % 4, row - 1 + at / 4);
    }
    double hidden = 0;
    for (int at = 0; at < 9 && screen_.cover; ++at) {
      const int index = (row - 1 + at / 3) * board_.columns + column - 1 + at % 3;
      hidden = std::max(hidden, hidden_share(cell(index)));
    }
    // A keypad is a true lattice: what rules it out is its content.
    const bool is_open = screen_.keypad || hidden > 0.2;
    if (hidden < 0.5) truths_.push_back({block, block.window(), is_open ? -1.0F : 1.0F});
  }

  /// A faint grid can vanish when degraded, and would then teach that a blank screen is a board.
  bool is_visible() {
    const Image side = pyramid_.colours(plane_ * onto({0.7, 1.2, 0.6, 0.6}), {24, 4});
    int contrast = 0;
    for (std::size_t at = 0; at < side.rgb.size(); ++at) {
      contrast = std::max(contrast, std::abs(side.rgb[at] - side.rgb[at % 3]));
    }
    return contrast >= 3 || std::ranges::count(board_.cells, '.') * 2 < std::ssize(board_.cells) ||
           screen_.round_cells;
  }

  Area anywhere() {
    const double side = std::min(image_.width, image_.height) * rng_.scale(0.06, 0.35);
    return area_around(
        {rng_.between(side, image_.width - side), rng_.between(side, image_.height - side)},
        {side, side});
  }

  /// Shifted, stretched and at times skewed, each by up to `reach` of a cell at `radius` cells.
  Homography jittered(const Homography& window, double reach, double radius = 1.5) {
    const auto stretch = [&] { return rng_.within(reach / radius); };
    const double skew = window.is_upright() && rng_.chance(0.6) ? 0 : 1;
    const Homography change{{1 + stretch(), skew * stretch(), rng_.within(reach), skew * stretch(),
                             1 + stretch(), rng_.within(reach), skew * stretch() / radius / 3,
                             skew * stretch() / radius / 3, 1}};
    return window * shift(0.5, 0.5) * change * shift(-0.5, -0.5);
  }

  /// Labels a window by the block that it is nearest to. `miss` is below 1 for one that is close,
  /// and above `clear` for one that is plainly off; in between, no answer is right.
  void label(std::vector<float>& labels, const Homography& window, double clear, auto miss) const {
    const Homography to_window = window.inverse();
    // Squared paper is a true lattice too: what rules it out is that it does not end.
    const double ruling = shot_.photo.ruling;
    const bool is_ruled = ruling > 0 ? std::abs(std::log(window.scale() / ruling)) < 0.3
                                     : screen_.squared_paper && !shot_.photo.board;
    const std::size_t first = labels.size();
    labels.resize(first + 1 + 2 * block_vertices);
    labels[first] = is_ruled ? -1 : 0;
    for (const Truth& truth : truths_) {
      const double off = miss(to_window * truth.window);
      if (!(off < clear)) continue;
      labels[first] = off < 1 ? truth.label : -1;
      for (int at = 0; at < block_vertices; ++at) {
        const Point offset = to_window(truth.block.vertices[at]) - block_vertex(at);
        labels[first + 1 + 2 * at] = static_cast<float>(offset.x / vertex_unit);
        labels[first + 2 + 2 * at] = static_cast<float>(offset.y / vertex_unit);
      }
      if (off < 1) return;
    }
  }

  /// Three by three of the scanner's windows, round `middle`.
  void add_scanned(const Area& middle) {
    constexpr int side = block_side + 2 * scanner_stride;
    Example example{pyramid_.edges(zoomed(middle, 1.0 * side / samples_per_cell), {side, side})};
    for (const double down : {-0.5, 0.0, 0.5}) {
      for (const double right : {-0.5, 0.0, 0.5}) {
        label(example.labels, onto(middle) * shift(right, down), 1.5, [](const Homography& truth) {
          const Point offset = truth(Point{0.5, 0.5}) - Point{0.5, 0.5};
          return std::max({std::abs(offset.x) / 0.28, std::abs(offset.y) / 0.28,
                           std::abs(std::log(truth.scale())) / 0.2});
        });
      }
    }
    examples_["scanner"].push_back(std::move(example));
  }

  void add_verified(const Homography& window) {
    std::vector<float> labels;
    label(labels, window, 1.4, [](const Homography& truth) {
      double squares = 0;
      for (int at = 0; at < block_vertices; ++at) {
        squares += std::pow(length_of(truth(block_vertex(at)) - block_vertex(at)), 2);
      }
      return std::sqrt(squares / block_vertices) / 0.38;
    });
    if (labels[0] < 0 || !is_convex(window(zoomed(unit_square, 4)))) return;
    examples_["verifier"].push_back({block_patch(pyramid_, window), labels});
  }

  /// Lattices that fit much of a board and are still wrong: between its cells, of another pitch, or
  /// along its diagonals.
  Homography alias() {
    const double growth = rng_.pick({0.5, 1.0, 1.0, 1.5, 2.0, rng_.scale(0.4, 2)});
    const Homography scaled =
        onto({rng_.below(2) * 0.5, rng_.below(2) * 0.5, growth, rng_.chance(0.7) ? growth : 1});
    return rng_.pick({scaled, scaled, scaled, scaled, Homography{{1, 1, -0.5, 0, 1, 0, 0, 0, 1}},
                      Homography{{1, -1, 0.5, 1, 1, -0.5, 0, 0, 1}}});
  }

  void take_blocks() {
    for (int round = 0; round < 4; ++round) {
      const int column = 1 + rng_.below(board_.columns - 2);
      const int row = 1 + rng_.below(board_.rows - 2);
      const Homography window = plane_ * shift(column, row);
      add_verified(jittered(window, rng_.between(0, round % 2 == 0 ? 0.12 : 0.36)));
      // One cell too far is the mistake that would give a board the wrong size or place.
      const Homography beyond = round < 2 ? shift(column, round * (board_.rows - 1))
                                          : shift(rng_.below(2) * (board_.columns - 1), row);
      if (round < 3) add_verified(jittered(plane_ * beyond, rng_.between(0, 0.25)));
      if (round < 1) add_verified(jittered(window * alias(), 0.1));

      const double growth = round < 3 ? std::exp(rng_.within(0.19)) : rng_.scale(0.4, 2);
      const double side = window.scale() * growth;
      const double reach = round == 2 ? 1.2 : 0.5;
      const Point stray{rng_.within(reach), rng_.within(reach)};
      add_scanned(area_around(window(Point{0.5, 0.5}) + stray * side, {side, side}));
    }
  }

  void add_cell(const Homography& window, CellClass content) {
    examples_["classifier"].push_back(
        {cell_patch(pyramid_, jittered(window, rng_.between(0, 0.11), 0.9)),
         {static_cast<float>(content)}});
  }

  std::optional<CellClass> content_of(int index) const {
    const char mark = board_.cells[index];
    const double hidden = hidden_share(cell(index));
    if (hidden > 0.45 && hidden < 0.85) return CellClass::other;
    if (hidden > 0.15) return std::nullopt;
    if (mark == '.') return screen_.round_cells ? CellClass::round : CellClass::blank;
    if (index == shot_.half_drawn) return CellClass::other;
    if (board_.gravity) return CellClass::round;
    if (mark == 'x') return CellClass::x;
    return screen_.solid_noughts ? CellClass::round : CellClass::o;
  }

  void take_cells() {
    const int count = board_.columns * board_.rows;
    const int first = shot_.half_drawn.value_or(rng_.below(count));
    const int step = board_.gravity ? 13 : std::max(1, count / 9);
    for (int taken = 0; taken < (board_.gravity ? 3 : 9); ++taken) {
      const int index = (first + taken * step) % count;
      const int row = index / board_.columns;
      const auto content = content_of(index);
      if (!content || (content == CellClass::blank && rng_.chance(0.3))) continue;
      // Given only the corners of a board, a reader has to take its cells for equal.
      add_cell(rng_.chance(0.3) ? plane_ * shift(index % board_.columns, row) : cell(index),
               *content);
    }
    if (rng_.chance(0.2)) {  // Four cells round a crossing.
      const Point crossing{1.0 + rng_.below(board_.columns - 1), 1.0 + rng_.below(board_.rows - 1)};
      add_cell(plane_ * onto(area_around(crossing, Point{1, 1} * rng_.pick({1.0, 2.0}))),
               CellClass::other);
    }
  }

  void take_rack() {
    if (!board_.gravity || board_.columns != 7 || screen_.cover) return;
    const Homography window = jittered(plane_ * shift(3, 2.5), 0.07, 3) * shift(-3, -2.5);
    Example example{rack_patch(pyramid_, window, {board_.columns, board_.rows})};
    for (const char mark : board_.cells) example.labels.push_back(mark == '.' ? 0 : 1);
    examples_["disc_finder"].push_back(std::move(example));
  }

  Rng rng_;
  Shot shot_;
  const screens::Screen& screen_;
  screens::Board board_;
  Image image_;
  Pyramid pyramid_;
  Homography plane_;
  std::vector<Truth> truths_;
  Examples examples_;
};

void write(const Example& example, Shard& shard) {
  const Patch& patch = example.patch;
  if (shard.samples() == 0) shard.add("constant.channels", patch.channels);
  shard.add("sample.patch", patch.values, {patch.height, patch.width, patch.channels});
  shard.add("sample.labels", example.labels);
  shard.end_sample();
}

void generate(const Options& options) {
  cv::setNumThreads(0);
  std::optional<Network> scanner;
  if (!options.weights.empty()) {
    if (!find_tensor(options.weights, "strides")) throw std::runtime_error("this is no scanner");
    scanner.emplace(options.weights);
  }
  std::map<std::string, Shard> shards;
  for (std::uint64_t seed = options.seed; seed < options.seed + options.count; ++seed) {
    for (const auto& [name, examples] : options.racks ? Sampler(seed, choose_rack).take_only_rack()
                                                      : Sampler(seed, choose_shot).take(scanner)) {
      Shard& shard = shards.try_emplace(name, options.out / name).first->second;
      for (const Example& example : examples) {
        write(example, shard);
        // So that a test can hold PyTorch's outputs equal to the reader's.
        if (scanner && name == "scanner") {
          shard.add("sample.engine_output", scanner->run(example.patch).values[0]);
        }
      }
    }
  }
  for (auto& [name, shard] : shards) shard.finish();
}

}  // namespace
}  // namespace oxo::train

int main(int argc, char** argv) {
  return oxo::train::run_command(argc, argv, oxo::train::generate);
}
