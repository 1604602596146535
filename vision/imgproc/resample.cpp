#include "vision/imgproc/resample.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace oxo::vision {
namespace {

constexpr int subpixels = 32;

/// The two pixels that a sample lies between, and the second's weight out of `subpixels`.
struct Neighbours {
  int first;
  int second;
  int weight;
};

std::vector<Neighbours> neighbours_along(double start, double length, int samples, int pixels) {
  const double step = length / samples;
  std::vector<Neighbours> all(samples);
  for (int sample = 0; sample < samples; ++sample) {
    const double centre = std::clamp(start + (sample + 0.5) * step - 0.5, 0.0, pixels - 1.0);
    const int place = static_cast<int>(std::floor(centre * subpixels + 0.5));
    all[sample] = {place / subpixels, std::min(place / subpixels + 1, pixels - 1),
                   place % subpixels};
  }
  return all;
}

/// The part of an axis that a sample covers, and the pixels from `first` to before `last` under it.
struct Footprint {
  float start;
  float end;
  int first;
  int last;

  float share_of(int pixel) const {
    return std::min(end, static_cast<float>(pixel + 1)) -
           std::max(start, static_cast<float>(pixel));
  }
};

std::vector<Footprint> footprints_along(double start, double length, int samples, int pixels) {
  const auto edge = [&](int sample) {
    return static_cast<float>(std::clamp(start + length * sample / samples, 0.0, 1.0 * pixels));
  };
  std::vector<Footprint> all(samples);
  for (int sample = 0; sample < samples; ++sample) {
    const float from = edge(sample);
    const float to = edge(sample + 1);
    all[sample] = {from, to, static_cast<int>(from), static_cast<int>(std::ceil(to))};
  }
  return all;
}

}  // namespace

Image halved(const Image& image) {
  const int width = image.width / 2;
  Image half = blank_image(width, image.height / 2);
  // Means at every offset cost less than at every other, because that loop is vectorized.
  std::vector<std::uint8_t> row(6 * width);
  std::uint8_t* means = row.data();
  for (int y = 0; y < half.height && width > 0; ++y) {
    const std::uint8_t* upper = image.at(0, 2 * y);
    const std::uint8_t* lower = image.at(0, 2 * y + 1);
    for (int at = 0; at < 6 * width - 3; ++at) {
      means[at] = (upper[at] + upper[at + 3] + lower[at] + lower[at + 3] + 2) >> 2;
    }
    std::uint8_t* to = half.at(0, y);
    // Four bytes move at once, and the next pixel overwrites the fourth.
#pragma GCC unroll 8
    for (int x = 0; x < width - 1; ++x) std::memcpy(to + 3 * x, means + 6 * x, 4);
    std::memcpy(to + 3 * (width - 1), means + 6 * (width - 1), 3);
  }
  return half;
}

Image sample_bilinear(const Image& image, const Area& area, Size size) {
  const auto columns = neighbours_along(area.x, area.width, size.width, image.width);
  const int left = columns.front().first;
  const int length = 3 * (columns.back().second + 1 - left);
  std::vector<std::uint16_t> row(length);
  std::uint16_t* mixed = row.data();
  Image samples = blank_image(size.width, size.height);
  std::uint8_t* to = samples.rgb.data();
  for (const Neighbours y : neighbours_along(area.y, area.height, size.height, image.height)) {
    const std::uint8_t* upper = image.at(left, y.first);
    const std::uint8_t* lower = image.at(left, y.second);
    for (int at = 0; at < length; ++at) {
      mixed[at] = upper[at] * (subpixels - y.weight) + lower[at] * y.weight;
    }
    for (const Neighbours x : columns) {
      for (int channel = 0; channel < 3; ++channel) {
        const unsigned sum = mixed[3 * (x.first - left) + channel] * (subpixels - x.weight) +
                             mixed[3 * (x.second - left) + channel] * x.weight;
        *to++ = (sum + subpixels * subpixels / 2) / (subpixels * subpixels);
      }
    }
  }
  return samples;
}

