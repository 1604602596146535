#pragma once

#include <cstddef>
#include <cstdint>
#include <oxo/result.hpp>
#include <span>
#include <vector>

namespace oxo::vision {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;  ///< Three bytes a pixel, rows from the top, no padding.

  std::uint8_t* at(int x, int y) { return rgb.data() + 3 * (std::ptrdiff_t{y} * width + x); }
  const std::uint8_t* at(int x, int y) const {
    return rgb.data() + 3 * (std::ptrdiff_t{y} * width + x);
  }
};

inline Image blank_image(int width, int height) {
  return {width, height, std::vector<std::uint8_t>(std::size_t{3} * width * height)};
}

/// A rectangle in an image's pixels, from the top left.
struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const Box&) const = default;
};

inline constexpr std::int64_t max_pixels = 64'000'000;

/// RGBA as RGB. What is transparent becomes white, or black where the rest is mostly light, so
/// that a board drawn in white alone stays visible.
std::vector<std::uint8_t> flattened(std::span<const std::uint8_t> pixels);

/// From RGB or RGBA, which their number tells apart. Over `max_pixels` are refused.
Result<Image> image_of_pixels(std::span<const std::uint8_t> pixels, int width, int height);

/// Decodes a PNG, JPEG, WebP, BMP or GIF, and turns it upright. An image of more than `max_pixels`
/// is refused from its header, and a truncated one is refused rather than read in part. Running
/// out of memory throws std::bad_alloc, whether in a decoder or in a standard container.
Result<Image> decode_image(std::span<const std::uint8_t> bytes);

Result<std::vector<std::uint8_t>> encode_png(const Image& image);

}  // namespace oxo::vision
