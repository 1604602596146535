// A PNG is a signature of eight bytes, and then chunks:
//
//     length (4 bytes) | type (4) | data | CRC of the type and the data (4)
#include <array>
#include <string_view>

#include "vision/codec/container.hpp"
#include "vision/codec/stb.hpp"

namespace oxo::vision {

Result<CheckedFile> check_png(Bytes file) {
  constexpr std::size_t framing = 12;
  constexpr std::size_t header_end = 8 + framing + 13;
  if (file.size() < header_end) return fail("it has no header");
  CheckedFile png{.width = big_endian(file.subspan(16, 4)),
                  .height = big_endian(file.subspan(20, 4)),
                  .has_alpha = (file[25] & 4) != 0};
  png.bytes.reserve(file.size() + framing);
  append(png.bytes, file.first(8));
  bool has_pixels = false;
  for (Bytes rest = file.subspan(8); rest.size() >= framing;) {
    const std::size_t length = big_endian(rest.first(4));
    const std::string_view type(reinterpret_cast<const char*>(&rest[4]), 4);
    if (type == "IEND" || (has_pixels && type != "IDAT")) break;
    if ((type == "IHDR") != (png.bytes.size() == 8)) return fail("it must begin with one header");
    if (length > rest.size() - framing) return fail("it ends within a chunk");
    const Bytes chunk = rest.first(length + framing);
    rest = rest.subspan(chunk.size());
    const bool adds_alpha = type == "tRNS" && !png.has_alpha;
    if (type != "IHDR" && type != "PLTE" && type != "IDAT" && !adds_alpha) continue;
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION  // A fuzzer would never get past it.
    if (png_checksum(chunk.subspan(4, length + 4)) != big_endian(chunk.last(4))) {
      return fail("a checksum is wrong");
    }
#endif
    png.has_alpha |= adds_alpha;
    has_pixels |= type == "IDAT";
    append(png.bytes, chunk);
  }
  append(png.bytes, std::array<std::uint8_t, framing>{0, 0, 0, 0, 'I', 'E', 'N', 'D'});
  return png;
}

}  // namespace oxo::vision