Image warp_bilinear(const Image& image, const Homography& view, Size size) {
  // From a sample's index to a place in subpixels, counted from the first pixel's centre.
  const Homography to_place =
      onto(Area{-0.5, -0.5, 1, 1} * subpixels) * view *
      onto({0.5 / size.width, 0.5 / size.height, 1.0 / size.width, 1.0 / size.height});
  std::array<float, 9> m;
  std::ranges::transform(to_place.matrix, m.begin(),
                         [&](double term) { return term / to_place.matrix[8]; });
  // Short of the last pixel, so that it has a neighbour. What is not a number becomes 0.
  const auto within = [](float place, int pixels) {
    const auto last = static_cast<float>((pixels - 1) * subpixels - 1);
    return static_cast<int>(std::max(0.0F, std::min(place + 0.5F, last)));
  };
  const std::ptrdiff_t right = image.width > 1 ? 3 : 0;
  const std::ptrdiff_t down = image.height > 1 ? 3 * image.width : 0;
  // A pixel's three channels are mixed at once, in 21 bits each.
  const auto spread = [](const std::uint8_t* rgb) {
    return rgb[0] | std::uint64_t{rgb[1]} << 21 | std::uint64_t{rgb[2]} << 42;
  };
  constexpr std::uint64_t half = (1 | 1ULL << 21 | 1ULL << 42) * subpixels * subpixels / 2;

  Image samples = blank_image(size.width, size.height);
  std::uint8_t* to = samples.rgb.data();
  std::vector<unsigned> xs(size.width);
  std::vector<unsigned> ys(size.width);
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const auto x = static_cast<float>(column);
      const auto y = static_cast<float>(row);
      const float nearness = 1 / (m[6] * x + m[7] * y + 1);
      xs[column] = within((m[0] * x + m[1] * y + m[2]) * nearness, image.width);
      ys[column] = within((m[3] * x + m[4] * y + m[5]) * nearness, image.height);
    }
    for (int column = 0; column < size.width; ++column) {
      const unsigned across = xs[column] % subpixels;
      const unsigned below = ys[column] % subpixels;
      const auto mixed = [&](const std::uint8_t* left) {
        return spread(left) * (subpixels - across) + spread(left + right) * across;
      };
      const std::uint8_t* upper = image.at(xs[column] / subpixels, ys[column] / subpixels);
      const std::uint64_t sum =
          mixed(upper) * (subpixels - below) + mixed(upper + down) * below + half;
      for (const int shift : {0, 21, 42}) *to++ = (sum >> shift) / (subpixels * subpixels);
    }
  }
  return samples;
}

Tensor<float> sample_sums(const Tensor<std::int16_t>& tensor, const Area& area, Size size) {
  const auto columns = footprints_along(area.x, area.width, size.width, tensor.width);
  const int left = columns.front().first;
  std::vector<float> row(4 * (columns.back().last - left));
  Tensor<float> sums{size.width, size.height, 4};
  float* to = sums.values.data();
  for (const Footprint rows : footprints_along(area.y, area.height, size.height, tensor.height)) {
    std::ranges::fill(row, 0.0F);
    for (int y = rows.first; y < rows.last; ++y) {
      const std::int16_t* from = tensor.at(left, y);
      const float share = rows.share_of(y);
      for (float& total : row) total += share * *from++;
    }
    for (const Footprint& column : columns) {
      std::array<float, 4> sum{};
      for (int x = column.first; x < column.last; ++x) {
        const float share = column.share_of(x);
        for (int channel = 0; channel < 4; ++channel)
          sum[channel] += share * row[4 * (x - left) + channel];
      }
      to = std::ranges::copy(sum, to).out;
    }
  }
  return sums;
}

}  // namespace oxo::vision
