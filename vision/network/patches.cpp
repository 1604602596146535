#include "vision/network/patches.hpp"

#include <algorithm>

#include "vision/imgproc/colour.hpp"
#include "vision/imgproc/edges.hpp"
#include "vision/imgproc/resample.hpp"

namespace oxo::vision {
namespace {

auto middle_square(int patch_side, int side) {
  return [from = (patch_side - side) / 2, to = (patch_side + side) / 2](int x, int y) {
    return x >= from && x < to && y >= from && y < to;
  };
}

/// The first four channels of every patch are those of `oriented_edges`.
Patch with_channels(const Patch& edges, int channels) {
  Patch patch{edges.width, edges.height, channels};
  for (int at = 0; at < edges.width * edges.height; ++at) {
    std::copy_n(&edges.values[4 * at], 4, &patch.values[channels * at]);
  }
  return patch;
}

/// Fills a channel with each pixel's distance from `colour`, stretched to the range that the
/// patch's inner part has.
void add_colour_distance(Patch& patch, int channel, const Image& pixels, const Colour& colour) {
  const auto is_inner = middle_square(patch.width, 24);
  Tensor<float> distances{patch.width, patch.height, 1};
  float range = 30;  // So that noise in a blank cell stays small.
  for (int y = 0; y < patch.height; ++y) {
    for (int x = 0; x < patch.width; ++x) {
      *distances.at(x, y) = static_cast<float>(distance(colour_of(pixels.at(x, y)), colour));
      if (is_inner(x, y)) range = std::max(range, *distances.at(x, y));
    }
  }
  for (int at = 0; at < std::ssize(distances.values); ++at) {
    patch.values[at * patch.channels + channel] =
        static_cast<std::uint8_t>(std::min(distances.values[at] * (180 / range), 255.0F));
  }
}

/// The image's repeated border would continue every line that touches it.
void erase_outside(Patch& patch, const Homography& view, Size image) {
  const auto is_inside = [&](Point point) { return area_of(image).contains(point); };
  if (std::ranges::all_of(view(unit_square), is_inside)) return;
  for (int y = 0; y < patch.height; ++y) {
    for (int x = 0; x < patch.width; ++x) {
      if (is_inside(view(Point{(x + 0.5) / patch.width, (y + 0.5) / patch.height}))) continue;
      std::fill_n(patch.at(x, y), patch.channels, 0);
    }
  }
}

}  // namespace

Patch block_patch(Pyramid& pyramid, const Homography& window) {
  const Homography view = window * onto(zoomed(unit_square, 1.0 * block_side / samples_per_cell));
  // Edges are computed at a finer scale and then pooled, or thin lines would be lost.
  const Image fine = pyramid.colours(view, {4 * block_side, 4 * block_side});
  const Area all{0, 0, 2 * block_side, 2 * block_side};
  Patch patch = with_channels(
      log_scaled(sample_sums(oriented_edges(fine), all, {block_side, block_side}), 0.5), 6);
  // Where cells meet lies the rack itself, from which holes stand out whatever they show.
  const auto is_by_line = [](int at) { return (at + 5) % samples_per_cell < 2; };
  const auto is_by_vertex = [&](int x, int y) { return is_by_line(x) && is_by_line(y); };
  const Image coarse = halved(halved(fine));
  add_colour_distance(patch, 4, coarse, median_colour(coarse, middle_square(block_side, 24)));
  add_colour_distance(patch, 5, coarse, median_colour(coarse, is_by_vertex));
  erase_outside(patch, view, pyramid.size());
  return patch;
}

Patch cell_patch(Pyramid& pyramid, const Homography& window) {
  constexpr int side = cell_side;
  const Image fine =
      pyramid.colours(window * onto(zoomed(unit_square, 1.15)), {2 * side, 2 * side});
  const std::vector<std::int16_t> edges = oriented_edges(fine).values;
  Patch patch = with_channels(log_scaled({side, side, 4, {edges.begin(), edges.end()}}), 8);
  // Edges alone cannot tell a thin ring from a disc; the distance from the cell's own colour can.
  const Image coarse = halved(fine);
  add_colour_distance(patch, 4, coarse, median_colour(coarse, middle_square(side, 24)));
  for (int at = 0; at < side * side; ++at)
    std::copy_n(&coarse.rgb[3 * at], 3, &patch.values[8 * at + first_colour_channel]);
  return patch;
}

Patch Symmetry::apply(const Patch& patch) const {
  // Edges turn with the picture: the axes trade places, or the diagonals do.
  const int axes = transposed ? 1 : 0;
  const int diagonals = mirrored == flipped ? 0 : 1;
  const int side = patch.width;
  const int across = (transposed ? side : 1) * patch.channels;
  Patch turned{side, side, patch.channels};
  for (int y = 0; y < side; ++y) {
    const std::uint8_t* row = patch.at(0, flipped ? side - 1 - y : y);
    std::uint8_t* first = transposed ? turned.at(y, 0) : turned.at(0, y);
    for (int x = 0; x < side; ++x) {
      const std::uint8_t* from = row + (mirrored ? side - 1 - x : x) * patch.channels;
      std::uint8_t* to = first + x * across;
      to[0] = from[axes];
      to[1] = from[1 - axes];
      to[2] = from[2 + diagonals];
      to[3] = from[3 - diagonals];
      std::copy_n(from + 4, patch.channels - 4, to + 4);
    }
  }
  return turned;
}

Point Symmetry::undo(Point point) const {
  if (transposed) std::swap(point.x, point.y);
  return {mirrored ? 1 - point.x : point.x, flipped ? 1 - point.y : point.y};
}

}  // namespace oxo::vision
