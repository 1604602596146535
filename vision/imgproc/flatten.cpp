#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "vision/image.hpp"

namespace oxo::vision {

std::vector<std::uint8_t> flattened(std::span<const std::uint8_t> pixels) {
  std::optional<unsigned> backdrop;
  const auto choose_backdrop = [&] {
    std::int64_t lightness = 0;
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
      lightness += (pixels[at] + pixels[at + 1] + pixels[at + 2] - 3 * 160) * pixels[at + 3];
    }
    return lightness > 0 ? 0 : 255;
  };
  std::vector<std::uint8_t> rgb(pixels.size() / 4 * 3);
  std::uint8_t* to = rgb.data();
  for (std::size_t at = 0; at < pixels.size(); at += 4, to += 3) {
    std::copy_n(&pixels[at], 3, to);
    const unsigned alpha = pixels[at + 3];
    if (alpha == 255) continue;
    if (!backdrop) backdrop = choose_backdrop();
    for (int channel = 0; channel < 3; ++channel) {
      to[channel] = (to[channel] * alpha + *backdrop * (255 - alpha)) / 255;
    }
  }
  return rgb;
}

Result<Image> image_of_pixels(std::span<const std::uint8_t> pixels, int width, int height) {
  const std::int64_t count = std::int64_t{width} * height;
  if (width < 1 || height < 1 || count > max_pixels) {
    return fail(fmt::format("a picture of {}x{} pixels is empty, or has over {} megapixels", width,
                            height, max_pixels / 1'000'000));
  }
  if (std::ssize(pixels) == 3 * count) return Image{width, height, {pixels.begin(), pixels.end()}};
  if (std::ssize(pixels) == 4 * count) return Image{width, height, flattened(pixels)};
  return fail(
      fmt::format("{} bytes are not {}x{} pixels of RGB or RGBA", pixels.size(), width, height));
}

}  // namespace oxo::vision
