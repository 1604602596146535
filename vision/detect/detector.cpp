#include "vision/detect/detector.hpp"

#include <algorithm>

namespace oxo::vision {
namespace {

/// Where a network puts a vertex, in its window.
Point vertex_in(const float* output, int index) {
  return block_vertex(index) + Point{output[1 + 2 * index], output[2 + 2 * index]} * vertex_unit;
}

/// The best few blocks, without those that repeat a better one.
std::vector<Block> suppress_non_maxima(std::vector<Block> blocks, double pitch) {
  constexpr std::size_t most = 8;
  std::ranges::stable_sort(blocks, std::greater(), &Block::log_odds);
  std::vector<Block> best;
  for (const Block& block : blocks) {
    const auto is_same = [&](const Block& other) {
      return length_of(other.centre() - block.centre()) < pitch / 2;
    };
    if (best.size() < most && std::ranges::none_of(best, is_same)) best.push_back(block);
  }
  return best;
}

}  // namespace

Homography fit_plane(std::span<const Match> matches, double stiffness) {
  const Homography free = fit_homography(matches, stiffness);
  const Homography upright = fit_upright(matches);
  const double slack = 0.06 * upright.scale();
  const auto agree = [&](const Match& match) {
    return length_of(free(match.from) - upright(match.from)) < slack;
  };
  return std::ranges::all_of(matches, agree) ? upright : free;
}

Homography Block::window() const {
  std::array<Match, block_vertices> matches;
  for (int at = 0; at < block_vertices; ++at) matches[at] = {block_vertex(at), vertices[at]};
  return fit_plane(matches, 0.2);
}

std::vector<double> scan_pitches(Size image) {
  // Anything smaller is an icon or a logo, or has too few pixels to read. A page on a desktop can
  // hold a far smaller board than a phone's screen does.
  const double smallest =
      std::max(14.0, std::sqrt(image.area()) / (image.width > image.height ? 48 : 32));
  constexpr double step = 1.25;
  std::vector<double> pitches;
  // Cells may be as long as the image is.
  double pitch = std::min(std::sqrt(image.area()) / 2.7, std::min(image.width, image.height) / 2.1);
  while (pitch >= smallest) {
    pitches.push_back(pitch);
    pitch /= step;
  }
  return pitches;
}

std::vector<Block> scan(Pyramid& pyramid, double pitch, const Network& network) {
  constexpr double threshold = -2.5;
  constexpr int margin = 8;  // In samples. A board may touch the image's border.
  const double sample = pitch / samples_per_cell;
  const auto samples = [&](int pixels) {
    return static_cast<int>(std::ceil(pixels / sample)) + 2 * margin;
  };
  const Size size{samples(pyramid.size().width), samples(pyramid.size().height)};
  const Area area = Area{-margin, -margin, 1.0 * size.width, 1.0 * size.height} * sample;
  const Tensor<float> outputs = network.run(pyramid.edges(area, size));

  std::vector<Block> blocks;
  for (int y = 0; y < outputs.height; ++y) {
    for (int x = 0; x < outputs.width; ++x) {
      const float* output = outputs.at(x, y);
      if (output[0] < threshold) continue;
      const Point middle{x * scanner_stride + block_side / 2.0,
                         y * scanner_stride + block_side / 2.0};
      const Homography window =
          onto(area_around(area.top_left() + middle * sample, {pitch, pitch}));
      Block& block = blocks.emplace_back(Block{.log_odds = output[0]});
      for (int at = 0; at < block_vertices; ++at)
        block.vertices[at] = window(vertex_in(output, at));
    }
  }
  return suppress_non_maxima(std::move(blocks), pitch);
}

Block verify(Pyramid& pyramid, const Homography& window, int symmetries) {
  constexpr double plain = 4.5;
  const Patch patch = block_patch(pyramid, window);
  Block sum;
  int views = 0;
  while (views < symmetries && (views == 0 || std::abs(sum.log_odds) < plain * views)) {
    const Symmetry symmetry = Symmetry::in_turn(views++);
    const Tensor<float> output = verifier().run(symmetry.apply(patch));
    sum.log_odds += output.values[0];
    for (int at = 0; at < block_vertices; ++at) {
      const Point place = symmetry.undo(block_vertex(at));
      Point& vertex = sum.vertices[std::lrint(4 * (place.y + 1) + place.x + 1)];
      vertex = vertex + symmetry.undo(vertex_in(output.values.data(), at));
    }
  }
  for (Point& vertex : sum.vertices) vertex = window(vertex * (1.0 / views));
  return {sum.vertices, sum.log_odds / views};
}

}  // namespace oxo::vision
