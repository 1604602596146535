// The image library, stb, as far as oxo uses it.
#pragma once

#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstddef>
#include <cstdint>
#include <span>

namespace oxo::vision {

/// The largest block that stb may grow on this thread. A small file can inflate to gigabytes.
void limit_stb_growth(std::size_t bytes);

/// CRC-32.
std::uint32_t png_checksum(std::span<const std::uint8_t> bytes);

}  // namespace oxo::vision
