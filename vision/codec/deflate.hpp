#pragma once

#include <cstdint>
#include <span>

namespace oxo::vision {

/// Writes a zlib stream that shortens only runs of one byte, as zlib's Z_RLE does, and returns its
/// end. It needs room for nine bits a byte and 16 bytes more. stb's own compressor takes six times
/// as long, which the bot would spend on each frame that it records.
std::uint8_t* deflate_runs(std::span<const std::uint8_t> bytes, std::uint8_t* to);

}  // namespace oxo::vision
