#include <windows.h>

#include <cstdlib>

#include "base/memory.hpp"

namespace oxo::memory {

std::byte* allocate(std::size_t bytes) {
  return static_cast<std::byte*>(
      VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE));
}

void zero(std::span<std::byte> block) {
  VirtualFree(block.data(), block.size(), MEM_DECOMMIT);
  // This fails only if the whole system ran out of memory in between.
  if (!VirtualAlloc(block.data(), block.size(), MEM_COMMIT, PAGE_READWRITE)) std::abort();
}

void release(std::span<std::byte> block) { VirtualFree(block.data(), 0, MEM_RELEASE); }

}  // namespace oxo::memory
