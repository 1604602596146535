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
constexpr std::size_t most_blocks = 100;

bool contains(const Box& inner, Place place) {
  return place.first >= inner.x && place.first < inner.x + inner.width && place.second >= inner.y &&
         place.second < inner.y + inner.height;
}

/// What the blocks say about the cells' corners, with `origin` as the first cell.
std::vector<Match> matches_of(const Blocks& blocks, Place origin) {
  std::vector<Match> matches;
  for (const auto& [place, block] : blocks) {
    const Point cell{1.0 * place.first - origin.first, 1.0 * place.second - origin.second};
    for (int at = 0; at < block_vertices; ++at) {
      matches.push_back({cell + block_vertex(at), block.vertices[at], sigmoid(block.log_odds)});
    }
  }
  return matches;
}

/// The lattice of a board whose inner cells are `blocks`.
Lattice lattice_of(const Blocks& blocks, const Box& inner) {
  const std::vector<Match> matches = matches_of(blocks, {inner.x - 1, inner.y - 1});
  Lattice lattice{inner.width + 2, inner.height + 2, fit_plane(matches, 0.01)};
  std::vector<Point> means((lattice.columns + 1) * (lattice.rows + 1));
  std::vector<double> weights(means.size());
  for (const Match& match : matches) {
    const auto at = std::lrint(match.from.y * (lattice.columns + 1) + match.from.x);
    weights[at] += match.weight;
    means[at] = means[at] + (match.to - means[at]) * (match.weight / weights[at]);
  }
  const Homography to_cells = lattice.plane.inverse();
  double stray = 0;
  for (const Match& match : matches) {
    const Point mean = means[std::lrint(match.from.y * (lattice.columns + 1) + match.from.x)];
    stray = std::max(stray, length_of(to_cells(mean) - match.from));
  }
  // A rack is rigid, and its plane is known better than any one of its holes.
  const bool is_drawn = lattice.columns == lattice.rows && stray > 0.08;
  if (is_drawn && std::ssize(blocks) == std::int64_t{inner.width} * inner.height) {
    lattice.vertices = std::move(means);
  }
  return lattice;
}

/// Whether a window could be a cell as a camera sees it.
bool is_sound(const Homography& window) {
  return is_convex(window(zoomed(unit_square, 4))) && window.scale() > 6;
}

/// The plausible blocks that adjoin the seed, and the ring of implausible ones round them.
Blocks grow_region(Pyramid& pyramid, const Block& seed) {
  Blocks all{{{0, 0}, seed}};
  Blocks accepted = all;
  for (std::deque<Place> open{{0, 0}}; !open.empty() && all.size() < most_blocks;
       open.pop_front()) {
    const Homography plane = fit_plane(matches_of(accepted, {}), 0.2 / std::ssize(accepted));
    for (const auto& [right, down] : {Place{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Place next{open.front().first + right, open.front().second + down};
      if (all.contains(next)) continue;
      const Homography window = plane * onto({1.0 * next.first, 1.0 * next.second, 1, 1});
      if (!is_sound(window)) continue;
      const Block block = verify(pyramid, window, 4);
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

std::optional<LatticeFit> fit_lattice(Pyramid& pyramid, Block seed, std::size_t& blocks_seen) {
  for (const int symmetries : {1, 2, 4, 8}) {
    if (!is_sound(seed.window())) return std::nullopt;
    seed = verify(pyramid, seed.window(), symmetries);
    // The first window is rough, and a true block may not look like one in it.
    if (seed.log_odds < (symmetries == 1 ? 2 * plausible : plausible)) return std::nullopt;
  }
  Blocks blocks = grow_region(pyramid, seed);
  blocks_seen += blocks.size();
  const auto [inner, likelihood] = likeliest_extent(blocks);
  const double confidence = likelihood * chance_of_standing_alone(blocks, inner);

  std::erase_if(blocks,
                [&inside = inner](const auto& entry) { return !contains(inside, entry.first); });
  double log_odds = 0;
  for (const auto& [place, block] : blocks)
    log_odds += block.log_odds / (inner.width * inner.height);
  Lattice lattice = lattice_of(blocks, inner);
  const auto is_cell = [&](Cell cell) { return is_convex(lattice.corners_of(cell)); };
  if (!std::ranges::all_of(cells_of(lattice), is_cell)) return std::nullopt;
  return LatticeFit{std::move(lattice), log_odds, confidence};
}

}  // namespace oxo::vision
