// The loops here have no branches and work on 16-bit numbers, so that compilers vectorize them.
#include "vision/imgproc/edges.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

namespace oxo::vision {
namespace {

using Short = std::int16_t;

Short magnitude(Short value) { return std::max(value, static_cast<Short>(-value)); }

/// The index that stands for `index` when a row or column is mirrored about its end pixels.
int reflected(int index, int count) { return index < 0 ? 1 : index < count ? index : count - 2; }

/// A row as three planes, one for each colour, with a mirrored pixel at each end.
void split_row(const Image& image, int y, std::vector<Short>& planes) {
  const int width = image.width;
  const std::uint8_t* from = image.at(0, reflected(y, image.height));
  Short* to = planes.data() + 1;
  for (int x = 0; x < width; ++x) {
    for (int channel = 0; channel < 3; ++channel) {
      to[channel * (width + 2) + x] = from[3 * x + channel];
    }
  }
  for (int channel = 0; channel < 3; ++channel, to += width + 2) {
    to[-1] = to[1];
    to[width] = to[width - 2];
  }
}

/// Takes one plane's Sobel gradient wherever it is stronger than that in `dx` and `dy`.
void keep_stronger(const Short* above, const Short* row, const Short* below, int width,
                   Short* __restrict dx, Short* __restrict dy) {
  for (int x = 0; x < width; ++x) {
    const Short across =
        above[x + 2] - above[x] + 2 * (row[x + 2] - row[x]) + below[x + 2] - below[x];
    const Short down =
        below[x] - above[x] + 2 * (below[x + 1] - above[x + 1]) + below[x + 2] - above[x + 2];
    const Short best_across = dx[x];
    const Short best_down = dy[x];
    const bool stronger = static_cast<Short>(magnitude(across) + magnitude(down)) >
                          static_cast<Short>(magnitude(best_across) + magnitude(best_down));
    dx[x] = stronger ? across : best_across;
    dy[x] = stronger ? down : best_down;
  }
}

/// Splits each gradient between the axis and the diagonal that it lies between.
void add_to_bins(const Short* dx, const Short* dy, int width, Short* __restrict bins) {
  constexpr auto root_two_less_one = static_cast<Short>((std::numbers::sqrt2 - 1) * 65536 + 1);
  for (int x = 0; x < width; ++x, bins += 4) {
    const Short across = magnitude(dx[x]);
    const Short down = magnitude(dy[x]);
    const Short least = std::min(across, down);
    const Short twice_the_rest = static_cast<Short>(2 * least) * root_two_less_one >> 16;
    const Short diagonal = least + (static_cast<Short>(twice_the_rest + 1) >> 1);
    const Short rising = static_cast<Short>(dx[x] ^ dy[x]) >= 0 ? diagonal : 0;
    bins[0] += across - least;
    bins[1] += down - least;
    bins[2] += rising;
    bins[3] += diagonal - rising;
  }
}

/// For a value of at least 1, to six digits. Unlike std::log, it is inlined and vectorized.
float quick_log(float value) {
  const auto bits = std::bit_cast<std::int32_t>(value);
  const auto mantissa = std::bit_cast<float>((bits & 0x7fffff) | 0x3f800000);
  const float ratio = (mantissa - 1) / (mantissa + 1);  // Its inverse tanh is half the logarithm.
  const float square = ratio * ratio;
  const float series = 1 + square * (1.0F / 3 + square * (0.2F + square * (1.0F / 7 + square / 8)));
  return static_cast<float>((bits >> 23) - 127) * std::numbers::ln2_v<float> + 2 * ratio * series;
}

}  // namespace

Tensor<Short> oriented_edges(const Image& image) {
  const int width = image.width;
  Tensor<Short> edges{width / 2, image.height / 2, 4};
  if (edges.values.empty()) return edges;
  std::array<std::vector<Short>, 3> rows;
  rows.fill(std::vector<Short>(3 * (width + 2)));
  std::vector<Short> gradients(2 * width);
  std::vector<Short> bins(4 * width);
  Short* dx = gradients.data();
  Short* dy = dx + width;
  split_row(image, -1, rows[1]);
  split_row(image, 0, rows[2]);
  for (int y = 0; y < 2 * edges.height; ++y) {
    std::rotate(rows.begin(), rows.begin() + 1, rows.end());
    split_row(image, y + 1, rows[2]);
    std::ranges::fill(gradients, 0);
    for (int plane = 0; plane < 3 * (width + 2); plane += width + 2) {
      keep_stronger(&rows[0][plane], &rows[1][plane], &rows[2][plane], width, dx, dy);
    }
    add_to_bins(dx, dy, width, bins.data());
    if (y % 2 == 0) continue;
    Short* to = edges.at(0, y / 2);
    for (const Short* pair = bins.data(); to != edges.at(edges.width, y / 2); pair += 8, to += 4) {
      for (int bin = 0; bin < 4; ++bin)
        to[bin] = static_cast<Short>(pair[bin] + pair[bin + 4] + 2) >> 2;
    }
    std::ranges::fill(bins, 0);
  }
  return edges;
}

Tensor<std::uint8_t> log_scaled(const Tensor<float>& edges, double gain) {
  constexpr double sobel_gain = 4;  // Divided by this, a step of 1 between pixels counts as 1.
  constexpr double noise_floor = 1.5;
  const auto scale = static_cast<float>(gain / sobel_gain / noise_floor);
  Tensor<std::uint8_t> bytes{edges.width, edges.height, edges.channels};
  std::ranges::transform(edges.values, bytes.values.begin(), [scale](float edge) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative.
    return std::min(static_cast<int>(42 * quick_log(1 + edge * scale) + 0.5F), 255);
  });
  return bytes;
}

}  // namespace oxo::vision
