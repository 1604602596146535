#include "vision/codec/orientation.hpp"

#include <algorithm>

namespace oxo::vision {

// Exif data is a TIFF file: the byte order, the place of a directory, and there 12 bytes an entry.
int orientation_in(Bytes exif) {
  const auto number = [&](std::uint64_t offset, std::size_t size) -> std::uint32_t {
    if (offset + size > exif.size()) return 0;
    std::vector<std::uint8_t> bytes(&exif[offset], &exif[offset] + size);
    if (exif[0] == 'I') std::ranges::reverse(bytes);
    return big_endian(bytes);
  };
  constexpr std::uint32_t orientation_tag = 0x112;
  const std::uint64_t directory = number(4, 4);
  for (std::uint64_t entry = 0; entry < number(directory, 2); ++entry) {
    const std::uint64_t place = directory + 2 + 12 * entry;
    if (number(place, 2) != orientation_tag) continue;
    const std::uint32_t orientation = number(place + 8, 2);
    if (orientation >= 1 && orientation <= 8) return static_cast<int>(orientation);
  }
  return 1;
}

Image turned_upright(Image stored, int orientation) {
  if (orientation == 1) return stored;
  const bool transposes = orientation >= 5;
  const bool mirrors = orientation % 4 >= 2;
  const bool flips = (orientation - 1) % 4 >= 2;
  Image image = transposes ? blank_image(stored.height, stored.width)
                           : blank_image(stored.width, stored.height);
  for (int y = 0; y < image.height; ++y) {
    const int down = flips ? image.height - 1 - y : y;
    for (int x = 0; x < image.width; ++x) {
      const int across = mirrors ? image.width - 1 - x : x;
      std::copy_n(transposes ? stored.at(down, across) : stored.at(across, down), 3,
                  image.at(x, y));
    }
  }
  return image;
}

}  // namespace oxo::vision
