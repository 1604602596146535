#include <sys/mman.h>

#include "base/memory.hpp"

namespace oxo::memory {
namespace {

std::byte* map_zeros(std::byte* where, std::size_t bytes) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (where != nullptr ? MAP_FIXED : 0);
  void* block = mmap(where, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (block == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);  // Tables are read at random; small pages thrash the TLB.
#endif
  return static_cast<std::byte*>(block);
}

}  // namespace

std::byte* allocate(std::size_t bytes) { return map_zeros(nullptr, bytes); }
void zero(std::span<std::byte> block) { map_zeros(block.data(), block.size()); }
void release(std::span<std::byte> block) { munmap(block.data(), block.size()); }

}  // namespace oxo::memory
