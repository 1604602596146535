#include "vision/track/mark_memory.hpp"

#include <algorithm>

#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

constexpr int thumbnail_side = 24;
constexpr int rim = 3;  // A neighbour's glow or tint may reach this far into a thumbnail.

/// The largest difference in any channel of one pixel.
int difference(const Image& a, const Image& b, int pixel) {
  int most = 0;
  for (int at = 3 * pixel; at < 3 * pixel + 3; ++at)
    most = std::max(most, std::abs(a.rgb[at] - b.rgb[at]));
  return most;
}

void for_each_inner_pixel(auto visit) {
  for (int y = rim; y < thumbnail_side - rim; ++y) {
    for (int x = rim; x < thumbnail_side - rim; ++x) visit(y * thumbnail_side + x);
  }
}

bool are_same(const Image& a, const Image& b) {
  constexpr int rounding = 4;
  int most = 0;
  if (a.rgb.empty() || b.rgb.empty()) return false;
  for_each_inner_pixel([&](int pixel) { most = std::max(most, difference(a, b, pixel)); });
  return most <= rounding;
}

/// How unlike two marks are, as a share of how far they stand out. Only pixels that a mark has
/// changed count, so that each may lie on its own part of a wallpaper.
double unlikeness(const Image& before, const Image& after, const Image& other_before,
                  const Image& other_after) {
  double apart = 0;
  double change = 1;
  for_each_inner_pixel([&](int pixel) {
    const int here = difference(before, after, pixel);
    const int there = difference(other_before, other_after, pixel);
    apart += std::min(difference(after, other_after, pixel), here + there);
    change += std::max(here, there);
  });
  return apart / change;
}

}  // namespace

std::vector<Image> thumbnails_of(Pyramid& pyramid, const Lattice& lattice) {
  std::vector<Image> cells;
  for (const Cell cell : cells_of(lattice))
    cells.push_back(pyramid.colours(window_of(lattice, cell), {thumbnail_side, thumbnail_side}));
  return cells;
}

bool are_alike(const std::vector<Image>& cells) {
  constexpr int most_mean_difference = 8;
  return std::ranges::all_of(cells, [&](const Image& cell) {
    int excess = 0;
    for_each_inner_pixel(
        [&](int pixel) { excess += difference(cell, cells[0], pixel) - most_mean_difference; });
    return excess < 0;
  });
}

void MarkMemory::remember(std::vector<Image> cells, Stones stones) {
  constexpr std::size_t most_marks = 12;
  bool goes_on = stones.size() == stones_.size();
  for (std::size_t cell = 0; goes_on && cell < stones.size(); ++cell)
    goes_on = !stones_[cell] || stones_[cell] == stones[cell];
  if (!goes_on) {
    marks_.clear();
    latest_.assign(cells.size(), {});
    when_empty_.assign(cells.size(), {});
    stones_.assign(cells.size(), {});
  }
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (stones[cell] && !stones_[cell] && !when_empty_[cell].rgb.empty()) {
      if (marks_.size() == most_marks) marks_.erase(marks_.begin() + 2);
      marks_.push_back({*stones[cell], when_empty_[cell], cells[cell]});
    }
    // Or a mark could creep in, by steps that are each too small to notice.
    if (are_same(cells[cell], latest_[cell])) continue;
    if (!stones[cell]) when_empty_[cell] = cells[cell];
    latest_[cell] = std::move(cells[cell]);
  }
  stones_.assign(stones.begin(), stones.end());
}

bool MarkMemory::is_unchanged(int cell, const Image& now) const {
  return are_same(now, latest_[cell]);
}

bool MarkMemory::is_screen(const std::vector<Image>& cells) const {
  std::size_t same = 0;
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    same += cells[cell].rgb == latest_[cell].rgb;
  return 3 * same >= cells.size();
}

MarkMemory::Recalled MarkMemory::recall(int cell, const Image& now) const {
  if (is_unchanged(cell, now)) return stones_[cell];
  if (are_same(now, when_empty_[cell])) return Recalled(std::in_place);
  if (stones_[cell] || when_empty_[cell].rgb.empty()) return std::nullopt;
  std::array<double, 2> nearest{1, 1};
  for (const Mark& mark : marks_) {
    double& best = nearest[mark.side == Side::x ? 0 : 1];
    best = std::min(best, unlikeness(mark.before, mark.after, when_empty_[cell], now));
  }
  const auto [near, far] = std::minmax(nearest[0], nearest[1]);
  if (near > 0.3 || far < 2 * near) return std::nullopt;
  return nearest[0] < nearest[1] ? Side::x : Side::o;
}

}  // namespace oxo::vision
