// A JPEG is a row of segments. After one that starts a scan come its coded pixels.
//
//     0xff | marker | length (2 bytes, which it counts too) | data
#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>

#include "vision/codec/container.hpp"

namespace oxo::vision {
namespace {

enum Marker : std::uint8_t {
  baseline_frame = 0xc0,
  progressive_frame = 0xc2,
  huffman_tables = 0xc4,
  first_restart = 0xd0,
  last_restart = 0xd7,
  start_of_image = 0xd8,
  end_of_image = 0xd9,
  start_of_scan = 0xda,
  jfif = 0xe0,
  exif = 0xe1,
  adobe = 0xee,
};

bool is_exif(std::uint8_t marker, Bytes data) {
  return marker == exif && data.size() > 6 &&
         std::ranges::equal(data.first(4), std::string_view("Exif"));
}

/// The bytes before the next marker that is no restart, or all if there is none.
Bytes before_marker(Bytes bytes) {
  if (bytes.empty()) return bytes;
  for (auto at = bytes.begin(); (at = std::find(at, bytes.end(), 0xff)) < bytes.end() - 1; ++at) {
    const bool is_restart = at[1] >= first_restart && at[1] <= last_restart;
    if (at[1] != 0 && at[1] != 0xff && !is_restart) return {bytes.begin(), at};
  }
  return bytes;
}

/// Each table is its number, 16 counts of codes by their length, and a symbol for each code.
bool are_huffman_tables(Bytes data) {
  while (data.size() >= 17) {
    const auto codes = std::reduce(&data[1], &data[1] + 16, std::size_t{0});
    if (codes > 256 || 17 + codes > data.size()) return false;
    data = data.subspan(17 + codes);
  }
  return data.empty();
}

/// A scan that has lost data would be decoded on from zeros. It now runs into these long runs of
/// ones, with which no Huffman code may begin, and fails. A whole scan never reaches them.
void append_scan(std::vector<std::uint8_t>& to, Bytes scan) {
  while (!scan.empty() && scan.back() == 0xff) scan = scan.first(scan.size() - 1);
  append(to, scan);
  for (int pair = 0; pair < 256; ++pair) append(to, std::array<std::uint8_t, 2>{0x7f, 0xfe});
}

}  // namespace

Result<CheckedFile> check_jpeg(Bytes file) {
  constexpr int most_scans = 500;  // Each is a pass over the whole image, for a few bytes of file.
  CheckedFile jpeg{{0xff, start_of_image}};
  int scans = 0;
  for (Bytes rest = file.subspan(2);;) {
    rest = rest.subspan(before_marker(rest).size());  // Some phones and editors leave stray bytes.
    if (rest.size() < 2) break;
    if (rest[1] == end_of_image) {
      if (scans == 0) return fail("it holds no picture");
      append(jpeg.bytes, rest.first(2));
      return jpeg;
    }
    const std::size_t length = rest.size() < 4 ? 0 : big_endian(rest.subspan(2, 2));
    if (length < 2 || length + 2 > rest.size()) break;
    const std::uint8_t marker = rest[1];
    const Bytes data = rest.subspan(4, length - 2);
    if (marker <= jfif || marker == adobe) append(jpeg.bytes, rest.first(length + 2));
    rest = rest.subspan(length + 2);

    if (marker >= baseline_frame && marker <= progressive_frame) {
      if (data.size() < 6 || jpeg.width != 0) return fail("it must have one frame");
      jpeg.height = big_endian(data.subspan(1, 2));
      jpeg.width = big_endian(data.subspan(3, 2));
    } else if (is_exif(marker, data)) {
      jpeg.exif = data.subspan(6);
    } else if (marker == huffman_tables && !are_huffman_tables(data)) {
      return fail("a Huffman table is wrong");
    } else if (marker == start_of_scan) {
      if (++scans > most_scans) return fail("it has too many scans");
      append_scan(jpeg.bytes, before_marker(rest));
    }
  }
  return fail("its end is missing");
}

}  // namespace oxo::vision
