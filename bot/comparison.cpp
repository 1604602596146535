#include "bot/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace oxo::bot {
namespace {

std::span<const std::uint8_t> row_of(const vision::Image& image, const vision::Box& box, int row) {
  return std::span(image.rgb).subspan((std::size_t{3} * image.width * (box.y + row)) + 3 * box.x,
                                      3 * box.width);
}

bool have_same_size(const vision::Image& a, const vision::Image& b) {
  return a.width == b.width && a.height == b.height;
}

struct Fit {
  double correlation;
  double slope;
};

// The line that best gives the bytes of `a` in `box` from those of `b`. Plain grey has none.
std::optional<Fit> fit(const vision::Image& a, const vision::Image& b, vision::Box box) {
  double count = 0;
  double sum_a = 0;
  double sum_b = 0;
  double sum_aa = 0;
  double sum_bb = 0;
  double sum_ab = 0;
  for (int row = 0; row < box.height; row += 1 + box.height / 16) {
    const auto from_a = row_of(a, box, row);
    const auto from_b = row_of(b, box, row);
    for (std::size_t at = 0; at < from_a.size(); ++at, ++count) {
      sum_a += from_a[at];
      sum_b += from_b[at];
      sum_aa += from_a[at] * from_a[at];
      sum_bb += from_b[at] * from_b[at];
      sum_ab += from_a[at] * from_b[at];
    }
  }
  const double spread_a = count * sum_aa - sum_a * sum_a;
  const double spread_b = count * sum_bb - sum_b * sum_b;
  constexpr double least_variance = 9;
  if (std::min(spread_a, spread_b) <= least_variance * count * count) return std::nullopt;
  const double shared = count * sum_ab - sum_a * sum_b;
  return Fit{shared / std::sqrt(spread_a * spread_b), shared / spread_b};
}

}  // namespace

bool have_same_pixels(const vision::Image& a, const vision::Image& b, vision::Box box) {
  if (!have_same_size(a, b)) return false;
  for (int row = 0; row < box.height; ++row) {
    const auto from_a = row_of(a, box, row);
    if (!std::equal(from_a.begin(), from_a.end(), row_of(b, box, row).begin())) return false;
  }
  return true;
}

bool is_blank(const vision::Image& image) {
  const vision::Box middle{image.width / 10, image.height / 10, image.width * 8 / 10,
                           image.height * 8 / 10};
  for (int row = 0; row < middle.height; ++row) {
    if (std::ranges::any_of(row_of(image, middle, row), std::identity{})) return false;
  }
  return true;
}

// A scrim scales and shifts all three channels alike, which leaves the correlation at 1.
Similarity similarity(const vision::Image& now, const vision::Image& before) {
  if (!have_same_size(now, before)) return {};
  constexpr int tiles_a_side = 16;
  const int width = now.width / tiles_a_side;
  const int height = now.height / tiles_a_side;
  int compared = 0;
  Similarity tiles;
  for (int tile = 0; tile < tiles_a_side * tiles_a_side; ++tile) {
    const auto found = fit(
        now, before, {tile % tiles_a_side * width, tile / tiles_a_side * height, width, height});
    if (!found) continue;
    ++compared;
    if (found->correlation < 0.97) continue;
    ++tiles.same;
    if (found->slope < 0.9) ++tiles.fainter;
  }
  return {tiles.same / std::max(compared, 1), tiles.fainter / std::max(compared, 1)};
}

}  // namespace oxo::bot
