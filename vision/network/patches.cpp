#include "vision/network/patches.hpp"

#include <algorithm>
#include <numeric>

#include "vision/imgproc/colour.hpp"
#include "vision/imgproc/edges.hpp"
#include "vision/imgproc/resample.hpp"

namespace oxo::vision {
namespace {

/// Deltas are small, and a network learns best from numbers near 1.
constexpr double delta_gain = 5;

auto middle_square(int side) {
  return [from = (patch_side - side) / 2, to = (patch_side + side) / 2](int x, int y) {
    return x >= from && x < to && y >= from && y < to;
  };
}

/// Fills a channel with each pixel's distance from the colour of the middle square of `side`,
/// stretched to the range that the cell's inner part has.
void add_colour_distance(Patch& patch, int channel, const Image& pixels, int side) {
  const Colour colour = median_colour(pixels, middle_square(side));
  std::array<double, patch_side * patch_side> distances;
  double range = 40;  // So that noise in a blank cell stays small.
  for (int at = 0; at < std::ssize(distances); ++at) {
    distances[at] = distance(colour_of(&pixels.rgb[3 * at]), colour);
    if (middle_square(24)(at % patch_side, at / patch_side)) range = std::max(range, distances[at]);
  }
  for (int at = 0; at < std::ssize(distances); ++at) {
    patch.values[at * cell_channels + channel] =
        std::min(std::lrint(distances[at] * (180 / range)), 255L);
  }
}

}  // namespace

Patch block_patch(Pyramid& pyramid, const Area& cell) {
  return pyramid.edges(zoomed(cell, 1.0 * patch_side / block_cell_side), {patch_side, patch_side});
}

BoxDelta delta_between(const Area& cell, const Area& truth) {
  const Point shift = centre_of(truth) - centre_of(cell);
  return {delta_gain * shift.x / cell.width, delta_gain * shift.y / cell.height,
          delta_gain * std::log(truth.width / cell.width),
          delta_gain * std::log(truth.height / cell.height)};
}

Area corrected(const Area& cell, const BoxDelta& delta) {
  const auto part = [&](int index) { return std::clamp(delta[index] / delta_gain, -0.5, 0.5); };
  return area_around(centre_of(cell) + Point{part(0) * cell.width, part(1) * cell.height},
                     {cell.width * std::exp(part(2)), cell.height * std::exp(part(3))});
}

Patch cell_patch(Pyramid& pyramid, const Area& cell) {
  const Image fine = pyramid.colours(zoomed(cell, 1.125), {2 * patch_side, 2 * patch_side});
  const std::vector<std::int16_t> strengths = oriented_edges(fine).values;
  const Patch edges = log_scaled({patch_side, patch_side, 4, {strengths.begin(), strengths.end()}});
  Patch patch{patch_side, patch_side, cell_channels};
  for (int at = 0; at < patch_side * patch_side; ++at) {
    std::copy_n(&edges.values[4 * at], 4, &patch.values[cell_channels * at]);
  }
  // Edges alone cannot tell a thin ring from a disc; the distance from the cell's own colours can.
  const Image coarse = halved(fine);
  add_colour_distance(patch, 4, coarse, 24);
  add_colour_distance(patch, 5, coarse, 2);
  return patch;
}

Probabilities softmax(std::span<const float> logits) {
  const float top = std::ranges::max(logits.first(class_count));
  Probabilities shares;
  for (int kind = 0; kind < class_count; ++kind) shares[kind] = std::exp(logits[kind] - top);
  const double total = std::reduce(shares.begin(), shares.end());
  for (double& share : shares) share /= total;
  return shares;
}

Patch Symmetry::apply(const Patch& patch) const {
  // Edges turn with the picture: the axes trade places, or the diagonals do.
  const int axes = transposed ? 1 : 0;
  const int diagonals = mirrored == flipped ? 0 : 1;
  const int channels = patch.channels;
  const int across = (transposed ? patch_side : 1) * channels;
  Patch turned{patch_side, patch_side, channels};
  for (int y = 0; y < patch_side; ++y) {
    const std::uint8_t* row = patch.at(0, flipped ? patch_side - 1 - y : y);
    std::uint8_t* first = transposed ? turned.at(y, 0) : turned.at(0, y);
    for (int x = 0; x < patch_side; ++x) {
      const std::uint8_t* from = row + (mirrored ? patch_side - 1 - x : x) * channels;
      std::uint8_t* to = first + x * across;
      to[0] = from[axes];
      to[1] = from[1 - axes];
      to[2] = from[2 + diagonals];
      to[3] = from[3 - diagonals];
      if (channels == cell_channels) std::copy_n(from + 4, cell_channels - 4, to + 4);
    }
  }
  return turned;
}

BoxDelta Symmetry::apply(BoxDelta delta) const {
  if (mirrored) delta[0] = -delta[0];
  if (flipped) delta[1] = -delta[1];
  if (!transposed) return delta;
  return {delta[1], delta[0], delta[3], delta[2]};
}

BoxDelta Symmetry::undo(const BoxDelta& delta) const {
  Symmetry inverse = *this;
  if (transposed) std::swap(inverse.mirrored, inverse.flipped);
  return inverse.apply(delta);
}

}  // namespace oxo::vision
