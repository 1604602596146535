// Compiles stb.
#include <cstdlib>

namespace {

thread_local std::size_t most_bytes = ~std::size_t{0};

}  // namespace

// Its tables and pixels start as zeros, whatever a damaged file fails to fill in.
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC(block, size) \
  (std::size_t(size) > most_bytes ? nullptr : std::realloc(block, size))
#define STBI_FREE std::free
#define STBI_ASSERT(condition)
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#ifdef __aarch64__
#define STBI_NEON
#endif
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include "vision/codec/stb.hpp"

void oxo::vision::limit_stb_growth(std::size_t bytes) { most_bytes = bytes; }

std::uint32_t oxo::vision::png_checksum(std::span<const std::uint8_t> bytes) {
  return stbiw__crc32(const_cast<std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size()));
}
