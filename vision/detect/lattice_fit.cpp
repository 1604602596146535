#include "vision/detect/lattice_fit.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "vision/lattice.hpp"
#include "vision/network/patches.hpp"

namespace oxo::vision {
namespace {

/// Blocks by their column and row, counted from the seed.
using Offset = std::pair<int, int>;
using Blocks = std::map<Offset, Block>;

constexpr double plausible = -2;  // The log-odds above which a block's neighbours are looked at.
constexpr double certain = 7;     // No block's log-odds count for more, either way.
constexpr std::size_t most_blocks = 500;  // The largest board, and the ring round it.

bool contains(const Box& inner, Offset place) {
  return place.first >= inner.x && place.first < inner.x + inner.width && place.second >= inner.y &&
         place.second < inner.y + inner.height;
}

/// What the blocks say about the cells' corners, with `origin` as the first cell.
std::vector<Match> matches_of(const Blocks& blocks, Offset origin) {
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
  const bool is_drawn = lattice.columns == lattice.rows && lattice.columns <= 6 && stray > 0.08;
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
  Homography plane;
  std::size_t fitted = 0;
  for (std::deque<Offset> open{{0, 0}}; !open.empty() && all.size() < most_blocks;
       open.pop_front()) {
    if (accepted.size() > fitted + fitted / 8) {
      fitted = accepted.size();
      plane = fit_plane(matches_of(accepted, {}), 0.2 / static_cast<double>(fitted));
    }
    for (const auto& [right, down] : {Offset{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Offset next{open.front().first + right, open.front().second + down};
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
  if (is_connect_four_shaped(columns, rows) || (columns == 15 && rows == 15)) return 3;
  if (columns == rows) return columns == 19 ? 2 : columns == 13 ? 1 : columns <= 10 ? 0 : -2;
  return columns > rows && columns <= std::min(10, rows + 3) && rows >= 4 ? -2 : -6;
}

/// A board's inner cells, and how many more columns and rows it has than its lines enclose.
struct Extent {
  Box inner;
  int more = 0;
  double score = 0;
};

/// The few likeliest extents, best first.
std::vector<Extent> likeliest_extents(const Blocks& blocks) {
  constexpr double nearly = 9;  // How far behind one can be and still be put first by its cells.
  constexpr std::size_t most = 4;
  Offset low = blocks.begin()->first;
  Offset high = low;
  for (const auto& [place, block] : blocks) {
    low = {std::min(low.first, place.first), std::min(low.second, place.second)};
    high = {std::max(high.first, place.first), std::max(high.second, place.second)};
  }
  // A summed-area table of the blocks' log-odds.
  Tensor<double> sums{high.first - low.first + 2, high.second - low.second + 2, 1};
  for (int y = 1; y < sums.height; ++y) {
    for (int x = 1; x < sums.width; ++x) {
      const auto found = blocks.find({low.first + x - 1, low.second + y - 1});
      *sums.at(x, y) =
          (found == blocks.end() ? -certain
                                 : std::clamp(found->second.log_odds, -certain, certain)) +
          *sums.at(x - 1, y) + *sums.at(x, y - 1) - *sums.at(x - 1, y - 1);
    }
  }
  // Blocks overlap and err together, so a whole row of them counts for only a few.
  const double weight = std::min(1.0, 4 / std::sqrt(static_cast<double>(blocks.size())));
  std::vector<Extent> extents;
  double best = -HUGE_VAL;
  for (const auto& [first, unused_first] : blocks) {
    for (const auto& [last, unused_last] : blocks) {
      const Box inner{first.first, first.second, last.first - first.first + 1,
                      last.second - first.second + 1};
      if (inner.width <= 0 || inner.height <= 0) continue;
      const int x = inner.x - low.first;
      const int y = inner.y - low.second;
      const double total = *sums.at(x + inner.width, y + inner.height) -
                           *sums.at(x, y + inner.height) - *sums.at(x + inner.width, y) +
                           *sums.at(x, y);
      for (const int more : {0, 1, -1}) {
        const Size cells{inner.width + 2 + more, inner.height + 2 + more};
        if (more != 0 && !is_gomoku_shaped(cells.width, cells.height)) continue;
        const double score =
            weight * total + shape_prior(cells.width, cells.height) - (more < 0 ? 2 : 0);
        if (score > best - nearly) extents.push_back({inner, more, score});
        best = std::max(best, score);
      }
    }
  }
  std::erase_if(extents, [&](const Extent& extent) { return extent.score <= best - nearly; });
  std::ranges::stable_sort(extents, std::greater(), &Extent::score);
  extents.resize(std::min(extents.size(), most));
  return extents;
}

bool is_sound(const Lattice& lattice) {
  return std::ranges::all_of(cells_of(lattice),
                             [&](Cell cell) { return is_convex(lattice.corners_of(cell)); });
}

/// The lattice of the crossings of `lines`: with a `more` of 1 all of them, and with -1 the inner
/// ones.
Lattice crossings_of(const Lattice& lines, int more) {
  return {.columns = lines.columns + more,
          .rows = lines.rows + more,
          .plane = lines.plane * onto({-more / 2.0, -more / 2.0, 1, 1}),
          .on_crossings = true};
}

/// A few of the places from 1 to `length`, with both ends.
std::vector<int> spread(int length) {
  constexpr int most = 4;
  const int count = length <= most + 1 ? length : most;
  std::vector<int> places(count);
  for (int at = 0; at < count; ++at) places[at] = 1 + at * (length - 1) / std::max(1, count - 1);
  return places;
}

}  // namespace

std::vector<LatticeFit> fit_lattices(Pyramid& pyramid, Block seed, std::size_t& blocks_seen) {
  for (const int symmetries : {1, 2, 4, 8}) {
    if (!is_sound(seed.window())) return {};
    seed = verify(pyramid, seed.window(), symmetries);
    // The first window is rough, and a true block may not look like one in it.
    if (seed.log_odds < (symmetries == 1 ? 2 * plausible : plausible)) return {};
  }
  const Blocks region = grow_region(pyramid, seed);
  blocks_seen += region.size();
  std::vector<LatticeFit> fits;
  for (const auto& [inner, more, score] : likeliest_extents(region)) {
    Blocks blocks = region;
    std::erase_if(blocks,
                  [&inside = inner](const auto& entry) { return !contains(inside, entry.first); });
    double log_odds = 0;
    for (const auto& [place, block] : blocks)
      log_odds += block.log_odds / (inner.width * inner.height);
    Lattice lattice = lattice_of(blocks, inner);
    if (more != 0) lattice = crossings_of(lattice, more);
    if (is_sound(lattice)) fits.push_back({std::move(lattice), log_odds, score});
  }
  return fits;
}

std::optional<Lattice> refit(Pyramid& pyramid, const Lattice& known) {
  Lattice lines = known.on_crossings ? crossings_of(known, -1) : known;
  const Box inner{1, 1, lines.columns - 2, lines.rows - 2};
  if (inner.width < 1 || inner.height < 1) return std::nullopt;
  const int views = inner.width == 1 ? 4 : 1;
  for (int round = 0; round < 3; ++round) {
    Blocks blocks;
    double moved = 0;
    std::size_t seen = 0;
    for (const int row : spread(inner.height)) {
      for (const int column : spread(inner.width)) {
        const Homography window = lines.plane * onto({1.0 * column, 1.0 * row, 1, 1});
        if (!is_sound(window)) return std::nullopt;
        const Block& block = blocks[{column, row}] = verify(pyramid, window, views);
        seen += block.log_odds > 0;
      }
    }
    if (round > 0 && 3 * seen < blocks.size()) return std::nullopt;
    const Lattice next = lattice_of(blocks, inner);
    const Homography to_cells = lines.plane.inverse();
    for (const Point corner : corners_of(area_of(size_of(lines)))) {
      moved = std::max(moved, length_of(to_cells(next.plane(corner)) - corner));
    }
    lines = next;
    if (!(moved < 1) || !is_sound(lines)) return std::nullopt;
    if (moved < 0.15 && 3 * seen >= blocks.size()) break;
  }
  return known.on_crossings ? crossings_of(lines, 1) : lines;
}

}  // namespace oxo::vision
