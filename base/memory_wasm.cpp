#include <cstdlib>
#include <cstring>

#include "base/memory.hpp"

namespace oxo::memory {

std::byte* allocate(std::size_t bytes) {
  auto* block = static_cast<std::byte*>(std::aligned_alloc(64, (bytes + 63) / 64 * 64));
  if (block != nullptr) zero({block, bytes});
  return block;
}

void zero(std::span<std::byte> block) { std::memset(block.data(), 0, block.size()); }
void release(std::span<std::byte> block) { std::free(block.data()); }

}  // namespace oxo::memory
