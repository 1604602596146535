// A BMP is a header of 14 bytes, one that gives its own size, perhaps colour masks or a palette,
// and then rows that are padded to four bytes.
#include <algorithm>
#include <cstdlib>

#include "vision/codec/container.hpp"

namespace oxo::vision {
namespace {

constexpr std::size_t shortest_bmp_headers = 14 + 40;
constexpr std::uint32_t with_masks = 3;

std::uint32_t compression_of(Bytes file) { return little_endian(file.subspan(30, 4)); }

}  // namespace

bool is_packed_bmp(Bytes file) {
  return file.size() >= shortest_bmp_headers && compression_of(file) != 0 &&
         compression_of(file) != with_masks && compression_of(file) <= 5;
}

Result<CheckedFile> check_bmp(Bytes file) {
  if (file.size() < shortest_bmp_headers) return fail("it has no header");
  const auto number = [&](std::size_t at, std::size_t size) -> std::uint64_t {
    return little_endian(file.subspan(at, size));
  };
  const std::uint64_t start = number(10, 4);
  const std::uint64_t depth = number(28, 2);
  const std::uint64_t headers = std::max<std::uint64_t>(
      14 + number(14, 4), shortest_bmp_headers + (compression_of(file) == with_masks ? 12 : 0));
  const std::int64_t height =
      static_cast<std::int32_t>(number(22, 4));  // Negative if from the top.
  CheckedFile bmp{.width = static_cast<std::uint32_t>(number(18, 4)),
                  .height = static_cast<std::uint32_t>(std::abs(height)),
                  .has_alpha = depth == 32};
  if (number(14, 4) < 40 || headers > start || depth == 0 || depth > 32 || bmp.width == 0) {
    return fail("its header is wrong");
  }
  const std::uint64_t row = (bmp.width * depth + 31) / 32 * 4;
  if (start > file.size() || (file.size() - start) / row < bmp.height)
    return fail("rows are missing");

  // stb takes no gap before the rows, and does not check that a pixel's colour is in the palette.
  const std::uint64_t palette = depth <= 8 ? 4 << depth : 0;
  append(bmp.bytes, file.first(std::min(start, headers + palette)));
  bmp.bytes.resize(headers + palette);
  for (int at = 0; at < 4; ++at) bmp.bytes[10 + at] = (headers + palette) >> 8 * at & 255;
  append(bmp.bytes, file.subspan(start, row * bmp.height));
  return bmp;
}

}  // namespace oxo::vision
