// stb trusts its input: it checks no checksum, fills what is missing with grey that could pass for
// empty cells, and overruns a table that is too long. So a file's structure is checked here first,
// and stb gets a copy that holds only what it needs.
#pragma once

#include <cstdint>
#include <optional>
#include <oxo/result.hpp>
#include <span>
#include <vector>

#include "vision/image.hpp"

namespace oxo::vision {

using Bytes = std::span<const std::uint8_t>;

struct CheckedFile {
  std::vector<std::uint8_t> bytes;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  bool has_alpha = false;
  Bytes exif;  ///< Within the file as it was given.
};

/// An error says in a few words what is damaged.
Result<CheckedFile> check_png(Bytes file);
Result<CheckedFile> check_jpeg(Bytes file);
Result<CheckedFile> check_gif(Bytes file);

bool is_packed_bmp(Bytes file);
Result<CheckedFile> check_bmp(Bytes file);

/// These are libwebp's work.
bool is_animated_webp(Bytes file);
Result<CheckedFile> check_webp(Bytes file);
std::optional<Image> decode_webp(const CheckedFile& file);

inline std::uint32_t little_endian(Bytes bytes) {
  std::uint32_t number = 0;
  for (std::size_t at = bytes.size(); at-- > 0;) number = number << 8 | bytes[at];
  return number;
}

inline std::uint32_t big_endian(Bytes bytes) {
  std::uint32_t number = 0;
  for (const std::uint8_t byte : bytes) number = number << 8 | byte;
  return number;
}

inline void append(std::vector<std::uint8_t>& to, Bytes bytes) {
  to.insert(to.end(), bytes.begin(), bytes.end());
}

}  // namespace oxo::vision
