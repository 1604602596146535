// Samples for the scanner and the verifier. Their blocks lie between lines, even where stones lie
// on the lines' crossings.
#include "train/generators/vision/samplers.hpp"

namespace oxo::train {
namespace {

using namespace vision;

void write(const Patch& patch, const std::vector<float>& labels, Shard& shard) {
  if (shard.samples() == 0) shard.add("constant.channels", patch.channels);
  shard.add("sample.patch", patch.values, {patch.height, patch.width, patch.channels});
  shard.add("sample.labels", labels);
  shard.end_sample();
}

class BlockSampler {
 public:
  BlockSampler(Shot& shot, const std::optional<Network>& scanner, Shard& for_scanner,
               Shard& for_verifier)
      : shot_(shot),
        rng_(shot.rng),
        scanner_(scanner),
        for_scanner_(for_scanner),
        for_verifier_(for_verifier) {
    if (shot.photo.screen.mesh.empty()) return;
    using enum screens::Lines;
    const screens::Lines lines = shot.photo.screen.lines;
    const int more = lines == through_cells ? -1 : lines == on_to_a_frame ? 1 : 0;
    cells_ = {shot.board.columns + more, shot.board.rows + more};
    plane_ = shot.plane * shift(-more / 2.0, -more / 2.0);
    for (int row = 1; row < cells_.height - 1; ++row) {
      for (int column = 1; column < cells_.width - 1; ++column) add_true_block(column, row);
    }
  }

  void take() {
    const bool has_board = shot_.photo.board.has_value();
    if (has_board) take_blocks();
    for (int left = has_board ? 1 : 4; left > 0; --left) {
      add_scanned(shot_.anywhere());
      add_verified(shot_.jittered(onto(shot_.anywhere()), 0.1));
    }
    for (int left = !scanner_ ? 0 : has_board ? 1 : 3; left > 0; --left) {
      const double pitch = rng_.scale(15, std::min(shot_.image.width, shot_.image.height) / 3.0);
      std::vector<Block> blocks = scan(shot_.pyramid, pitch, *scanner_);
      blocks.resize(std::min<std::size_t>(blocks.size(), 4));
      for (const Block& block : blocks) add_verified(block.window());
    }
  }

 private:
  /// A block of the board, and what the networks should call it.
  struct Truth {
    Block block;
    Homography window;
    float label;
  };

  void add_true_block(int column, int row) {
    Block block;
    for (int at = 0; at < block_vertices; ++at) {
      const int x = column - 1 + at % 4;
      const int y = row - 1 + at / 4;
      block.vertices[at] =
          shot_.board.is_gomoku() ? plane_(Point{1.0 * x, 1.0 * y}) : shot_.vertex(x, y);
    }
    double hidden = 0;
    for (int at = 0; at < 9 && (shot_.photo.screen.cover || !shot_.photo.hand.empty()); ++at) {
      const Place cell{column - 1 + at % 3, row - 1 + at / 3};
      hidden = std::max(hidden, shot_.hidden_share(plane_ * shift(cell.column, cell.row)));
    }
    // A keypad is a true lattice: what rules it out is its content.
    const bool is_open = shot_.photo.screen.keypad || hidden > 0.2;
    if (hidden < 0.5) truths_.push_back({block, block.window(), is_open ? -1.0F : 1.0F});
  }

  /// Labels a window by the block that it is nearest to. `miss` is below 1 for one that is close,
  /// and above `clear` for one that is plainly off; in between, no answer is right.
  void label(std::vector<float>& labels, const Homography& window, double clear, auto miss) const {
    const Homography to_window = window.inverse();
    // Squared paper is a true lattice too: what rules it out is that it does not end.
    const double ruling = shot_.photo.ruling;
    const bool is_ruled = ruling > 0 ? std::abs(std::log(window.scale() / ruling)) < 0.3
                                     : shot_.photo.screen.squared_paper && !shot_.photo.board;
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
    const Patch patch =
        shot_.pyramid.edges(zoomed(middle, 1.0 * side / samples_per_cell), {side, side});
    std::vector<float> labels;
    for (const double down : {-0.5, 0.0, 0.5}) {
      for (const double right : {-0.5, 0.0, 0.5}) {
        label(labels, onto(middle) * shift(right, down), 1.5, [](const Homography& truth) {
          const Point offset = truth(Point{0.5, 0.5}) - Point{0.5, 0.5};
          return std::max({std::abs(offset.x) / 0.28, std::abs(offset.y) / 0.28,
                           std::abs(std::log(truth.scale())) / 0.2});
        });
      }
    }
    if (scanner_) for_scanner_.add("sample.engine_output", scanner_->run(patch).values[0]);
    write(patch, labels, for_scanner_);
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
    write(block_patch(shot_.pyramid, window), labels, for_verifier_);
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

  /// The middle of a block. Most of a gomoku board is empty, so there it is often near a stone.
  Place any_inner_cell() {
    const int columns = shot_.board.columns;
    for (int tries = shot_.board.is_gomoku() && rng_.chance(0.6) ? 30 : 1;;) {
      const Place cell{1 + rng_.below(cells_.width - 2), 1 + rng_.below(cells_.height - 2)};
      if (--tries == 0 || shot_.board.cells[cell.row * columns + cell.column] != '.') return cell;
    }
  }

  void take_blocks() {
    for (int round = 0; round < 4; ++round) {
      const auto [column, row] = any_inner_cell();
      const Homography window = plane_ * shift(column, row);
      add_verified(shot_.jittered(window, rng_.between(0, round % 2 == 0 ? 0.12 : 0.36)));
      // One cell too far is the mistake that would give a board the wrong size or place.
      const Homography beyond = round < 2 ? shift(column, round * (cells_.height - 1))
                                          : shift(rng_.below(2) * (cells_.width - 1), row);
      if (round < 3) add_verified(shot_.jittered(plane_ * beyond, rng_.between(0, 0.25)));
      if (round < 1) add_verified(shot_.jittered(window * alias(), 0.1));

      const double growth = round < 3 ? std::exp(rng_.within(0.19)) : rng_.scale(0.4, 2);
      const double side = window.scale() * growth;
      const double reach = round == 2 ? 1.2 : 0.5;
      const Point stray{rng_.within(reach), rng_.within(reach)};
      add_scanned(area_around(window(Point{0.5, 0.5}) + stray * side, {side, side}));
    }
  }

  Shot& shot_;
  Rng& rng_;
  const std::optional<Network>& scanner_;
  Shard& for_scanner_;
  Shard& for_verifier_;
  Size cells_;
  Homography plane_;
  std::vector<Truth> truths_;
};

}  // namespace

void sample_blocks(Shot& shot, const std::optional<Network>& scanner, Shard& for_scanner,
                   Shard& for_verifier) {
  BlockSampler(shot, scanner, for_scanner, for_verifier).take();
}

}  // namespace oxo::train
