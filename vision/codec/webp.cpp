// A WebP is a header of 12 bytes, and then chunks: type (4 bytes) | length (4) | data, padded to
// two.
#include <webp/decode.h>

#include <algorithm>
#include <string_view>

#include "vision/codec/container.hpp"

namespace oxo::vision {

bool is_animated_webp(Bytes file) {
  WebPBitstreamFeatures features{};
  return WebPGetFeatures(file.data(), file.size(), &features) == VP8_STATUS_OK &&
         features.has_animation != 0;
}

Result<CheckedFile> check_webp(Bytes file) {
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(file.data(), file.size(), &features) != VP8_STATUS_OK) {
    return fail("its header is wrong");
  }
  CheckedFile webp{{file.begin(), file.end()},
                   static_cast<std::uint32_t>(features.width),
                   static_cast<std::uint32_t>(features.height)};
  for (Bytes rest = file.subspan(12); rest.size() >= 8;) {
    const std::size_t length = little_endian(rest.subspan(4, 4));
    if (length > rest.size() - 8) break;
    if (std::ranges::equal(rest.first(4), std::string_view("EXIF"))) {
      // Some writers keep the prefix that it has in a JPEG.
      webp.exif = rest.subspan(8, length).subspan(length > 6 && rest[8] == 'E' ? 6 : 0);
    }
    rest = rest.subspan(std::min(rest.size(), 8 + length + length % 2));
  }
  return webp;
}

std::optional<Image> decode_webp(const CheckedFile& file) {
  const int width = static_cast<int>(file.width);
  std::vector<std::uint8_t> rgba(std::size_t{4} * file.width * file.height);
  if (WebPDecodeRGBAInto(file.bytes.data(), file.bytes.size(), rgba.data(), rgba.size(),
                         4 * width) == nullptr) {
    return std::nullopt;
  }
  return Image{width, static_cast<int>(file.height), flattened(rgba)};
}

}  // namespace oxo::vision
