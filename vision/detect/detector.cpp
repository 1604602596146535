#include "vision/detect/detector.hpp"

#include <algorithm>

#include "vision/network/patches.hpp"

namespace oxo::vision {
namespace {

BoxDelta delta_in(const float* output) { return {output[1], output[2], output[3], output[4]}; }

/// The best few blocks, without those that repeat a better one.
std::vector<Block> suppress_non_maxima(std::vector<Block> blocks) {
  constexpr std::size_t most = 12;
  std::ranges::sort(blocks, std::greater(), &Block::log_odds);
  std::vector<Block> best;
  for (const Block& block : blocks) {
    const auto is_same = [&](const Block& other) {
      return other.cell.contains(centre_of(block.cell));
    };
    if (best.size() < most && std::ranges::none_of(best, is_same)) best.push_back(block);
  }
  return best;
}

}  // namespace

std::vector<double> scan_pitches(Size image) {
  // Anything smaller is an icon or a logo, or has too few pixels to read. A page on a desktop can
  // hold a far smaller board than a phone's screen does.
  const double smallest =
      std::max(14.0, std::sqrt(image.area()) / (image.width > image.height ? 48 : 32));
  constexpr double step = 1.22;
  std::vector<double> pitches;
  double pitch = std::min(image.width, image.height) / 2.7;
  while (pitch >= smallest) {
    pitches.push_back(pitch);
    pitch /= step;
  }
  return pitches;
}

std::vector<Block> scan(Pyramid& pyramid, double pitch, const Network& detector) {
  constexpr double threshold = -2.5;
  constexpr int margin = 8;  // In samples. A board may touch the image's border.
  const double sample = pitch / block_cell_side;
  const auto samples = [&](int pixels) {
    return static_cast<int>(std::ceil(pixels / sample)) + 2 * margin;
  };
  const Size size{samples(pyramid.size().width), samples(pyramid.size().height)};
  const Area area = Area{-margin, -margin, 1.0 * size.width, 1.0 * size.height} * sample;
  const Tensor<float> outputs = detector.slide(pyramid.edges(area, size));

  std::vector<Block> blocks;
  for (int y = 0; y < outputs.height; ++y) {
    for (int x = 0; x < outputs.width; ++x) {
      const float* output = outputs.at(x, y);
      if (output[0] < threshold) continue;
      const Point middle{x * Network::stride + patch_side / 2.0,
                         y * Network::stride + patch_side / 2.0};
      const Area cell = area_around(area.top_left() + middle * sample, {pitch, pitch});
      blocks.push_back({corrected(cell, delta_in(output)), output[0]});
    }
  }
  return suppress_non_maxima(std::move(blocks));
}

Block refine(Pyramid& pyramid, const Area& cell, int symmetries) {
  const Patch patch = block_patch(pyramid, cell);
  BoxDelta mean{};
  double log_odds = 0;
  for (int index = 0; index < symmetries; ++index) {
    const Symmetry symmetry(index);
    const Network::Output output = detector_network().run(symmetry.apply(patch));
    const BoxDelta delta = symmetry.undo(delta_in(output.data()));
    for (std::size_t part = 0; part < delta.size(); ++part) mean[part] += delta[part] / symmetries;
    log_odds += output[0];
  }
  return {corrected(cell, mean), log_odds / symmetries};
}

}  // namespace oxo::vision
