// Compiles stb.
#include <cstdlib>

#include "vision/codec/deflate.hpp"

namespace {

thread_local std::size_t most_bytes = ~std::size_t{0};

std::uint8_t* compress(const std::uint8_t* bytes, int size, int* written, int /*level*/) {
  auto* stream = static_cast<std::uint8_t*>(std::malloc(size + size / 8 + 16));
  if (stream != nullptr)
    *written = oxo::vision::deflate_runs({bytes, bytes + size}, stream) - stream;
  return stream;
}

}  // namespace

// Its tables and pixels start as zeros, whatever a damaged file fails to fill in.
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC(block, size) \
  (std::size_t(size) > most_bytes ? nullptr : std::realloc(block, size))
#define STBI_FREE std::free
#define STBI_ASSERT(condition)
#define STBIW_ZLIB_COMPRESS compress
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
