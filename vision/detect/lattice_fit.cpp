#include "vision/detect/lattice_fit.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "vision/lattice.hpp"
#include "vision/network/patches.hpp"

namespace oxo::vision {
namespace {

/// Blocks by their column and row, counted from the seed.
using Place = std::pair<int, int>;
using Blocks = std::map<Place, Block>;

constexpr double plausible = -2;  // The log-odds above which a block's neighbours are looked at.
constexpr double certain = 7;     // No block's log-odds count for more, either way.
constexpr std::size_t most_blocks = 160;

/// The start and the pitch that best fit the blocks' places and sizes along one axis, by weighted
/// least squares.
std::pair<double, double> fit_axis(const Blocks& blocks, bool vertical) {
  constexpr double size_weight = 2;  // A block's size is measured over three cells.
  // The normal equations: a * start + b * pitch = p, and b * start + c * pitch = q.
  double a = 0;
  double b = 0;
  double c = 0;
  double p = 0;
  double q = 0;
  for (const auto& [place, block] : blocks) {
    const double weight = sigmoid(block.log_odds);
    const double index = (vertical ? place.second : place.first) + 0.5;
    const double centre = vertical ? centre_of(block.cell).y : centre_of(block.cell).x;
    const double side = vertical ? block.cell.height : block.cell.width;
    a += weight;
    b += weight * index;
    c += weight * (index * index + size_weight);
    p += weight * centre;
    q += weight * (index * centre + size_weight * side);
  }
  return {(c * p - b * q) / (a * c - b * b), (a * q - b * p) / (a * c - b * b)};
}

bool contains(const Box& inner, Place place) {
  return place.first >= inner.x && place.first < inner.x + inner.width && place.second >= inner.y &&
         place.second < inner.y + inner.height;
}

/// A lattice whose first cell is the seed's.
Lattice fit(const Blocks& blocks) {
  const auto [left, width] = fit_axis(blocks, false);
  const auto [top, height] = fit_axis(blocks, true);
  return {.left = left, .top = top, .cell_width = width, .cell_height = height};
}

/// The plausible blocks that adjoin the seed, and the ring of implausible ones round them.
Blocks grow_region(Pyramid& pyramid, const Block& seed) {
  Blocks all{{{0, 0}, seed}};
  Blocks accepted = all;
  for (std::deque<Place> open{{0, 0}}; !open.empty() && all.size() < most_blocks;
       open.pop_front()) {
    const Lattice lattice = fit(accepted);
    for (const auto& [right, down] : {Place{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Place next{open.front().first + right, open.front().second + down};
      if (all.contains(next)) continue;
      const Block block = refine(pyramid, area_at(lattice, next.first, next.second), 4);
      all[next] = block;
      if (block.log_odds < plausible) continue;
      accepted[next] = block;
      open.push_back(next);
    }
  }
  return all;
}

/// How usual a board's shape is, as log-odds. An odd shape is more often a usual one that is partly
/// hidden, or that has a row of buttons beside it.
double shape_prior(int columns, int rows) {
  if (is_connect_four_shaped(columns, rows)) return 3;
  if (is_usual_shape(columns, rows)) return 0;
  return columns == rows + 1 && rows >= 4 ? -3 : -6;
}

/// The log-odds of the board whose inner cells are `inner`.
double score_extent(const Blocks& blocks, const Box& inner) {
  double total = shape_prior(inner.width + 2, inner.height + 2);
  for (int row = inner.y; row < inner.y + inner.height; ++row) {
    for (int column = inner.x; column < inner.x + inner.width; ++column) {
      const auto found = blocks.find({column, row});
      total +=
          found == blocks.end() ? -certain : std::clamp(found->second.log_odds, -certain, certain);
    }
  }
  return total;
}

struct Extent {
  Box inner;
  double confidence = 0;
};

Extent likeliest_extent(const Blocks& blocks) {
  Box best;
  double best_odds = 0;
  double total_odds = 0;
  for (const auto& [first, unused_first] : blocks) {
    for (const auto& [last, unused_last] : blocks) {
      const Box inner{first.first, first.second, last.first - first.first + 1,
                      last.second - first.second + 1};
      if (inner.width <= 0 || inner.height <= 0) continue;
      const double odds = std::exp(std::min(score_extent(blocks, inner), 600.0));
      total_odds += odds;
      if (odds > best_odds) std::tie(best, best_odds) = std::pair{inner, odds};
    }
  }
  return {best, best_odds / total_odds};
}

/// Blocks that join a board from outside it show that it is part of something larger.
double chance_of_standing_alone(const Blocks& blocks, const Box& inner) {
  double outside = -certain;
  for (const auto& [place, block] : blocks) {
    if (!contains(inner, place)) outside += std::max(0.0, block.log_odds);
  }
  return sigmoid(-outside);
}

}  // namespace

std::optional<LatticeFit> fit_lattice(Pyramid& pyramid, Block seed) {
  for (const int symmetries : {2, 4, 8, 8}) {
    seed = refine(pyramid, seed.cell, symmetries);
    if (seed.log_odds < plausible) return std::nullopt;
  }
  Blocks blocks = grow_region(pyramid, seed);
  const auto [inner, likelihood] = likeliest_extent(blocks);
  const double confidence = likelihood * chance_of_standing_alone(blocks, inner);

  std::erase_if(blocks,
                [&inside = inner](const auto& entry) { return !contains(inside, entry.first); });
  double log_odds = 0;
  for (const auto& [place, block] : blocks)
    log_odds += block.log_odds / (inner.width * inner.height);
  const Area corner = area_at(fit(blocks), inner.x - 1, inner.y - 1);
  return LatticeFit{
      {inner.width + 2, inner.height + 2, corner.x, corner.y, corner.width, corner.height},
      log_odds,
      confidence};
}

}  // namespace oxo::vision
